/* Iterative deepening. A round enters each state once, by its first shortest path, so the tree is that of
 * breadth-first search. The rounds are not run: what they would count is a sum over the depths. */
#include "decant-frontier.h"
#include "decant-run.h"

static void
count_whole_rounds (DecantTree *tree, guint32 n_rounds)
{
  for (guint32 limit = 0; limit < n_rounds; limit++)
    {
      tree->result.generated += decant_tree_depth_start (tree, limit + 1);
      tree->result.expanded += decant_tree_depth_start (tree, limit);
    }
}

/* At each depth, the round has entered the nodes up to the one on the way to @last. */
static void
count_last_round (DecantTree *tree, DecantNode last)
{
  for (guint32 depth = tree->result.depth; last != DECANT_NO_NODE;
       last = decant_tree_parent (tree, last), depth--)
    {
      guint32 entered = last + 1 - decant_tree_depth_start (tree, depth);

      tree->result.generated += entered;
      tree->result.expanded += depth < tree->result.depth ? entered : 0;
    }
}

void
decant_run_deepening (DecantRun *run)
{
  DecantTree *tree = run->tree;
  DecantResult *result = &tree->result;
  DecantGoalTest goal_test = tree->options.goal_test;
  guint32 last_limit = 0;

  if (decant_tree_has_repeats (tree))
    {
      decant_run_rounds_afresh (run);
      return;
    }
  tree->frontier = &decant_frontier_queue;
  tree->options.goal_test = DECANT_TEST_ON_GENERATE;
  decant_run_breadth_first (run);
  tree->options.goal_test = goal_test;
  tree->frontier = &decant_frontier_rounds;

  result->expanded = 0;
  result->largest_frontier = result->depth + 1;
  if (result->goal == DECANT_NO_NODE && result->cut == DECANT_CUT_NONE)
    {
      last_limit = MIN (result->depth + 1, tree->depth_limit);
      count_whole_rounds (tree, last_limit + 1);
      tree->end = (DecantMoment){ 0, DECANT_STEP_LEAVE, last_limit };
    }
  else
    {
      count_whole_rounds (tree, result->depth);
      count_last_round (tree, tree->keys.count - 1);
      tree->end = (DecantMoment){ tree->keys.count - 1, DECANT_STEP_TAKE, result->depth };
    }

  /* Until the search is concluded, only the repeats are counted. */
  result->generated -= tree->keys.count;
}
