#include "decant-analyses.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-words.h"

/* The first solution, the one being written and the next are held at once. */
#define SOLUTIONS_HELD 3

static void
find_solutions (DecantAnalyses *analyses, DecantTree *tree, DecantJob *job)
{
  g_autoptr (DecantTree) breadth = NULL;

  if (decant_tree_result (tree)->outcome == DECANT_UNSOLVABLE)
    analyses->n_shortest = "0";
  if (decant_tree_result (tree)->outcome != DECANT_SOLVED)
    return;

  breadth = decant_ensure_breadth_first (tree, job);
  if (decant_tree_result (breadth)->outcome == DECANT_SOLVED)
    analyses->solutions = decant_solutions_new (breadth, job);
  if (analyses->solutions == NULL)
    {
      analyses->uncounted = decant_tree_result (breadth)->outcome == DECANT_SOLVED
                                ? DECANT_CUT_MEMORY
                                : decant_tree_result (breadth)->cut;
      return;
    }
  analyses->n_shortest = decant_solutions_count (analyses->solutions);
  if (decant_budget_left (decant_tree_budget (tree)) / SOLUTIONS_HELD / sizeof (DecantNode)
      > decant_tree_result (breadth)->depth)
    analyses->first_solution = decant_path_new_solution (breadth);
}

static gboolean
find_steps (DecantAnalyses *analyses, const DecantReport *report, GError **error)
{
  DecantPath *shown = report->way != NULL ? report->way : report->path;

  if (shown == NULL && decant_tree_result (report->tree)->outcome != DECANT_SOLVED)
    return TRUE;
  analyses->path = shown != NULL ? decant_path_ref (shown) : decant_path_new_solution (report->tree);
  return analyses->path != NULL || decant_refuse_for_memory (error, _ ("Listing the steps"));
}

gboolean
decant_analyses_init (DecantAnalyses *analyses, const DecantReport *report, DecantJob *job, GError **error)
{
  DecantTree *tree = report->tree;
  gboolean lists_shortest = report->n_solutions > 0 && !report->has_all_solutions;

  if ((report->show & DECANT_SHOW_STEPS) && !find_steps (analyses, report, error))
    return FALSE;
  analyses->nearest = decant_nearest_find (tree, job);
  if (report->show & DECANT_SHOW_TRACE)
    {
      analyses->trace = g_new0 (DecantTrace, 1);
      if (!decant_trace_init (analyses->trace, tree, job))
        return decant_refuse_for_memory (error, _ ("Tracing the search"));
    }
  if (report->show & DECANT_SHOW_TABLE)
    {
      analyses->ledger = g_new0 (DecantLedger, 1);
      if (!decant_ledger_init (analyses->ledger, tree, decant_report_moment (report), G_MAXUINT64,
                               DECANT_MAX_LISTED, job))
        return decant_refuse_for_memory (error, _ ("Tracing the search"));
    }
  if (report->has_all_solutions)
    {
      analyses->all = decant_all_solutions_new (
          tree, report->n_solutions > 0 ? report->n_solutions : DECANT_USUAL_SOLUTIONS, job);
      analyses->is_list_cut =
          analyses->all->cut != DECANT_CUT_NONE || (analyses->all->has_more && report->n_solutions == 0);
    }
  if (report->show & DECANT_SHOW_ANALYSIS || lists_shortest)
    find_solutions (analyses, tree, job);
  if (lists_shortest && decant_tree_result (tree)->outcome == DECANT_SOLVED
      && analyses->first_solution == NULL)
    {
      g_set_error (error, DECANT_ERROR, DECANT_ERROR_LIMIT,
                   _ ("%s, so the shortest solutions cannot be listed."),
                   decant_words_cut (analyses->uncounted != DECANT_CUT_NONE ? analyses->uncounted
                                                                            : DECANT_CUT_MEMORY));
      return FALSE;
    }
  if (report->show & DECANT_SHOW_ANALYSIS)
    {
      analyses->explored = decant_explore (tree, 0, job);
      analyses->amounts =
          decant_amounts_new (analyses->explored, report->jug > 0 ? report->jug - 1 : DECANT_NO_JUG);
    }
  return TRUE;
}

void
decant_analyses_clear (DecantAnalyses *analyses)
{
  g_clear_pointer (&analyses->path, decant_path_unref);
  if (analyses->trace != NULL)
    decant_trace_clear (analyses->trace);
  g_clear_pointer (&analyses->trace, g_free);
  if (analyses->ledger != NULL)
    decant_ledger_clear (analyses->ledger);
  g_clear_pointer (&analyses->ledger, g_free);
  g_clear_pointer (&analyses->explored, decant_tree_unref);
  g_clear_pointer (&analyses->amounts, decant_amounts_free);
  g_clear_pointer (&analyses->solutions, decant_solutions_unref);
  g_clear_pointer (&analyses->first_solution, decant_path_unref);
  g_clear_pointer (&analyses->all, decant_all_solutions_free);
}

const char *
decant_analyses_list_limit (const DecantAnalyses *analyses)
{
  return analyses->all->cut != DECANT_CUT_NONE ? decant_cut_ids[analyses->all->cut] : "solutions";
}

DecantPath *
decant_analyses_next_solution (const DecantAnalyses *analyses, DecantPath *path, guint32 number,
                               guint32 limit)
{
  g_autoptr (DecantPath) previous = path;

  if (analyses->all != NULL)
    return number < analyses->all->paths->len ? decant_path_ref (analyses->all->paths->pdata[number]) : NULL;
  if (number >= limit || analyses->first_solution == NULL)
    return NULL;
  return previous == NULL ? decant_path_ref (analyses->first_solution)
                          : decant_solutions_neighbour (analyses->solutions, previous, TRUE);
}
