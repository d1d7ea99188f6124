/* The queue, stack or path of the session's moment, as cards that join and leave. A click selects one. */
#pragma once

#include <gtk/gtk.h>

#include "decant-session.h"

#define DECANT_TYPE_LINEUP_VIEW (decant_lineup_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantLineupView, decant_lineup_view, DECANT, LINEUP_VIEW, GtkWidget)

void decant_lineup_view_follow (DecantLineupView *self, DecantSession *session);
