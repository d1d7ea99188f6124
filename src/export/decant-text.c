#include <glib/gi18n.h>

#include "decant-amounts-words.h"
#include "decant-costs.h"
#include "decant-escape.h"
#include "decant-format.h"
#include "decant-narration.h"
#include "decant-order.h"
#include "decant-text-comparison.h"
#include "decant-text-ledger.h"
#include "decant-text-marks.h"
#include "decant-words.h"

#define GAP 2

static guint
count_digits (guint32 number)
{
  char text[10];

  return decant_write_number (text, number) - text;
}

static void
write_cell (DecantWriter *writer, const char *text, guint width, gboolean to_right)
{
  int padding = (int) (width - decant_display_width (text));

  decant_writer_printf (writer, "%*s%s%*s", GAP + (to_right ? padding : 0), "", text, to_right ? 0 : padding,
                        "");
}

/* Fills a field of spaces from its right end. */
static char *
put_number (char *at, guint32 number, guint width)
{
  char *digit = at + width;

  memset (at, ' ', 32);
  do
    *--digit = (char) ('0' + number % 10);
  while ((number /= 10) > 0);
  return at + width;
}

static char *
put_level (char *at, const DecantPuzzle *puzzle, guint32 level, guint width)
{
  char text[32];
  gsize length = decant_write_level (puzzle, text, level) - text;

  memset (at, ' ', 32);
  memcpy (at + width - length, text, sizeof text);
  return at + width;
}

typedef struct
{
  const DecantPuzzle *puzzle;
  guint width[DECANT_MAX_JUGS];
} Columns;

static Columns
state_columns (const DecantPuzzle *puzzle)
{
  DecantState widest = decant_widest_state (puzzle);
  Columns columns = { puzzle };

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    columns.width[jug] = strlen (DECANT_AMOUNT (puzzle, widest.level[jug])) + (jug == 0 ? GAP : 1);
  return columns;
}

static char *
put_state (char *at, const DecantState *state, const Columns *columns)
{
  for (guint jug = 0; jug < columns->puzzle->n_jugs; jug++)
    at = put_level (at, columns->puzzle, state->level[jug], columns->width[jug]);
  return at;
}

static void
write_summary (DecantWriter *writer, const DecantReport *report, DecantNearest nearest)
{
  g_autoptr (GString) goals = g_string_new (NULL);
  g_autoptr (GString) effort = g_string_new (NULL);

  if (report->title != NULL)
    decant_writer_take_line (writer, decant_escape_controls (report->title));
  decant_writer_take_line (writer, decant_words_puzzle (decant_tree_puzzle (report->tree)));
  decant_writer_put (writer, "\n");
  decant_writer_take_line (writer, decant_words_verdict (report->tree));
  decant_writer_take_line (writer, decant_words_reason (report->tree, report->path));
  for (guint i = 0; i < nearest.count; i++)
    {
      g_autofree char *goal = decant_goal_to_text (decant_tree_puzzle (report->tree), &nearest.goals[i]);

      g_string_append_printf (goals, "%s%s", i > 0 ? "  " : "", goal);
    }
  /* Translators: a heading, and what it introduces. */
  if (nearest.count > 0)
    decant_writer_take_line (
        writer, g_strdup_printf (C_ ("heading", "%s: %s"), decant_narrate_nearest (&nearest), goals->str));
  else if (nearest.cut != DECANT_CUT_NONE)
    decant_writer_printf (writer, "%s\n", decant_narrate_nearest (&nearest));
  decant_words_append (effort, decant_words_effort (report->tree));
  decant_words_append (effort, decant_words_estimate (report->tree));
  decant_writer_printf (writer, "%s\n", effort->str);
  if (report->is_replay)
    decant_writer_take_line (writer, decant_report_describe_moment (report));
}

static void
write_steps (DecantWriter *writer, const DecantPath *path)
{
  Columns columns = state_columns (decant_tree_puzzle (path->tree));
  guint width = GAP + count_digits (path->n_steps);

  for (guint32 moves = 0; moves <= path->n_steps && decant_writer_continues (writer, moves, path->n_steps);
       moves++)
    {
      DecantState state = decant_path_state (path, moves);
      char *at = put_state (put_number (decant_writer_begin (writer), moves, width), &state, &columns);

      decant_writer_end (writer, DECANT_LITERAL (at, "  "));
      decant_writer_take_line (writer, decant_words_path_step (path, moves));
    }
}

/* Returns the label of each move, by its place and padded to one width, which it puts in @width. */
static GStrv
pad_move_labels (const DecantPuzzle *puzzle, guint *width)
{
  const DecantMoves *moves = &puzzle->moves;
  GStrv labels = g_new0 (char *, moves->count + 2);

  for (guint i = 0; i < moves->count; i++)
    *width = MAX (*width, decant_display_width (DECANT_MOVE (puzzle, moves->move[i])));
  for (guint place = 0; place <= moves->count; place++)
    {
      DecantText label =
          place > 0 ? decant_print_move (puzzle, moves->move[place - 1], FALSE) : (DecantText){ "" };

      labels[place] = g_strdup_printf ("%*s%s%*s", GAP, "", label.text,
                                       (int) (*width - decant_display_width (label.text)), "");
    }
  return labels;
}

static void
write_order (DecantWriter *writer, const DecantReport *report)
{
  const DecantTree *tree = report->tree;
  const DecantMoves *moves = &decant_tree_puzzle (tree)->moves;
  const char *headings[] = { _ ("Node"), _ ("Depth"), _ ("Parent") };
  guint32 largest[] = { decant_tree_count (tree), decant_tree_result (tree)->depth,
                        decant_tree_count (tree) };
  Columns columns = state_columns (decant_tree_puzzle (tree));
  guint move_width = decant_display_width (_ ("Move"));
  g_auto (GStrv) labels = pad_move_labels (columns.puzzle, &move_width);
  guint widths[G_N_ELEMENTS (headings)];

  decant_writer_printf (writer, "\n%s\n", _ ("Visiting order"));
  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    {
      widths[i] = GAP + CLAMP (decant_display_width (headings[i]), count_digits (largest[i]), 30);
      write_cell (writer, headings[i], widths[i] - GAP, TRUE);
    }
  write_cell (writer, _ ("Move"), move_width, FALSE);
  decant_writer_printf (writer, "  %s\n", _ ("State"));

  for (DecantOrderRow row = decant_order_begin (report);
       decant_order_next (report, &row) && decant_writer_continues (writer, row.node, largest[0]);)
    {
      char *at = put_number (decant_writer_begin (writer), row.node + 1, widths[0]);

      at = put_number (put_number (at, row.depth, widths[1]), row.parent + 1, widths[2]);
      if (row.node == 0)
        at[-1] = '-';
      at = put_state (stpcpy (at, labels[row.node > 0 ? decant_moves_place (moves, row.step.move) : 0]),
                      &row.state, &columns);
      decant_writer_end (writer, DECANT_LITERAL (at, "\n"));
    }
}

static void
write_node_list (DecantWriter *writer, const DecantTree *tree, const char *heading,
                 const DecantNodeList *list)
{
  const DecantNode *nodes = list->nodes;
  guint32 count = list->count;

  decant_writer_printf (writer, "    %s", heading);
  for (guint i = 0; i < list->n_listed; i++)
    {
      DecantState state = decant_tree_state (tree, nodes[i]);
      char *at = decant_write_number (DECANT_LITERAL (decant_writer_begin (writer), " "), nodes[i] + 1);

      at = decant_write_state (decant_tree_puzzle (tree), DECANT_LITERAL (at, "("), &state, ' ');
      decant_writer_end (writer, DECANT_LITERAL (at, ")"));
    }
  decant_writer_put (writer, count > list->n_listed ? " " : "");
  decant_writer_take_line (writer, count > list->n_listed
                                       ? g_strdup_printf (_ ("and %'u more"), count - list->n_listed)
                                       : g_strdup (count == 0 ? " -" : ""));
}

static void
write_trace (DecantWriter *writer, DecantTrace *trace)
{
  decant_writer_printf (writer, "\n%s\n", _ ("Trace"));
  do
    {
      decant_writer_put (writer, "  ");
      decant_writer_take_line (writer, decant_narrate_moment (trace->tree, trace->moment));
      if (!trace->has_lists)
        continue;
      write_node_list (writer, trace->tree, _ ("Open:  "), &trace->ledger.row.open);
      write_node_list (writer, trace->tree, _ ("Closed:"), &trace->ledger.row.closed);
    }
  while (decant_writer_continues (writer, trace->moment.node, decant_tree_count (trace->tree))
         && decant_trace_step (trace));
}

static void
write_pair (DecantWriter *writer, char *after_left, guint32 right)
{
  decant_writer_end (writer, DECANT_LITERAL (put_number (after_left, right, GAP + 14), "\n"));
}

static void
write_pair_headings (DecantWriter *writer, const char *left, const char *right)
{
  decant_writer_put (writer, "\n");
  write_cell (writer, left, MAX (10, decant_display_width (left)), TRUE);
  write_cell (writer, right, MAX (14, decant_display_width (right)), TRUE);
  decant_writer_put (writer, "\n");
}

static void
write_analysis (DecantWriter *writer, const DecantAnalyses *analyses)
{
  const DecantAmounts *amounts = analyses->amounts;
  const DecantTree *explored = analyses->explored;

  decant_writer_printf (writer, "\n%s\n", _ ("Analysis"));
  decant_writer_take_line (
      writer, decant_narrate_reach (decant_tree_count (explored), decant_tree_result (explored)->cut));
  if (analyses->n_shortest != NULL)
    decant_writer_take_line (writer, g_strdup_printf (_ ("Shortest solutions: %s."), analyses->n_shortest));
  if (analyses->uncounted != DECANT_CUT_NONE)
    decant_writer_take_line (writer, g_strdup_printf (_ ("%s, so the shortest solutions were not counted."),
                                                      decant_words_cut (analyses->uncounted)));
  decant_writer_take_line (writer, decant_narrate_amounts (decant_tree_puzzle (explored), amounts));

  write_pair_headings (writer, _ ("Amount"), _ ("Fewest moves"));
  for (guint32 i = 0; i < amounts->count && decant_writer_continues (writer, i, amounts->count); i++)
    write_pair (writer,
                put_level (decant_writer_begin (writer), decant_tree_puzzle (explored),
                           amounts->amounts[i].amount, GAP + 10),
                amounts->amounts[i].moves);
  write_pair_headings (writer, _ ("Depth"), _ ("States"));
  for (guint32 depth = 0; depth <= decant_tree_result (explored)->depth; depth++)
    write_pair (writer, put_number (decant_writer_begin (writer), depth, GAP + 10),
                decant_tree_depth_size (explored, depth));
}

static char *
name_solution (const DecantAnalyses *analyses, const DecantPath *solution, guint number)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (solution->tree);
  g_autofree char *name = analyses->all != NULL ? g_strdup_printf (_ ("Solution %'u"), number)
                                                : g_strdup_printf (_ ("Shortest solution %'u of %s"), number,
                                                                   analyses->n_shortest);

  /* Translators: the name of a solution, and its cost. */
  return puzzle->has_costs
             ? g_strdup_printf (_ ("%s, at a cost of %s"), name, DECANT_COST (puzzle, solution->cost))
             : g_steal_pointer (&name);
}

static void
write_text (DecantWriter *writer, const DecantReport *report, const DecantAnalyses *analyses)
{
  g_autoptr (DecantPath) solution = NULL;

  decant_writer_put (writer, writer->n_puzzles > 0 ? "\n\n" : "");
  write_summary (writer, report, analyses->nearest);
  if (analyses->all != NULL)
    decant_writer_take_line (writer, decant_narrate_all_solutions (analyses->all));
  if (analyses->path != NULL
      && !(decant_report_lists_solutions (report) && decant_tree_is_breadth_first (report->tree)))
    {
      decant_writer_put (writer, "\n");
      decant_writer_take_line (writer, report->way != NULL ? g_strdup_printf (
                                           _ ("To node %u"), report->way->nodes[report->way->n_moves] + 1)
                                                           : g_strdup (_ ("Steps")));
      write_steps (writer, analyses->path);
    }
  for (guint32 i = 0;
       decant_writer_continues (writer, i, 0)
       && (solution = decant_analyses_next_solution (analyses, solution, i, report->n_solutions)) != NULL;
       i++)
    {
      decant_writer_put (writer, "\n");
      decant_writer_take_line (writer, name_solution (analyses, solution, i + 1));
      write_steps (writer, solution);
    }
  if (report->show & DECANT_SHOW_ORDER)
    write_order (writer, report);
  if (report->show & DECANT_SHOW_TRACE)
    write_trace (writer, analyses->trace);
  if (report->show & DECANT_SHOW_TABLE)
    decant_text_write_ledger (writer, analyses->ledger);
  if (report->show & DECANT_SHOW_ANALYSIS)
    write_analysis (writer, analyses);
}

const DecantFormat decant_format_text = { "text",
                                          { "txt", "text" },
                                          N_ ("Text"),
                                          NULL,
                                          DECANT_FORMAT_HOLDS_MANY | DECANT_FORMAT_HOLDS_TRACE,
                                          .write_lists = write_text,
                                          .write_comparison = decant_text_write_comparison,
                                          .write_check = decant_text_write_check,
                                          .write_marks = decant_text_write_marks };
