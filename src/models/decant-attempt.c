#include "decant-attempt.h"

#include "decant-search.h"

#define INSTANT_TIME (G_TIME_SPAN_SECOND / 2)

gpointer
decant_attempt_run (gpointer input, DecantJob *job, GError **error)
{
  const DecantAttempt *attempt = input;
  DecantOptions options = attempt->options;
  guint32 own_limit = decant_state_limit (&attempt->puzzle, &options);
  g_autoptr (DecantTree) tree = NULL;
  const DecantResult *result = NULL;
  DecantAttemptResult *answer = NULL;

  if (attempt->is_trial)
    {
      options.max_states = MIN (own_limit != 0 ? own_limit : DECANT_MAX_STATES, DECANT_INSTANT_STATES);
      options.deadline = g_get_monotonic_time () + INSTANT_TIME;
    }
  tree = decant_search_within (&attempt->puzzle, &attempt->options, &options, job);
  result = decant_tree_result (tree);
  if (attempt->is_trial && decant_result_is_computed (result) && own_limit > options.max_states)
    return NULL;
  if (result->outcome == DECANT_LIMIT
      && (result->cut == DECANT_CUT_TIME
          || (result->cut == DECANT_CUT_STATES && options.max_states != own_limit && attempt->is_trial)))
    return NULL;

  answer = g_new0 (DecantAttemptResult, 1);
  answer->solution = decant_path_new_solution (tree);
  answer->tree = g_steal_pointer (&tree);
  return answer;
}

void
decant_attempt_result_free (gpointer data)
{
  DecantAttemptResult *answer = data;

  g_clear_pointer (&answer->tree, decant_tree_unref);
  g_clear_pointer (&answer->solution, decant_path_unref);
  g_free (answer);
}
