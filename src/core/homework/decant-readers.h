/* The parts of the reader. @lines are normalized. After an error @line is the one at fault, or 0. */
#pragma once

#include "decant-tokens.h"
#include "decant-written.h"

/* If @text is Decant's own text, CSV or JSON, returns it with nothing but the wanted list, each row on its
 * own line still; otherwise a copy. */
char *decant_own_output_reduce (const char *text, DecantCheckKind kind, GError **error);

GArray *decant_lines_read_states (GStrv lines, const DecantVocabulary *vocabulary, DecantCheckKind kind,
                                  guint *line, GError **error);

/* Whether the line holds the start, and no other state or move. */
gboolean decant_line_is_start (const char *line, const DecantVocabulary *vocabulary);

/* Returns NULL, and sets no error, if the lines are not a list of moves. */
GArray *decant_lines_read_moves (GStrv lines, const DecantVocabulary *vocabulary, guint *line,
                                 GError **error);
