/* A window that fills the screen with the search, and steps by the keys of a clicker. */
#pragma once

#include <gtk/gtk.h>

#include "decant-session.h"

/* @session must have a tree, and the window goes when that does. @title may be NULL. */
GtkWindow *decant_presentation_new (GtkWindow *parent, DecantSession *session, const char *title);
