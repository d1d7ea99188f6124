/* One table for all lists and puzzles, so that any CSV reader takes it. */
#include "decant-costs.h"
#include "decant-csv-ledger.h"
#include "decant-csv-quote.h"
#include "decant-format.h"
#include "decant-order.h"

typedef struct
{
  DecantWriter *writer;
  const DecantPuzzle *subject;
  const char *puzzle;
  char *prefix;
} Table;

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

/* A spreadsheet reads "1-2" as a date. */
static char *
put_move (char *at, DecantMove move)
{
  if (decant_move_kind (move) != DECANT_MOVE_POUR)
    return decant_move_write_name (move, at);
  return decant_write_number (DECANT_LITERAL (decant_write_number (at, move.from + 1), "->"), move.to + 1);
}

static void
write_row (const Table *table, const DecantOrderRow *row)
{
  char *at = NULL;

  decant_writer_put (table->writer, table->prefix);
  at = put_node (put_node (decant_writer_begin (table->writer), row->node), row->parent);
  at = DECANT_LITERAL (decant_write_number (at, row->depth), ",");
  if (row->depth > 0)
    at = decant_write_level (table->subject, DECANT_LITERAL (put_move (at, row->step.move), ","),
                             row->step.amount);
  else
    *at++ = ',';
  /* Without square brackets, "300 200 300" is a number in French. In round ones it is a negative number. */
  at = decant_write_state (table->subject, DECANT_LITERAL (at, ",["), &row->state, ' ');
  decant_writer_end (table->writer, DECANT_LITERAL (at, "]\n"));
}

static void
write_steps (const Table *table, const DecantPath *path)
{
  DecantOrderRow row = { DECANT_NO_NODE };

  for (; row.depth <= path->n_steps && decant_writer_continues (table->writer, row.depth, path->n_steps);
       row.depth++)
    {
      row.parent = row.node;
      row.parent_state = row.state;
      row.node = decant_path_node (path, row.depth);
      row.state = decant_path_state (path, row.depth);
      row.step = decant_step_between (&row.parent_state, &row.state, table->subject->n_jugs);
      write_row (table, &row);
    }
}

/* Empty unless there is one. */
static DecantText
print_cost (const Table *table, const DecantResult *result)
{
  return table->subject->has_costs && result->outcome == DECANT_SOLVED
             ? decant_print_cost (table->subject, result->cost)
             : (DecantText){ "" };
}

static void
write_summary (const Table *table, const DecantTree *tree, gboolean has_costs)
{
  const DecantResult *result = decant_tree_result (tree);

  if (table->writer->n_puzzles == 0)
    decant_writer_printf (table->writer, "puzzle,status,moves,moved,states,depth%s\n",
                          has_costs ? ",cost" : "");
  decant_writer_printf (table->writer, "%s,%s,", table->puzzle, decant_outcome_ids[result->outcome]);
  if (result->outcome == DECANT_SOLVED)
    decant_writer_printf (table->writer, "%u,%s", result->moves,
                          DECANT_AMOUNT (table->subject, result->moved));
  else
    decant_writer_put (table->writer, ",");
  decant_writer_printf (table->writer, ",%u,%u%s%s\n", decant_tree_count (tree), result->depth,
                        has_costs ? "," : "", print_cost (table, result).text);
}

/* The summary as a row among lists, so that the puzzle is not missing from the table. */
static void
write_verdict (const Table *table, const DecantTree *tree)
{
  const DecantResult *result = decant_tree_result (tree);

  decant_writer_printf (table->writer, "%s,%s,,,", table->puzzle, decant_outcome_ids[result->outcome]);
  if (result->outcome == DECANT_SOLVED)
    decant_writer_printf (table->writer, "%u,,%s,\n", result->moves,
                          DECANT_AMOUNT (table->subject, result->moved));
  else
    decant_writer_put (table->writer, ",,,\n");
}

static void
write_amounts (Table *table, const DecantAmounts *amounts)
{
  begin_list (table, g_strdup (amounts->cut != DECANT_CUT_NONE ? "partial-amounts" : "amounts"));
  for (guint32 i = 0; i < amounts->count && decant_writer_continues (table->writer, i, amounts->count); i++)
    decant_writer_printf (table->writer, "%s,,%u,,%s,\n", table->prefix, amounts->amounts[i].moves,
                          DECANT_AMOUNT (table->subject, amounts->amounts[i].amount));
}

static void
write_csv (DecantWriter *writer, const DecantReport *report, const DecantAnalyses *analyses)
{
  g_autofree char *puzzle = report->title != NULL ? decant_csv_quote (report->title)
                                                  : g_strdup_printf ("%u", writer->n_puzzles + 1);
  g_autoptr (DecantPath) solution = NULL;
  Table table = { writer, decant_tree_puzzle (report->tree), puzzle };

  /* Without the mark, spreadsheets assume the system's legacy encoding. */
  if (writer->n_puzzles == 0 && (report->has_wide_title || !g_str_is_ascii (puzzle)))
    decant_writer_put (writer, "\uFEFF");
  if ((report->show | report->shown_by_any) & DECANT_SHOW_TABLE || report->shown_by_any & DECANT_SHOW_TRACE)
    {
      decant_csv_write_ledger (writer, puzzle, report->tree, analyses->ledger);
      return;
    }
  if (!report->has_lists && report->show == DECANT_SHOW_SUMMARY && !decant_report_lists_solutions (report))
    {
      write_summary (&table, report->tree, report->has_costs || table.subject->has_costs);
      return;
    }

  decant_writer_put (writer,
                     writer->n_puzzles == 0 ? "puzzle,list,node,parent,depth,move,amount,state\n" : "");

  if (report->show == DECANT_SHOW_SUMMARY && !decant_report_lists_solutions (report))
    write_verdict (&table, report->tree);
  begin_list (&table, g_strdup (report->way != NULL ? "way" : "steps"));
  if (analyses->path != NULL)
    write_steps (&table, analyses->path);
  if (table.subject->has_costs && decant_tree_result (report->tree)->outcome == DECANT_SOLVED)
    decant_writer_printf (writer, "%s,cost,,,,,%s,\n", puzzle,
                          DECANT_COST (table.subject, report->path != NULL
                                                          ? report->path->cost
                                                          : decant_tree_result (report->tree)->cost));
  for (guint32 i = 0;
       decant_writer_continues (writer, i, 0)
       && (solution = decant_analyses_next_solution (analyses, solution, i, report->n_solutions)) != NULL;
       i++)
    {
      begin_list (&table, g_strdup_printf ("solution%u", i + 1));
      write_steps (&table, solution);
    }
  if (analyses->is_list_cut)
    decant_writer_printf (writer, "%s,solutions-cut,,,,,,%s\n", puzzle,
                          decant_analyses_list_limit (analyses));
  begin_list (&table, g_strdup ("order"));
  for (DecantOrderRow row = decant_order_begin (report);
       (report->show & DECANT_SHOW_ORDER) && decant_order_next (report, &row)
       && decant_writer_continues (writer, row.node, decant_tree_count (report->tree));)
    write_row (&table, &row);
  if (decant_tree_result (report->tree)->cut != DECANT_CUT_NONE)
    decant_writer_printf (writer, "%s,cut,,,,,,%s\n", table.puzzle,
                          decant_cut_ids[decant_tree_result (report->tree)->cut]);
  if (analyses->amounts != NULL)
    write_amounts (&table, analyses->amounts);
  g_free (table.prefix);
}

static void
write_trial (const Table *table, const DecantComparison *comparison, const DecantAlgorithm *algorithm)
{
  const DecantTrial *trial = decant_comparison_trial (comparison, algorithm);
  const DecantResult *result = &trial->result;

  decant_writer_printf (table->writer, "%s,%s,%s,", table->puzzle, algorithm->id,
                        decant_outcome_ids[result->outcome]);
  if (result->outcome == DECANT_SOLVED)
    decant_writer_printf (table->writer, "%u,%s", result->moves,
                          DECANT_AMOUNT (table->subject, result->moved));
  else
    decant_writer_put (table->writer, ",");
  decant_writer_printf (table->writer, ",%u,%u,%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT ",%u,%s,%d,%d,",
                        trial->n_nodes, result->depth, result->generated, result->expanded,
                        result->largest_frontier,
                        result->cut != DECANT_CUT_NONE ? decant_cut_ids[result->cut] : "",
                        result->loop.again != 0, decant_comparison_is_exception (comparison, algorithm));
  if (decant_trial_is_timed (trial))
    decant_writer_printf (table->writer, "%.0f", trial->seconds * 1000);
  decant_writer_printf (table->writer, ",%s,%d\n", print_cost (table, result).text, trial->is_derived);
}

static void
write_comparison_csv (DecantWriter *writer, const char *title, const DecantComparison *comparison)
{
  g_autofree char *puzzle =
      title != NULL ? decant_csv_quote (title) : g_strdup_printf ("%u", writer->n_puzzles + 1);
  Table table = { writer, &comparison->puzzle, puzzle };

  /* A later title may need the mark of the encoding, which can only come first. */
  if (writer->n_puzzles == 0)
    decant_writer_printf (writer,
                          "%spuzzle,algorithm,status,moves,moved,states,depth,generated,expanded,"
                          "largest_frontier,limit,loops,ignores_seen,milliseconds,cost,derived\n",
                          title != NULL ? "\uFEFF" : "");
  for (guint i = 0; i < decant_n_algorithms; i++)
    write_trial (&table, comparison, &decant_algorithms[i]);
}

static void
write_marks_csv (DecantWriter *writer, const GArray *marks)
{
  g_autoptr (GString) table = g_string_new ("name,mark,place,message\n");

  for (guint i = 0; i < marks->len; i++)
    {
      const DecantMarked *marked = &g_array_index (marks, DecantMarked, i);
      g_autofree char *name = decant_csv_quote (marked->name);
      g_autofree char *message = decant_csv_quote (marked->check->message);

      g_string_append_printf (table, "%s,%s,%.0u,%s\n", name, decant_mark_id (marked->check->mark),
                              marked->check->place, message);
    }
  decant_writer_put (writer, g_str_is_ascii (table->str) ? "" : "\uFEFF");
  decant_writer_put (writer, table->str);
}

const DecantFormat decant_format_csv = { "csv",
                                         { "csv" },
                                         "CSV",
                                         NULL,
                                         DECANT_FORMAT_HOLDS_MANY,
                                         .write_lists = write_csv,
                                         .write_marks = write_marks_csv,
                                         .write_comparison = write_comparison_csv };
