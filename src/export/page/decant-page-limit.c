#include "decant-page-limit.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-replay.h"
#include "decant-search.h"

static gboolean
fits (const DecantTree *tree)
{
  DecantMoment moment = DECANT_FIRST_MOMENT;
  guint n_steps = 1;

  if (decant_tree_count (tree) > DECANT_PAGE_MAX_STEPS)
    return FALSE;
  while (n_steps <= DECANT_PAGE_MAX_STEPS && decant_replay_step (tree, &moment, TRUE))
    n_steps++;
  return n_steps <= DECANT_PAGE_MAX_STEPS;
}

static DecantTree *
search_again (const DecantTree *tree, guint32 n_depths, guint32 max_states, DecantJob *job)
{
  DecantOptions options = *decant_tree_options (tree);

  options.n_depths = n_depths;
  options.deadline = 0;
  options.budget = NULL;
  if (options.max_states == 0 || options.max_states > max_states)
    options.max_states = max_states;
  return decant_search (decant_tree_puzzle (tree), &options, job);
}

/* Returns NULL if the loop comes too late for a page. */
static DecantTree *
cut_after_loop (const DecantTree *tree, DecantJob *job)
{
  for (guint32 count = decant_tree_result (tree)->loop.again + 1; count <= DECANT_PAGE_MAX_STEPS; count++)
    {
      g_autoptr (DecantTree) cut = search_again (tree, decant_tree_options (tree)->n_depths, count, job);

      if (decant_tree_result (cut)->loop.again != 0)
        return fits (cut) ? g_steal_pointer (&cut) : NULL;
    }
  return NULL;
}

/* A limit changes the course of a search that goes deep, so only searching again can tell. */
static guint32
find_fitting_depth (const DecantTree *tree, DecantJob *job)
{
  guint32 fitting = 0;
  guint32 too_deep = MIN (decant_tree_result (tree)->depth + 1, DECANT_PAGE_MAX_STEPS);

  while (fitting + 1 < too_deep && !decant_job_is_cancelled (job))
    {
      guint32 depth = fitting + (too_deep - fitting) / 2;
      g_autoptr (DecantTree) limited = search_again (tree, depth + 1, DECANT_PAGE_MAX_STEPS + 1, job);

      *(fits (limited) ? &fitting : &too_deep) = depth;
    }
  return fitting;
}

DecantTree *
decant_page_choose_search (DecantTree *tree, DecantJob *job, GError **error)
{
  DecantTree *cut = NULL;
  guint32 depth = 0;

  if (fits (tree))
    return decant_tree_ref (tree);
  cut = decant_tree_result (tree)->loop.again != 0 ? cut_after_loop (tree, job) : NULL;
  if (cut != NULL)
    return cut;

  depth = find_fitting_depth (tree, job);
  decant_refuse (error,
                 _ ("A web page holds up to %'u steps, and this search has more. It fits with a depth "
                    "limit of %u (--max-depth %u)."),
                 DECANT_PAGE_MAX_STEPS, depth, depth);
  return NULL;
}
