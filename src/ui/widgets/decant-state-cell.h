/* A state in a table: a small gauge for each jug, then the levels, each under those of the other rows. */
#pragma once

#include <gtk/gtk.h>

#include "decant-puzzle.h"

#define DECANT_TYPE_STATE_CELL (decant_state_cell_get_type ())
G_DECLARE_FINAL_TYPE (DecantStateCell, decant_state_cell, DECANT, STATE_CELL, GtkWidget)

/* A cell asks for no size. Its table gives it this width. */
int decant_state_cell_width (const DecantPuzzle *puzzle, int digit_width);

/* @puzzle must outlive the cell. */
void decant_state_cell_set (DecantStateCell *self, const DecantPuzzle *puzzle, const DecantState *state,
                            int digit_width);
