/* A sequence of states as people write it down. */
#pragma once

#include "decant-puzzle.h"

/* Returns the DecantStates in @text, first to last; text joined by "<-" is read backwards. Levels
 * are not checked against the capacities: that is a mistake to point out, not bad input. */
GArray *decant_sequence_parse (const char *text, const DecantPuzzle *puzzle, GError **error);
