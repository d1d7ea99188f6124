#include "decant-search.h"

#include "decant-proof.h"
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

      node = decant_tree_parent (tree, node);
      before = decant_tree_state (tree, node);
      result->moved += decant_step_between (&before, &after, tree->puzzle.n_jugs).amount;
      after = before;
    }
}

static void
conclude (DecantTree *tree, DecantProof proof)
{
  DecantResult *result = &tree->result;

  if (result->goal != DECANT_NO_NODE)
    {
      result->outcome = DECANT_SOLVED;
      measure_solution (tree);
    }
  else if (proof == DECANT_PROOF_NONE && result->cut != DECANT_CUT_NONE)
    result->outcome = DECANT_LIMIT;
  else if (tree->puzzle.goal.kind == DECANT_GOAL_NONE)
    result->outcome = DECANT_EXPLORED;
  else
    {
      result->outcome = DECANT_UNSOLVABLE;
      result->proof = proof != DECANT_PROOF_NONE ? proof : DECANT_PROOF_EXHAUSTED;
    }
}

DecantTree *
decant_search (const DecantPuzzle *puzzle, const DecantOptions *options, DecantJob *job)
{
  return decant_search_within (puzzle, options, options, job);
}

DecantTree *
decant_search_within (const DecantPuzzle *puzzle, const DecantOptions *options, const DecantOptions *limits,
                      DecantJob *job)
{
  DecantProof proof = decant_prove_unsolvable (puzzle);
  DecantRun run = { .job = job,
                    .budget.limit = limits->max_memory,
                    .max_states = limits->max_states,
                    .deadline = limits->deadline };

  if (run.max_states == 0)
    run.max_states = DECANT_MAX_STATES;
  if (proof != DECANT_PROOF_NONE)
    run.max_states = MIN (run.max_states, DECANT_PROVED_STATES);
  run.tree = decant_tree_new (puzzle, options, &run.budget);

  if (decant_replay_is_depth_first (run.tree))
    decant_run_depth_first (&run);
  else if (decant_replay_is_best_first (run.tree))
    decant_run_best_first (&run);
  else
    decant_run_breadth_first (&run);

  run.tree->result.generated += run.tree->keys.count;
  conclude (run.tree, proof);
  return run.tree;
}
