#include "decant-text-ledger.h"

#include <glib/gi18n.h>

#include "decant-escape.h"
#include "decant-ledger-words.h"

/* Before the first row, that is the headings. */
static char *
cell_text (const DecantLedger *ledger, DecantLedgerColumn column)
{
  return ledger->row.number == 0 ? g_strdup (decant_ledger_heading (ledger->tree, column))
                                 : decant_ledger_cell (ledger->tree, &ledger->row, column, G_MAXUINT);
}

static gboolean
go_on (DecantWriter *writer, DecantLedger *ledger)
{
  return decant_writer_continues (writer, ledger->row.moment.node, decant_tree_count (ledger->tree))
         && decant_ledger_next (ledger);
}

static void
write_row (DecantWriter *writer, const DecantLedger *ledger, const guint *widths)
{
  for (DecantLedgerColumn column = 0; column < DECANT_N_LEDGER_COLUMNS; column++)
    {
      g_autofree char *text = cell_text (ledger, column);
      int padding = column == DECANT_LEDGER_CLOSED ? 0 : (int) (widths[column] - decant_display_width (text));

      if (column == DECANT_LEDGER_STEP)
        decant_writer_printf (writer, "  %*s%s", padding, "", text);
      else
        decant_writer_printf (writer, " | %s%*s", text, padding, "");
    }
  decant_writer_put (writer, "\n");
}

/* The rows are gone through twice, first for the widths, so that none has to be kept. */
void
decant_text_write_ledger (DecantWriter *writer, DecantLedger *ledger)
{
  guint widths[DECANT_LEDGER_CLOSED] = { 0 };

  do
    for (DecantLedgerColumn column = 0; column < DECANT_LEDGER_CLOSED; column++)
      {
        g_autofree char *text = cell_text (ledger, column);
        guint width = decant_display_width (text);

        widths[column] = MAX (widths[column], width);
      }
  while (go_on (writer, ledger));

  decant_writer_printf (writer, "\n%s\n%s\n", _ ("OPEN and CLOSED"), decant_ledger_key (ledger->tree));
  decant_ledger_rewind (ledger);
  do
    write_row (writer, ledger, widths);
  while (go_on (writer, ledger));
}
