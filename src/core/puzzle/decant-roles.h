/* The names of the jugs, and which of them only receive. Each text is NULL where there is nothing to say. */
#pragma once

#include "decant-puzzle.h"

/* Names @jug, after all the jugs before it. Blank text leaves it its number. */
gboolean decant_name_parse (DecantPuzzle *puzzle, guint jug, const char *text, GError **error);

/* "Barrel,Jar,Cup" */
gboolean decant_names_parse (DecantPuzzle *puzzle, const char *text, GError **error);
char *decant_names_to_text (const DecantPuzzle *puzzle);

/* "4,5,6". Reading it takes from the puzzle the moves that those jugs cannot make. */
gboolean decant_receivers_parse (DecantPuzzle *puzzle, const char *text, GError **error);
char *decant_receivers_to_text (const DecantPuzzle *puzzle);
