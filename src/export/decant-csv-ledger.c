#include "decant-csv-ledger.h"

#include "decant-narration.h"
#include "decant-report.h"

/* The square bracket that begins a cell keeps it text in a spreadsheet. */
static void
write_state (DecantWriter *writer, const DecantTree *tree, DecantNode node)
{
  DecantState state = decant_tree_state (tree, node);
  char *at = DECANT_LITERAL (decant_writer_begin (writer), "[");

  decant_writer_end (writer,
                     DECANT_LITERAL (decant_write_state (decant_tree_puzzle (tree), at, &state, ' '), "]"));
}

static void
write_list (DecantWriter *writer, const DecantLedger *ledger, const DecantNodeList *list)
{
  for (guint i = 0; i < list->n_listed; i++)
    {
      g_autofree char *cost = list == &ledger->row.open
                                  ? decant_narrate_cost (ledger->tree, ledger->row.moment, list->nodes[i])
                                  : NULL;

      decant_writer_put (writer, i > 0 ? " " : "");
      write_state (writer, ledger->tree, list->nodes[i]);
      if (cost != NULL)
        decant_writer_printf (writer, " %s", cost);
    }
  if (list->count > list->n_listed)
    decant_writer_printf (writer, " +%u", list->count - list->n_listed);
}

/* Puzzles with different searches share the heading, so each kind has its own two columns. */
static void
write_row (DecantWriter *writer, const char *puzzle, const DecantLedger *ledger)
{
  const DecantLedgerRow *row = &ledger->row;
  gboolean is_recursive = decant_tree_has_stack (ledger->tree);
  guint32 limit = decant_moment_depth_limit (ledger->tree, row->moment);

  decant_writer_printf (writer, "%s,%" G_GUINT64_FORMAT ",%u,", puzzle, row->number, row->moment.node + 1);
  write_state (writer, ledger->tree, row->moment.node);
  decant_writer_put (writer, ",");
  write_list (writer, ledger, &row->children);
  decant_writer_put (writer, is_recursive ? ",,," : ",");
  write_list (writer, ledger, &row->open);
  decant_writer_put (writer, ",");
  write_list (writer, ledger, &row->closed);
  decant_writer_put (writer, is_recursive ? "," : ",,,");
  if (limit != G_MAXUINT32)
    decant_writer_printf (writer, "%u", limit);
  decant_writer_put (writer, "\n");
}

void
decant_csv_write_ledger (DecantWriter *writer, const char *puzzle, const DecantTree *tree,
                         DecantLedger *ledger)
{
  const DecantResult *result = decant_tree_result (tree);

  if (writer->n_puzzles == 0)
    decant_writer_put (writer, "puzzle,step,node,state,children,open,closed,path,finished,depth_limit\n");
  while (ledger != NULL && decant_ledger_next (ledger)
         && decant_writer_continues (writer, ledger->row.moment.node, decant_tree_count (tree)))
    write_row (writer, puzzle, ledger);
  if (ledger == NULL || ledger->row.number == 0)
    decant_writer_printf (writer, "%s,%s,,,,,,,,\n", puzzle, decant_outcome_ids[result->outcome]);
  if (result->cut != DECANT_CUT_NONE)
    decant_writer_printf (writer, "%s,cut,,%s,,,,,,\n", puzzle, decant_cut_ids[result->cut]);
}
