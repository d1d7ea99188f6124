#include "decant-text-marks.h"

#include <glib/gi18n.h>

#include "decant-escape.h"

#define N_COLUMNS 4

void
decant_text_write_check (DecantWriter *writer, const DecantPuzzle *puzzle, const DecantCheck *check)
{
  decant_writer_printf (writer, "%s\n\n%s\n", check->message, _ ("Read as"));
  for (guint i = 0; i < check->read->len; i++)
    {
      const DecantWritten *written = &g_array_index (check->read, DecantWritten, i);
      g_autofree char *source =
          written->line > 0 ? g_strdup_printf (_ ("Line %u"), written->line) : g_strdup (_ ("Start"));

      decant_writer_printf (writer, "%s %3u  %s  %s\n", i + 1 == check->place ? ">" : " ", i + 1,
                            DECANT_STATE (puzzle, &written->state), source);
    }
}

static void
write_row (DecantWriter *writer, const char *const *cells, const guint *widths)
{
  for (guint column = 0; column + 1 < N_COLUMNS; column++)
    decant_writer_printf (writer, "%s%*s", cells[column],
                          (int) (widths[column] - decant_display_width (cells[column]) + 2), "");
  decant_writer_printf (writer, "%s\n", cells[N_COLUMNS - 1]);
}

void
decant_text_write_marks (DecantWriter *writer, const GArray *marks)
{
  const char *headings[N_COLUMNS] = { _ ("Name"), _ ("Mark"), _ ("Place"), _ ("Message") };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  guint widths[N_COLUMNS] = { 0 };

  for (guint column = 0; column < N_COLUMNS; column++)
    g_ptr_array_add (cells, g_strdup (headings[column]));
  for (guint i = 0; i < marks->len; i++)
    {
      const DecantMarked *marked = &g_array_index (marks, DecantMarked, i);

      g_ptr_array_add (cells, g_strdelimit (decant_escape_controls (marked->name), "\n\t", ' '));
      g_ptr_array_add (cells, g_strdup (decant_mark_id (marked->check->mark)));
      g_ptr_array_add (cells, marked->check->place > 0 ? g_strdup_printf ("%u", marked->check->place)
                                                       : g_strdup (""));
      g_ptr_array_add (cells, g_strdelimit (decant_escape_controls (marked->check->message), "\n\t", ' '));
    }
  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] = MAX (widths[i % N_COLUMNS], decant_display_width (cells->pdata[i]));
  for (guint i = 0; i < cells->len; i += N_COLUMNS)
    write_row (writer, (const char *const *) cells->pdata + i, widths);
}
