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

/* A limit changes the course of a search that goes deep, so only searching again can tell. */
static gboolean
fits_to_depth (const DecantTree *tree, guint32 depth, DecantJob *job)
{
  DecantOptions options = *decant_tree_options (tree);
  g_autoptr (DecantTree) limited = NULL;

  options.n_depths = depth + 1;
  options.deadline = 0;
  options.budget = NULL;
  if (options.max_states == 0 || options.max_states > DECANT_PAGE_MAX_STEPS)
    options.max_states = DECANT_PAGE_MAX_STEPS + 1;
  limited = decant_search (decant_tree_puzzle (tree), &options, job);
  return fits (limited);
}

gboolean
decant_page_check_length (const DecantTree *tree, DecantJob *job, GError **error)
{
  guint32 fitting = 0;
  guint32 too_deep = MIN (decant_tree_result (tree)->depth + 1, DECANT_PAGE_MAX_STEPS);

  if (fits (tree))
    return TRUE;
  while (fitting + 1 < too_deep && !decant_job_is_cancelled (job))
    {
      guint32 depth = fitting + (too_deep - fitting) / 2;

      *(fits_to_depth (tree, depth, job) ? &fitting : &too_deep) = depth;
    }
  return decant_refuse (error,
                        _ ("A web page holds up to %'u steps, and this search has more. It fits with a depth "
                           "limit of %u (--max-depth %u)."),
                        DECANT_PAGE_MAX_STEPS, fitting, fitting);
}
