/* One table for all lists and puzzles, so that any CSV reader takes it. */
#include "decant-costs.h"
#include "decant-csv-ledger.h"
#include "decant-csv-quote.h"
#include "decant-format.h"
#include "decant-order.h"

typedef struct
{
  DecantWriter *writer;
  const DecantPuzzle *puzzle;
  const char *name; /* of the puzzle, quoted */
  char *prefix;
} Table;

/* A puzzle without a title goes by its number. */
static char *
name_puzzle (const DecantWriter *writer, const char *title)
{
  return title != NULL ? decant_csv_quote (title) : g_strdup_printf ("%u", writer->n_puzzles + 1);
}

static void
begin_list (Table *table, const char *list)
{
  g_free (table->prefix);
  table->prefix = g_strdup_printf ("%s,%s,", table->name, list);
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
    at = decant_write_level (table->puzzle, DECANT_LITERAL (put_move (at, row->step.move), ","),
                             row->step.amount);
  else
    *at++ = ',';
  /* Without square brackets, "300 200 300" is a number in French. In round ones it is a negative number. */
  at = decant_write_state (table->puzzle, DECANT_LITERAL (at, ",["), &row->state, ' ');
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
      row.step = decant_step_between (&row.parent_state, &row.state, table->puzzle->n_jugs);
      write_row (table, &row);
    }
}

/* Empty unless there is one. */
static DecantText
print_cost (const Table *table, const DecantResult *result)
{
  return table->puzzle->has_costs && result->outcome == DECANT_SOLVED
             ? decant_print_cost (table->puzzle, result->cost)
             : (DecantText){ "" };
}

/* The status, the moves and the liquid moved, each after a comma. */
static void
write_outcome (const Table *table, const DecantResult *result)
{
  decant_writer_printf (table->writer, ",%s,", decant_outcome_ids[result->outcome]);
  if (result->outcome == DECANT_SOLVED)
    decant_writer_printf (table->writer, "%u,%s", result->moves,
                          DECANT_AMOUNT (table->puzzle, result->moved));
  else
    decant_writer_put (table->writer, ",");
}

static void
write_summary (const Table *table, const DecantTree *tree, gboolean has_costs)
{
  const DecantResult *result = decant_tree_result (tree);

  if (table->writer->n_puzzles == 0)
    decant_writer_printf (table->writer, "puzzle,status,moves,moved,states,depth%s\n",
                          has_costs ? ",cost" : "");
  decant_writer_put (table->writer, table->name);
  write_outcome (table, result);
  decant_writer_printf (table->writer, ",%u,%u%s%s\n", decant_tree_count (tree), result->depth,
                        has_costs ? "," : "", print_cost (table, result).text);
}

/* The summary as a row among lists, so that the puzzle is not missing from the table. */
static void
write_verdict (const Table *table, const DecantTree *tree)
{
  const DecantResult *result = decant_tree_result (tree);

  decant_writer_printf (table->writer, "%s,%s,,,", table->name, decant_outcome_ids[result->outcome]);
  if (result->outcome == DECANT_SOLVED)
    decant_writer_printf (table->writer, "%u,,%s,\n", result->moves,
                          DECANT_AMOUNT (table->puzzle, result->moved));
  else
    decant_writer_put (table->writer, ",,,\n");
}

static void
write_amounts (Table *table, const DecantAmounts *amounts)
{
  begin_list (table, amounts->cut != DECANT_CUT_NONE ? "partial-amounts" : "amounts");
  for (guint32 i = 0; i < amounts->count && decant_writer_continues (table->writer, i, amounts->count); i++)
    decant_writer_printf (table->writer, "%s,,%u,,%s,\n", table->prefix, amounts->amounts[i].moves,
                          DECANT_AMOUNT (table->puzzle, amounts->amounts[i].amount));
}

static void
write_csv (DecantWriter *writer, const DecantReport *report, const DecantAnalyses *analyses)
{
  g_autofree char *name = name_puzzle (writer, report->title);
  const DecantResult *result = decant_tree_result (report->tree);
  gboolean is_summary = report->show == DECANT_SHOW_SUMMARY && !decant_report_lists_solutions (report);
  g_autoptr (DecantPath) solution = NULL;
  Table table = { writer, decant_tree_puzzle (report->tree), name };

  /* Without the mark, spreadsheets assume the system's legacy encoding. */
  if (writer->n_puzzles == 0 && (report->has_wide_title || !g_str_is_ascii (name)))
    decant_writer_put (writer, "\uFEFF");
  if ((report->show | report->shown_by_any) & DECANT_SHOW_TABLE || report->shown_by_any & DECANT_SHOW_TRACE)
    {
      decant_csv_write_ledger (writer, name, report->tree, analyses->ledger);
      return;
    }
  if (!report->has_lists && is_summary)
    {
      write_summary (&table, report->tree, report->has_costs || table.puzzle->has_costs);
      return;
    }

  decant_writer_put (writer,
                     writer->n_puzzles == 0 ? "puzzle,list,node,parent,depth,move,amount,state\n" : "");

  if (is_summary)
    write_verdict (&table, report->tree);
  begin_list (&table, report->way != NULL ? "way" : "steps");
  if (analyses->path != NULL)
    write_steps (&table, analyses->path);
  if (table.puzzle->has_costs && result->outcome == DECANT_SOLVED)
    decant_writer_printf (
        writer, "%s,cost,,,,,%s,\n", name,
        DECANT_COST (table.puzzle, report->path != NULL ? report->path->cost : result->cost));
  for (guint32 i = 0;
       decant_writer_continues (writer, i, 0)
       && (solution = decant_analyses_next_solution (analyses, solution, i, report->n_solutions)) != NULL;
       i++)
    {
      g_autofree char *list = g_strdup_printf ("solution%u", i + 1);

      begin_list (&table, list);
      write_steps (&table, solution);
    }
  if (analyses->is_list_cut)
    decant_writer_printf (writer, "%s,solutions-cut,,,,,,%s\n", name, decant_analyses_list_limit (analyses));
  begin_list (&table, "order");
  for (DecantOrderRow row = decant_order_begin (report);
       (report->show & DECANT_SHOW_ORDER) && decant_order_next (report, &row)
       && decant_writer_continues (writer, row.node, decant_tree_count (report->tree));)
    write_row (&table, &row);
  if (result->cut != DECANT_CUT_NONE)
    decant_writer_printf (writer, "%s,cut,,,,,,%s\n", name, decant_cut_ids[result->cut]);
  if (analyses->amounts != NULL)
    write_amounts (&table, analyses->amounts);
  g_free (table.prefix);
}

static void
write_trial (const Table *table, const DecantComparison *comparison, const DecantAlgorithm *algorithm)
{
  const DecantTrial *trial = decant_comparison_trial (comparison, algorithm);
  const DecantResult *result = &trial->result;

  decant_writer_printf (table->writer, "%s,%s", table->name, algorithm->id);
  write_outcome (table, result);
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
  g_autofree char *name = name_puzzle (writer, title);
  Table table = { writer, &comparison->puzzle, name };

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
