/* The real window, inside the test's own process. */
#pragma once

#include "decant-window-parts.h"
#include "decant-window.h"

#define POISSON_SPEC (&(DecantSpec){ { "8,5,3", NULL, "4" } })

/* Registers the application, once. It needs a display. */
GtkApplication *start_application (void);

/* Returns a window that has drawn its first frame. It lives until it is closed. */
DecantWindow *open_window (const DecantSpec *spec);

void wait_for_frame (gpointer widget);

/* Waits for all work, and for its result to be drawn. */
void settle (gpointer window);

/* Returns the mapped, sensitive widgets of @type under @root. */
GPtrArray *find_widgets (gpointer root, GType type);
gpointer find_widget (gpointer root, GType type);

void act (gpointer window, const char *detailed_action);
