#include "decant-report.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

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
    return;
  findings->n_shortest = decant_solutions_count (findings->solutions);
  findings->first_solution = decant_path_new_to (breadth, decant_tree_result (breadth)->goal);
}

gboolean
decant_findings_init (DecantFindings *findings, const DecantReport *report, DecantJob *job, GError **error)
{
  DecantTree *tree = report->tree;
  DecantNode goal = decant_tree_result (tree)->goal;

  if (goal != DECANT_NO_NODE && (report->show & DECANT_SHOW_STEPS))
    {
      findings->path =
          report->path != NULL ? decant_path_ref (report->path) : decant_path_new_to (tree, goal);
      if (findings->path == NULL)
        return decant_refuse (error, _ ("There is not enough memory to list the steps"));
    }
  if (report->show & DECANT_SHOW_TRACE)
    decant_tree_index (tree, job);
  if (report->show & DECANT_SHOW_ANALYSIS)
    {
      findings->explored = decant_explore (tree, job);
      findings->amounts =
          decant_amounts_new (findings->explored, report->jug > 0 ? report->jug - 1 : DECANT_NO_JUG);
    }
  if (report->show & DECANT_SHOW_ANALYSIS || report->n_solutions > 0)
    find_solutions (findings, tree, job);
  return report->n_solutions == 0 || goal == DECANT_NO_NODE || findings->first_solution != NULL
         || decant_refuse (
             error, _ ("The shortest solutions cannot be listed within the limits on states and memory"));
}

void
decant_findings_clear (DecantFindings *findings)
{
  g_clear_pointer (&findings->path, decant_path_unref);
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

gboolean
decant_order_next (const DecantTree *tree, DecantOrderRow *row)
{
  DecantNode parent = DECANT_NO_NODE;

  if (++row->node >= decant_tree_count (tree))
    return FALSE;

  parent = decant_tree_parent (tree, row->node);
  if (row->node > 0 && parent != row->parent)
    {
      row->parent_state = decant_tree_state (tree, parent);
      if (decant_tree_options (tree)->algorithm != DECANT_BFS)
        row->depth = decant_tree_depth (tree, row->node);
      else if (row->node == decant_tree_level_start (tree, row->depth + 1))
        row->depth++;
    }
  row->parent = parent;
  row->state = decant_tree_state (tree, row->node);
  if (row->node > 0)
    row->step = decant_step_between (&row->parent_state, &row->state, decant_tree_puzzle (tree)->n_jugs);
  return TRUE;
}
