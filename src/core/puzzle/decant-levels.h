/* Reads a puzzle's levels as people type them, in the puzzle's decimal places. */
#pragma once

#include "decant-puzzle.h"

/* "inf" is a vessel with no brim. */
gboolean decant_capacity_parse (const char *text, guint places, guint32 *capacity, GError **error);

/* The level of one jug, or of all of them. Errors say what is above which capacity. */
gboolean decant_level_parse (const DecantPuzzle *puzzle, guint jug, const char *text, guint32 *level,
                             GError **error);
gboolean decant_puzzle_parse_state (const DecantPuzzle *puzzle, const char *text, DecantState *state,
                                    GError **error);

/* The same, where a level may be "_", which is read as DECANT_WILDCARD. */
gboolean decant_puzzle_parse_pattern (const DecantPuzzle *puzzle, const char *text, DecantState *pattern,
                                      GError **error);

/* Whether the normalized @item stands for any level. */
gboolean decant_is_wildcard (const char *item);

/* Reads "3,0 | _,2" into the puzzle, and writes it. The text is NULL if no state is forbidden. */
gboolean decant_forbidden_parse (DecantPuzzle *puzzle, const char *text, GError **error);
char *decant_forbidden_to_text (const DecantPuzzle *puzzle);
