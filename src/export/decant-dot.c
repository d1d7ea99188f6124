#include "decant-dot.h"

#include "decant-words.h"

/* Graphviz reads backslash escapes and HTML entities in a quoted label. */
static char *
escape (const char *text)
{
  GString *escaped = g_string_new (text);

  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  g_string_replace (escaped, "&", "&amp;", 0);
  g_string_replace (escaped, "\n", "\\n", 0);
  return g_string_free (escaped, FALSE);
}

void
decant_dot_begin (DecantWriter *writer, const char *heading, const char *attributes)
{
  g_autofree char *label = escape (heading);

  decant_writer_printf (writer,
                        "digraph decant {\n"
                        "  graph [label=\"%s\", labelloc=t, %sfontname=Sans, fontsize=11];\n"
                        "  node [shape=box, style=rounded, fontname=Sans];\n"
                        "  edge [fontname=Sans, fontsize=10];\n",
                        label, attributes);
}

GStrv
decant_dot_move_labels (const DecantPuzzle *puzzle, gboolean are_blank)
{
  GStrv labels = g_new0 (char *, puzzle->moves.count + 1);

  for (guint i = 0; i < puzzle->moves.count; i++)
    labels[i] = escape (are_blank ? "____" : DECANT_MOVE (puzzle, puzzle->moves.move[i]));
  return labels;
}

char *
decant_dot_put_state (const DecantPuzzle *puzzle, char *at, const DecantState *state, gboolean is_blank)
{
  return is_blank ? DECANT_LITERAL (at, "________") : decant_write_state (puzzle, at, state, ' ');
}
