/* The states in a student's work, however it is written. The reader goes by the writing alone, never by what
 * would be legal, and refuses what it could read in two ways. */
#pragma once

#include "decant-puzzle.h"

typedef enum
{
  DECANT_CHECK_SOLUTION,
  DECANT_CHECK_ORDER,
} DecantCheckKind;

typedef struct
{
  DecantState state; /* a level over its capacity is a mistake to point out, not bad input */
  guint line;        /* from 1; 0 for a start that was left out */
} DecantWritten;

/* Returns the DecantWrittens in @text, first to last. After an error @line is the one at fault, or 0. */
GArray *decant_read_states (const char *text, const DecantPuzzle *puzzle, DecantCheckKind kind, guint *line,
                            GError **error);

/* The same for whole work: it may be given as moves, and it begins with the start. An error names the line.
 */
GArray *decant_read_work (const char *text, const DecantPuzzle *puzzle, DecantCheckKind kind, guint *line,
                          GError **error);
