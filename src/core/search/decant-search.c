#include "decant-search.h"

#include "decant-chains.h"
#include "decant-run.h"

static void
measure_solution (DecantTree *tree)
{
  DecantResult *result = &tree->result;
  DecantState after = decant_tree_state (tree, result->goal);

  result->moves = decant_tree_depth (tree, result->goal);
  for (DecantNode node = result->goal; node != 0;)
    {
      DecantState before;
      DecantStep step;

      node = decant_tree_parent (tree, node);
      before = decant_tree_state (tree, node);
      step = decant_step_between (&before, &after, tree->puzzle.n_jugs);
      result->moved += step.amount;
      result->cost += decant_puzzle_cost (&tree->puzzle, step);
      after = before;
    }
}

/* Arithmetic gives the solution of breadth-first search, and so is only for searches with its tree. */
static gboolean
find_far_goal (const DecantTree *tree, DecantResult *result)
{
  DecantChains chains;
  DecantChainPlace place;

  if (!decant_tree_has_shape (tree) || decant_tree_has_repeats (tree) || tree->options.n_depths != 0
      || !decant_chains_init (&chains, &tree->puzzle) || !decant_chains_are_long (&chains)
      || !decant_chains_solve (&chains, &tree->puzzle, &place)
      || 2 * (guint64) place.moves + 1 <= DECANT_ARITHMETIC_STATES)
    return FALSE;
  result->moves = place.moves;
  result->chain = place.chain;
  decant_chains_measure (&chains, &tree->puzzle, place, &result->moved, &result->cost);
  return TRUE;
}

static void
conclude (DecantTree *tree, const DecantProof *proof, gboolean is_computed)
{
  DecantResult *result = &tree->result;

  if (result->goal == DECANT_NO_NODE && result->cut == DECANT_CUT_NONE
      && result->depth + 1 == tree->options.n_depths)
    result->cut = DECANT_CUT_DEPTH;
  if (result->goal != DECANT_NO_NODE && !is_computed)
    measure_solution (tree);
  if (result->goal != DECANT_NO_NODE || is_computed)
    result->outcome = DECANT_SOLVED;
  else if (proof == NULL
           && (result->cut != DECANT_CUT_NONE
               || !(tree->options.algorithm->promises & DECANT_PROMISE_COMPLETE)))
    result->outcome = DECANT_LIMIT;
  else if (!decant_goal_exists (&tree->puzzle.goal))
    result->outcome = DECANT_EXPLORED;
  else
    {
      result->outcome = DECANT_UNSOLVABLE;
      result->proof = proof;
    }
}

DecantOptions
decant_options_for_best (const DecantPuzzle *puzzle, DecantOptions options)
{
  return (DecantOptions){ puzzle->has_costs ? DECANT_UCS : DECANT_BFS, .max_states = options.max_states,
                          .max_memory = options.max_memory, .budget = options.budget };
}

guint32
decant_state_limit (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  gboolean ends_at_goal = decant_goal_exists (&puzzle->goal)
                          && decant_options_algorithm (options)->promises
                                 & (DECANT_PROMISE_FEWEST_MOVES | DECANT_PROMISE_LEAST_LIQUID);

  return options->max_states == 0
                 && (options->seen != DECANT_SEEN_ALL || (!ends_at_goal && decant_puzzle_is_endless (puzzle)))
             ? DECANT_ENDLESS_STATES
             : options->max_states;
}

DecantTree *
decant_search (const DecantPuzzle *puzzle, const DecantOptions *options, DecantJob *job)
{
  g_return_val_if_fail (puzzle->n_jugs >= 1 && puzzle->n_jugs <= DECANT_MAX_JUGS && puzzle->goal.kind != NULL,
                        NULL);

  return decant_search_within (puzzle, options, options, job);
}

DecantTree *
decant_search_within (const DecantPuzzle *puzzle, const DecantOptions *options, const DecantOptions *limits,
                      DecantJob *job)
{
  const DecantProof *proof = decant_prove_unsolvable (puzzle);
  DecantTree *tree = decant_tree_new (puzzle, decant_options_algorithm (options), options);
  g_autoptr (DecantBudget) budget =
      decant_budget_new_for_search (decant_tree_budget (tree), limits->max_memory);
  guint32 own_limit = decant_state_limit (puzzle, &tree->options);
  DecantRun run = { tree, job, budget, own_limit != 0 ? own_limit : DECANT_MAX_STATES, limits->deadline };
  gboolean is_computed = proof == NULL && find_far_goal (tree, &tree->result);

  run.may_overflow = !decant_puzzle_obeys (puzzle, DECANT_RULE_BRIMS);
  if (limits->max_states != 0)
    run.max_states = MIN (run.max_states, limits->max_states);
  if (proof != NULL || (is_computed && own_limit == 0))
    run.max_states = MIN (run.max_states, DECANT_PROVED_STATES);

  tree->options.algorithm->run (&run);
  decant_ancestry_clear (&run.ancestry);

  /* Tighter @limits are not the person's, so only the proof or the arithmetic is left to explain them. */
  if ((proof != NULL || is_computed)
      && ((tree->result.cut == DECANT_CUT_STATES && run.max_states != own_limit)
          || (tree->result.cut == DECANT_CUT_TIME && options->deadline == 0)))
    tree->result.cut = DECANT_CUT_PROVED;
  tree->result.generated += tree->keys.count;
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (!decant_puzzle_has_brim (puzzle, jug) && decant_puzzle_is_endless (puzzle))
      tree->puzzle.highest_seen = MAX (tree->puzzle.highest_seen, decant_keys_highest (&tree->keys, jug));
  conclude (tree, proof, is_computed);
  return tree;
}
