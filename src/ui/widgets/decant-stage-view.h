/* The session's moment as a lecture shows it, as large as the widget allows. */
#pragma once

#include <gtk/gtk.h>

#include "decant-session.h"

#define DECANT_TYPE_STAGE_VIEW (decant_stage_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantStageView, decant_stage_view, DECANT, STAGE_VIEW, GtkWidget)

/* @title may be NULL. */
GtkWidget *decant_stage_view_new (DecantSession *session, const char *title);
