#pragma once

#include <glib.h>

/* A place in the visiting order. People see it counted from 1. */
typedef guint32 DecantNode;

#define DECANT_NO_NODE G_MAXUINT32
#define DECANT_MAX_STATES 1000000000U
