#include "decant-report.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-narration.h"
#include "decant-parse.h"
#include "decant-words.h"

/* The first solution, the one being written and the next are held at once. */
#define SOLUTIONS_HELD 3

char *
decant_report_describe_moment (const DecantReport *report)
{
  g_autofree char *event = report->is_replay ? decant_narrate_moment (report->tree, report->moment) : NULL;

  return event != NULL ? g_strdup_printf (_ ("Part of the way through the search: %s"), event) : NULL;
}

gboolean
decant_show_parse (const char *text, DecantShow *show, GError **error)
{
  static const char *const words[] = { "summary", "steps", "order", "trace", "analysis", NULL };
  g_auto (GStrv) items = decant_parse_list (text != NULL && text[0] != '\0' ? text : "steps,order", error);
  guint index = 0;

  *show = DECANT_SHOW_SUMMARY;
  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    {
      if (!decant_parse_word (items[i], words, &index, error))
        return FALSE;
      *show |= 1U << index;
    }
  return items != NULL;
}

static void
find_solutions (DecantFindings *findings, DecantTree *tree, DecantJob *job)
{
  g_autoptr (DecantTree) breadth = NULL;

  if (decant_tree_result (tree)->outcome == DECANT_UNSOLVABLE)
    findings->n_shortest = "0";
  if (decant_tree_result (tree)->outcome != DECANT_SOLVED)
    return;

  breadth = decant_ensure_breadth_first (tree, job);
  if (decant_tree_result (breadth)->outcome == DECANT_SOLVED)
    findings->solutions = decant_solutions_new (breadth, job);
  if (findings->solutions == NULL)
    {
      findings->uncounted = decant_tree_result (breadth)->outcome == DECANT_SOLVED
                                ? DECANT_CUT_MEMORY
                                : decant_tree_result (breadth)->cut;
      return;
    }
  findings->n_shortest = decant_solutions_count (findings->solutions);
  if (decant_budget_left (decant_tree_budget (tree)) / SOLUTIONS_HELD / sizeof (DecantNode)
      > decant_tree_result (breadth)->moves)
    findings->first_solution = decant_path_new_to (breadth, decant_tree_result (breadth)->goal);
}

static gboolean
find_steps (DecantFindings *findings, const DecantReport *report, GError **error)
{
  DecantNode goal = decant_tree_result (report->tree)->goal;
  DecantPath *shown = report->way != NULL ? report->way : report->path;

  if (shown == NULL && goal == DECANT_NO_NODE)
    return TRUE;
  findings->path = shown != NULL ? decant_path_ref (shown) : decant_path_new_to (report->tree, goal);
  return findings->path != NULL || decant_refuse_for_memory (error, _ ("Listing the steps"));
}

gboolean
decant_findings_init (DecantFindings *findings, const DecantReport *report, DecantJob *job, GError **error)
{
  DecantTree *tree = report->tree;

  if ((report->show & DECANT_SHOW_STEPS) && !find_steps (findings, report, error))
    return FALSE;
  findings->nearest = decant_nearest_find (tree, job);
  if (report->show & DECANT_SHOW_TRACE)
    {
      findings->trace = g_new0 (DecantTrace, 1);
      if (!decant_trace_init (findings->trace, tree, job))
        return decant_refuse_for_memory (error, _ ("Tracing the search"));
    }
  if (report->show & DECANT_SHOW_ANALYSIS || report->n_solutions > 0)
    find_solutions (findings, tree, job);
  if (report->n_solutions > 0 && decant_tree_result (tree)->outcome == DECANT_SOLVED
      && findings->first_solution == NULL)
    {
      g_set_error (error, DECANT_ERROR, DECANT_ERROR_LIMIT,
                   _ ("%s, so the shortest solutions cannot be listed."),
                   decant_words_cut (findings->uncounted != DECANT_CUT_NONE ? findings->uncounted
                                                                            : DECANT_CUT_MEMORY));
      return FALSE;
    }
  if (report->show & DECANT_SHOW_ANALYSIS)
    {
      findings->explored = decant_explore (tree, DECANT_MAX_STATES, job);
      findings->amounts =
          decant_amounts_new (findings->explored, report->jug > 0 ? report->jug - 1 : DECANT_NO_JUG);
    }
  return TRUE;
}

void
decant_findings_clear (DecantFindings *findings)
{
  g_clear_pointer (&findings->path, decant_path_unref);
  if (findings->trace != NULL)
    decant_trace_clear (findings->trace);
  g_clear_pointer (&findings->trace, g_free);
  g_clear_pointer (&findings->explored, decant_tree_unref);
  g_clear_pointer (&findings->amounts, decant_amounts_free);
  g_clear_pointer (&findings->solutions, decant_solutions_unref);
  g_clear_pointer (&findings->first_solution, decant_path_unref);
}

DecantPath *
decant_findings_next_solution (const DecantFindings *findings, DecantPath *path, guint32 number,
                               guint32 limit)
{
  g_autoptr (DecantPath) previous = path;

  if (number >= limit || findings->first_solution == NULL)
    return NULL;
  return previous == NULL ? decant_path_ref (findings->first_solution)
                          : decant_solutions_neighbour (findings->solutions, previous, TRUE);
}

DecantOrderRow
decant_order_begin (const DecantReport *report)
{
  return (DecantOrderRow){ DECANT_NO_NODE,
                           .count = decant_replay_found (report->tree, decant_report_moment (report)) };
}

gboolean
decant_order_next (const DecantReport *report, DecantOrderRow *row)
{
  const DecantTree *tree = report->tree;
  DecantNode parent = DECANT_NO_NODE;

  if (++row->node >= row->count)
    return FALSE;

  parent = report->is_replay ? decant_replay_parent (tree, report->moment, row->node)
                             : decant_tree_parent (tree, row->node);
  if (row->node > 0 && parent != row->parent)
    {
      row->parent_state = decant_tree_state (tree, parent);
      if (decant_tree_options (tree)->algorithm != DECANT_BFS)
        row->depth = decant_tree_depth (tree, parent) + 1;
      else if (row->node == decant_tree_level_start (tree, row->depth + 1))
        row->depth++;
    }
  row->parent = parent;
  row->state = decant_tree_state (tree, row->node);
  if (row->node > 0)
    row->step = decant_step_between (&row->parent_state, &row->state, decant_tree_puzzle (tree)->n_jugs);
  return TRUE;
}
