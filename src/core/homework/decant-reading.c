#include "decant-reading.h"

#include <glib/gi18n.h>

#include "decant-parse.h"
#include "decant-readers.h"

/* Each line is normalized alone, so that blank ones at the top still count. */
static GStrv
split_lines (const char *text, DecantCheckKind kind, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *reduced = NULL;
  GStrv lines = NULL;

  for (char *from = valid, *to = valid; (*to = *from) != '\0'; from++)
    if (*from != '\r' || from[1] != '\n')
      *to++ = (char) (*from == '\r' ? '\n' : *from);
  reduced = decant_own_output_reduce (valid, kind, error);
  if (reduced == NULL)
    return NULL;
  lines = g_strsplit_set (g_strdelimit (reduced, "\t", '|'), "\n", -1);
  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autofree char *raw = *line;

      *line = decant_parse_normalize (raw);
    }
  return lines;
}

GArray *
decant_read_states (const char *text, const DecantPuzzle *puzzle, DecantCheckKind kind, guint *line,
                    GError **error)
{
  g_autoptr (DecantVocabulary) vocabulary = decant_vocabulary_new (puzzle);
  g_auto (GStrv) lines = split_lines (text, kind, error);

  *line = 0;
  return lines != NULL ? decant_lines_read_states (lines, vocabulary, kind, line, error) : NULL;
}

GArray *
decant_read_work (const char *text, const DecantPuzzle *puzzle, DecantCheckKind kind, guint *line,
                  GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (DecantVocabulary) vocabulary = decant_vocabulary_new (puzzle);
  g_auto (GStrv) lines = split_lines (text, kind, &fault);
  DecantWritten start = { puzzle->start };
  GArray *written = NULL;

  *line = 0;
  if (lines != NULL && kind == DECANT_CHECK_SOLUTION)
    written = decant_lines_read_moves (lines, vocabulary, line, &fault);
  if (lines != NULL && written == NULL && fault == NULL)
    written = decant_lines_read_states (lines, vocabulary, kind, line, &fault);
  if (written == NULL)
    {
      if (*line > 0)
        decant_blame (&fault, _ ("Line %u"), *line);
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }
  if (!decant_state_equal (&g_array_index (written, DecantWritten, 0).state, &puzzle->start))
    g_array_prepend_val (written, start);
  return written;
}
