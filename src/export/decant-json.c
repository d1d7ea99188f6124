/* JSON-GLib writes the summaries. The long lists hold only numbers and fixed words, and are streamed. */
#include "decant-format.h"
#include "decant-json-comparison.h"
#include "decant-json-marks.h"
#include "decant-json-objects.h"
#include "decant-order.h"
#include "decant-words.h"

static void
add_reason (JsonObject *object, const DecantTree *tree, DecantNearest nearest)
{
  const DecantProof *proof = decant_tree_result (tree)->proof;
  g_autofree char *reason = decant_words_reason (tree, NULL);
  JsonArray *goals = json_array_new ();

  for (guint i = 0; i < nearest.count; i++)
    {
      g_autofree char *goal = decant_goal_to_text (decant_tree_puzzle (tree), &nearest.goals[i]);

      json_array_add_string_element (goals, goal);
    }
  json_object_set_string_member (object, "reason", reason);
  json_object_set_string_member (object, "proof", proof != NULL ? proof->id : "exhausted");
  json_object_set_array_member (object, "nearest", goals);
  decant_json_set_limit (object, "nearest_limit", nearest.cut);
}

static char *
put_move (char *at, const DecantMove *move)
{
  return move == NULL ? DECANT_LITERAL (at, "null")
                      : DECANT_LITERAL (decant_move_write_name (*move, DECANT_LITERAL (at, "\"")), "\"");
}

static char *
begin_element (DecantWriter *writer, gboolean is_first)
{
  return is_first ? decant_writer_begin (writer) : DECANT_LITERAL (decant_writer_begin (writer), ",");
}

static void
write_steps (DecantWriter *writer, const DecantPath *path)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (path->tree);
  DecantState before = { 0 };

  for (guint32 moves = 0; moves <= path->n_steps && decant_writer_continues (writer, moves, path->n_steps);
       moves++)
    {
      DecantState state = decant_path_state (path, moves);
      DecantStep step = decant_step_between (&before, &state, puzzle->n_jugs);
      char *at = decant_write_state (
          puzzle, DECANT_LITERAL (begin_element (writer, moves == 0), "{\"state\":["), &state, ',');

      at = put_move (DECANT_LITERAL (at, "],\"move\":"), moves > 0 ? &step.move : NULL);
      if (moves > 0)
        at = decant_write_level (puzzle, DECANT_LITERAL (at, ",\"amount\":"), step.amount);
      decant_writer_end (writer, DECANT_LITERAL (at, "}"));
      before = state;
    }
}

static void
write_order (DecantWriter *writer, const DecantReport *report)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (report->tree);

  decant_writer_put (writer, ",\"order\":[");
  for (DecantOrderRow row = decant_order_begin (report);
       decant_order_next (report, &row) && decant_writer_continues (writer, row.node, row.count);)
    {
      char *at = decant_write_number (DECANT_LITERAL (begin_element (writer, row.node == 0), "{\"node\":"),
                                      row.node + 1);

      at = DECANT_LITERAL (at, ",\"parent\":");
      at = row.node > 0 ? decant_write_number (at, row.parent + 1) : DECANT_LITERAL (at, "null");
      at = decant_write_number (DECANT_LITERAL (at, ",\"depth\":"), row.depth);
      at = put_move (DECANT_LITERAL (at, ",\"move\":"), row.node > 0 ? &row.step.move : NULL);
      at = decant_write_state (puzzle, DECANT_LITERAL (at, ",\"state\":["), &row.state, ',');
      decant_writer_end (writer, DECANT_LITERAL (at, "]}"));
    }
  decant_writer_put (writer, "]");
}

static void
write_number (DecantWriter *writer, gboolean is_first, guint32 number)
{
  decant_writer_end (writer, decant_write_number (begin_element (writer, is_first), number));
}

static void
write_node_list (DecantWriter *writer, const char *name, const DecantNodeList *list)
{
  decant_writer_printf (writer, ",\"%s_count\":%u,\"%s\":[", name, list->count, name);
  for (guint i = 0; i < list->n_listed; i++)
    write_number (writer, i == 0, list->nodes[i] + 1);
  decant_writer_put (writer, "]");
}

static void
write_trace (DecantWriter *writer, DecantTrace *trace)
{
  const char *separator = "";

  decant_writer_put (writer, ",\"trace\":[");
  do
    {
      if (!trace->has_lists)
        continue;
      if (trace->moment.step == DECANT_STEP_BEGIN)
        decant_writer_put (writer, "{\"node\":null");
      else
        decant_writer_printf (writer, "%s{\"node\":%u", separator, trace->moment.node + 1);
      write_node_list (writer, "open", &trace->ledger.row.open);
      write_node_list (writer, "closed", &trace->ledger.row.closed);
      decant_writer_put (writer, "}");
      separator = ",";
    }
  while (decant_writer_continues (writer, trace->moment.node, decant_tree_count (trace->tree))
         && decant_trace_step (trace));
  decant_writer_put (writer, "]");
}

static void
write_ledger (DecantWriter *writer, DecantLedger *ledger)
{
  const DecantLedgerRow *row = &ledger->row;
  gboolean is_recursive = decant_tree_has_stack (ledger->tree);

  decant_writer_put (writer, ",\"table\":[");
  while (decant_ledger_next (ledger)
         && decant_writer_continues (writer, row->moment.node, decant_tree_count (ledger->tree)))
    {
      guint32 limit = decant_moment_depth_limit (ledger->tree, row->moment);

      decant_writer_printf (writer, "%s{\"node\":%u", row->number > 1 ? "," : "", row->moment.node + 1);
      if (limit != G_MAXUINT32)
        decant_writer_printf (writer, ",\"depth_limit\":%u", limit);
      write_node_list (writer, "children", &row->children);
      write_node_list (writer, is_recursive ? "path" : "open", &row->open);
      write_node_list (writer, is_recursive ? "finished" : "closed", &row->closed);
      decant_writer_put (writer, "}");
    }
  decant_writer_put (writer, "]");
}

static void
write_amounts (DecantWriter *writer, const DecantPuzzle *puzzle, const DecantAmounts *amounts)
{
  const DecantAmount *list = amounts->amounts;
  guint32 first = 0;
  guint32 last = 0;

  decant_writer_put (writer, ",\"hardest\":[");
  for (guint32 i = 0; i < amounts->count; i++)
    if (list[i].moves == amounts->hardest.moves)
      decant_writer_end (
          writer,
          decant_write_level (puzzle, begin_element (writer, list[i].amount == amounts->hardest.amount),
                              list[i].amount));
  decant_writer_put (writer, "],\"amounts\":[");
  for (guint32 i = 0; i < amounts->count && decant_writer_continues (writer, i, amounts->count); i++)
    {
      char *at = decant_write_level (puzzle, DECANT_LITERAL (begin_element (writer, i == 0), "{\"amount\":"),
                                     list[i].amount);

      decant_writer_end (
          writer,
          DECANT_LITERAL (decant_write_number (DECANT_LITERAL (at, ",\"moves\":"), list[i].moves), "}"));
    }
  decant_writer_put (writer, "],\"unreachable\":[");
  for (guint32 i = 0, n_written = 0; amounts->cut == DECANT_CUT_NONE && i <= amounts->count; i++)
    if (decant_amounts_gap_before (amounts, i, &first, &last))
      {
        char *at = decant_write_level (puzzle, DECANT_LITERAL (begin_element (writer, n_written++ == 0), "["),
                                       first);

        decant_writer_end (writer,
                           DECANT_LITERAL (decant_write_level (puzzle, DECANT_LITERAL (at, ","), last), "]"));
      }
  decant_writer_put (writer, "]");
}

static void
write_analysis (DecantWriter *writer, const DecantAnalyses *analyses)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "reachable", decant_tree_count (analyses->explored));
  json_object_set_boolean_member (object, "partial", analyses->amounts->cut != DECANT_CUT_NONE);
  decant_json_set_limit (object, "limit",
                         analyses->amounts->cut != DECANT_CUT_NONE ? analyses->amounts->cut
                                                                   : analyses->uncounted);
  json_object_set_string_member (object, "shortest_solutions", analyses->n_shortest);
  decant_writer_put (writer, ",\"analysis\":");
  decant_json_open_object (writer, object);
  write_amounts (writer, decant_tree_puzzle (analyses->explored), analyses->amounts);
  decant_writer_put (writer, ",\"states_at_depth\":[");
  for (guint32 depth = 0; depth <= decant_tree_result (analyses->explored)->depth; depth++)
    write_number (writer, depth == 0, decant_tree_depth_size (analyses->explored, depth));
  decant_writer_put (writer, "]}");
}

static void
write_solutions (DecantWriter *writer, const DecantAnalyses *analyses, guint32 limit)
{
  g_autoptr (DecantPath) solution = NULL;

  decant_writer_put (writer, ",\"solutions\":[");
  for (guint32 i = 0; decant_writer_continues (writer, i, 0)
                      && (solution = decant_analyses_next_solution (analyses, solution, i, limit)) != NULL;
       i++)
    {
      decant_writer_put (writer, i > 0 ? ",[" : "[");
      write_steps (writer, solution);
      decant_writer_put (writer, "]");
    }
  decant_writer_put (writer, "]");
}

static void
write_json (DecantWriter *writer, const DecantReport *report, const DecantAnalyses *analyses)
{
  const DecantTree *tree = report->tree;
  DecantResult shown = *decant_tree_result (tree);
  g_autoptr (JsonObject) object = decant_json_describe_result (
      decant_tree_result (tree), decant_tree_count (tree), decant_tree_options (tree)->algorithm);

  if (decant_tree_result (tree)->outcome == DECANT_UNSOLVABLE)
    add_reason (object, tree, analyses->nearest);
  if (report->path != NULL)
    {
      shown.moved = report->path->moved;
      shown.cost = report->path->cost;
    }
  if (report->is_replay)
    json_object_set_int_member (object, "found_so_far", decant_replay_found (tree, report->moment));
  decant_json_add_puzzle (object, report->title, decant_tree_puzzle (tree));
  if (analyses->all != NULL)
    json_object_set_boolean_member (object, "solutions_cut", analyses->is_list_cut);
  if (analyses->is_list_cut)
    json_object_set_string_member (object, "solutions_limit", decant_analyses_list_limit (analyses));
  decant_json_open_result (writer, object, decant_tree_puzzle (tree), &shown);
  if (report->show & DECANT_SHOW_STEPS)
    {
      decant_writer_put (writer, report->way != NULL ? ",\"way\":[" : ",\"steps\":[");
      if (analyses->path != NULL)
        write_steps (writer, analyses->path);
      decant_writer_put (writer, "]");
    }
  if (decant_report_lists_solutions (report))
    write_solutions (writer, analyses, report->n_solutions);
  if (report->show & DECANT_SHOW_ORDER)
    write_order (writer, report);
  if (report->show & DECANT_SHOW_TRACE)
    write_trace (writer, analyses->trace);
  if (report->show & DECANT_SHOW_TABLE)
    write_ledger (writer, analyses->ledger);
  if (report->show & DECANT_SHOW_ANALYSIS)
    write_analysis (writer, analyses);
  decant_writer_put (writer, "}\n");
}

const DecantFormat decant_format_json = { "json",
                                          { "json", "jsonl" },
                                          "JSON",
                                          NULL,
                                          DECANT_FORMAT_HOLDS_MANY | DECANT_FORMAT_HOLDS_TRACE,
                                          .write_lists = write_json,
                                          .write_comparison = decant_json_write_comparison,
                                          .write_check = decant_json_write_check,
                                          .write_marks = decant_json_write_marks };
