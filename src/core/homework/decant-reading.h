/* The states in a student's work, however it is written. The reader goes by the writing alone, never by what
 * would be legal, and refuses what it could read in two ways. */
#pragma once

#include "decant-written.h"

/* Returns the DecantWrittens in @text, first to last. After an error @line is the one at fault, or 0. */
GArray *decant_read_states (const char *text, const DecantPuzzle *puzzle, DecantCheckKind kind, guint *line,
                            GError **error);

/* The same for whole work: it may be given as moves, and it begins with the start. An error names the line.
 */
GArray *decant_read_work (const char *text, const DecantPuzzle *puzzle, DecantCheckKind kind, guint *line,
                          GError **error);
