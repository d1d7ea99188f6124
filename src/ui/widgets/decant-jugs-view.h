/* The jugs on screen. A change by one move is poured, if the system allows animation. */
#pragma once

#include <gtk/gtk.h>

#include "decant-pen.h"
#include "decant-puzzle.h"

#define DECANT_TYPE_JUGS_VIEW (decant_jugs_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantJugsView, decant_jugs_view, DECANT, JUGS_VIEW, GtkWidget)

/* Shows the puzzle's start. */
void decant_jugs_view_set_puzzle (DecantJugsView *self, const DecantPuzzle *puzzle);
void decant_jugs_view_set_state (DecantJugsView *self, const DecantState *state, guint milliseconds);

/* Where a jug is drawn, with its labels. */
DecantBox decant_jugs_view_cell (DecantJugsView *self, guint jug);

/* Both take DECANT_MAX_JUGS for none. */
void decant_jugs_view_lift (DecantJugsView *self, guint jug);
guint decant_jugs_view_pick (DecantJugsView *self, double x, double y);
