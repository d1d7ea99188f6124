#include "decant-solving.h"

#include "decant-search.h"

#define INSTANT_TIME (G_TIME_SPAN_SECOND / 2)

gpointer
decant_solving_run (gpointer input, DecantJob *job, GError **error)
{
  const DecantSolving *solving = input;
  DecantOptions options = solving->options;
  guint32 own_limit = decant_state_limit (&solving->puzzle, &options);
  g_autoptr (DecantTree) tree = NULL;
  const DecantResult *result = NULL;
  DecantSolved *answer = NULL;

  if (solving->is_trial)
    {
      options.max_states = MIN (own_limit != 0 ? own_limit : DECANT_MAX_STATES, DECANT_INSTANT_STATES);
      options.deadline = g_get_monotonic_time () + INSTANT_TIME;
    }
  tree = decant_search_within (&solving->puzzle, &solving->options, &options, job);
  result = decant_tree_result (tree);
  if (solving->is_trial && decant_result_is_computed (result) && own_limit > options.max_states)
    return NULL;
  if (result->outcome == DECANT_LIMIT
      && (result->cut == DECANT_CUT_TIME
          || (result->cut == DECANT_CUT_STATES && options.max_states != own_limit && solving->is_trial)))
    return NULL;

  answer = g_new0 (DecantSolved, 1);
  answer->solution = decant_path_new_solution (tree);
  answer->tree = g_steal_pointer (&tree);
  return answer;
}

void
decant_solved_free (gpointer data)
{
  DecantSolved *answer = data;

  g_clear_pointer (&answer->tree, decant_tree_unref);
  g_clear_pointer (&answer->solution, decant_path_unref);
  g_free (answer);
}
