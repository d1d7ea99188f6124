/* One table for all lists and puzzles, so that any CSV reader takes it. */
#include "decant-formats.h"

typedef struct
{
  DecantWriter *writer;
  guint n_jugs;
  const char *puzzle;
  char *prefix;
} Table;

/* The apostrophe keeps a spreadsheet from running a title as a formula. */
static char *
quote (const char *title)
{
  GString *field = g_string_new (title);

  if (field->len > 0 && strchr ("=+-@\t\r", title[0]) != NULL)
    g_string_prepend_c (field, '\'');
  if (strpbrk (field->str, ",\"\r\n") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (field, '"'), '"');
    }
  return g_string_free (field, FALSE);
}

/* Takes @name. */
static void
begin_list (Table *table, char *name)
{
  g_free (table->prefix);
  table->prefix = g_strdup_printf ("%s,%s,", table->puzzle, name);
  g_free (name);
}

static char *
put_node (char *at, DecantNode node)
{
  return DECANT_LITERAL (node != DECANT_NO_NODE ? decant_write_number (at, node + 1) : at, ",");
}

static void
write_row (const Table *table, const DecantOrderRow *row)
{
  char *at = NULL;

  decant_writer_put (table->writer, table->prefix);
  at = put_node (put_node (decant_writer_begin (table->writer), row->node), row->parent);
  at = DECANT_LITERAL (decant_write_number (at, row->depth), ",");
  if (row->depth > 0)
    at = decant_write_number (DECANT_LITERAL (decant_move_write_name (row->step.move, at), ","),
                              row->step.amount);
  else
    *at++ = ',';
  at = decant_write_state (DECANT_LITERAL (at, ","), &row->state, table->n_jugs, ' ');
  decant_writer_end (table->writer, DECANT_LITERAL (at, "\n"));
}

static void
write_steps (const Table *table, const DecantPath *path)
{
  DecantOrderRow row = { DECANT_NO_NODE };

  for (; row.depth <= path->n_moves && decant_writer_continues (table->writer, row.depth, path->n_moves);
       row.depth++)
    {
      row.parent = row.node;
      row.parent_state = row.state;
      row.node = path->nodes[row.depth];
      row.state = decant_path_state (path, row.depth);
      row.step = decant_step_between (&row.parent_state, &row.state, table->n_jugs);
      write_row (table, &row);
    }
}

static void
write_summary (const Table *table, const DecantTree *tree, guint index)
{
  const DecantResult *result = decant_tree_result (tree);

  decant_writer_printf (table->writer, "%s%s,%s,",
                        index == 0 ? "puzzle,status,moves,moved,states,depth\n" : "", table->puzzle,
                        decant_outcome_ids[result->outcome]);
  if (result->outcome == DECANT_SOLVED)
    decant_writer_printf (table->writer, "%u,%" G_GUINT64_FORMAT, result->moves, result->moved);
  else
    decant_writer_put (table->writer, ",");
  decant_writer_printf (table->writer, ",%u,%u\n", decant_tree_count (tree), result->depth);
}

static void
write_amounts (Table *table, const DecantAmounts *amounts)
{
  begin_list (table, g_strdup (amounts->cut != DECANT_CUT_NONE ? "partial-amounts" : "amounts"));
  for (guint32 i = 0; i < amounts->count && decant_writer_continues (table->writer, i, amounts->count); i++)
    decant_writer_printf (table->writer, "%s,,%u,,%u,\n", table->prefix, amounts->amounts[i].moves,
                          amounts->amounts[i].amount);
}

void
decant_write_csv (DecantWriter *writer, const DecantReport *report, const DecantFindings *findings,
                  guint index)
{
  g_autofree char *puzzle = report->title != NULL ? quote (report->title) : g_strdup_printf ("%u", index + 1);
  g_autoptr (DecantPath) solution = NULL;
  Table table = { writer, decant_tree_puzzle (report->tree)->n_jugs, puzzle };

  if (report->show == DECANT_SHOW_SUMMARY && report->n_solutions == 0)
    {
      write_summary (&table, report->tree, index);
      return;
    }

  decant_writer_put (writer, index == 0 ? "puzzle,list,node,parent,depth,move,amount,state\n" : "");
  begin_list (&table, g_strdup (report->way != NULL ? "way" : "steps"));
  if (findings->path != NULL)
    write_steps (&table, findings->path);
  for (guint32 i = 0;
       decant_writer_continues (writer, i, 0)
       && (solution = decant_findings_next_solution (findings, solution, i, report->n_solutions)) != NULL;
       i++)
    {
      begin_list (&table, g_strdup_printf ("solution%u", i + 1));
      write_steps (&table, solution);
    }
  begin_list (&table, g_strdup ("order"));
  for (DecantOrderRow row = decant_order_begin (report);
       (report->show & DECANT_SHOW_ORDER) && decant_order_next (report, &row)
       && decant_writer_continues (writer, row.node, decant_tree_count (report->tree));)
    write_row (&table, &row);
  if (findings->amounts != NULL)
    write_amounts (&table, findings->amounts);
  g_free (table.prefix);
}
