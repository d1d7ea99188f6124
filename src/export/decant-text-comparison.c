#include "decant-text-comparison.h"

#include <glib/gi18n.h>

#include "decant-comparison-table.h"
#include "decant-comparison-words.h"
#include "decant-escape.h"
#include "decant-words.h"

#define GAP 2
#define HEADING_ROWS 2
#define TERMINAL_WIDTH 80

static char *
cell_text (const DecantComparison *comparison, guint row, guint column)
{
  g_autofree char *heading = NULL;
  const char *end = NULL;

  if (row >= HEADING_ROWS)
    return decant_trial_cell (comparison, row - HEADING_ROWS, column);
  heading = decant_trial_heading (column);
  end = strchr (heading, '\n');
  if (row == 0)
    return g_strndup (heading, end != NULL ? end - heading : 0);
  return g_strdup (end != NULL ? end + 1 : heading);
}

static void
write_table (DecantWriter *writer, const DecantComparison *comparison)
{
  guint widths[DECANT_N_TRIAL_COLUMNS] = { 0 };
  guint total = 0;
  guint gap = GAP;

  for (guint column = 0; column < DECANT_N_TRIAL_COLUMNS; column++)
    if (decant_comparison_has_column (comparison, column))
      {
        for (guint row = 0; row < HEADING_ROWS + decant_n_algorithms; row++)
          {
            g_autofree char *cell = cell_text (comparison, row, column);

            widths[column] = MAX (widths[column], decant_display_width (cell));
          }
        total += GAP + widths[column];
      }
  if (total > TERMINAL_WIDTH)
    gap = 1;

  for (guint row = 0; row < HEADING_ROWS + decant_n_algorithms; row++)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint column = 0; column < DECANT_N_TRIAL_COLUMNS; column++)
        if (widths[column] > 0)
          {
            g_autofree char *cell = cell_text (comparison, row, column);
            int padding = (int) (widths[column] - decant_display_width (cell));

            if (column == DECANT_TRIAL_NAME)
              g_string_append_printf (line, "%*s%s%*s", gap == GAP ? GAP : 0, "", cell, padding, "");
            else
              g_string_append_printf (line, "%*s%s", (int) gap + padding, "", cell);
          }
      if (*g_strchomp (line->str) != '\0')
        decant_writer_printf (writer, "%s\n", line->str);
    }
}

void
decant_text_write_comparison (DecantWriter *writer, const char *title, const DecantComparison *comparison)
{
  g_autofree char *footnote = decant_comparison_footnote (comparison);

  decant_writer_put (writer, writer->n_puzzles > 0 ? "\n\n" : "");
  if (title != NULL)
    decant_writer_take_line (writer, decant_escape_controls (title));
  decant_writer_take_line (writer, decant_words_puzzle (&comparison->puzzle));
  decant_writer_put (writer, "\n");
  write_table (writer, comparison);
  if (footnote != NULL)
    decant_writer_printf (writer, "\n%s\n", footnote);
  decant_writer_printf (writer, "\n%s\n", _ ("Why not depth-first?"));
  decant_writer_take_line (writer, decant_narrate_comparison (comparison));
}
