#include "decant-path.h"

#include "decant-costs.h"

DecantPath *
decant_path_new (DecantTree *tree, guint32 n_moves)
{
  g_autoptr (DecantPath) path = g_atomic_rc_box_new0 (DecantPath);

  path->tree = decant_tree_ref (tree);
  path->n_steps = path->n_moves = n_moves;
  if (!decant_buffer_reserve (&path->memory, (n_moves + (gsize) 1) * sizeof (DecantNode),
                              decant_tree_budget (tree)))
    return NULL;
  path->nodes = path->memory.data;
  return g_steal_pointer (&path);
}

void
decant_path_measure (DecantPath *path)
{
  for (guint32 moves = 1; moves <= path->n_moves; moves++)
    {
      DecantStep step = decant_path_step (path, moves);

      path->moved += step.amount;
      path->cost += decant_puzzle_cost (decant_tree_puzzle (path->tree), step);
    }
}

DecantPath *
decant_path_new_at (DecantTree *tree, DecantMoment moment, DecantNode node)
{
  /* A parent has been taken, so the way to it is final. */
  DecantNode above = decant_replay_parent (tree, moment, node);
  DecantPath *path = decant_path_new (tree, node == 0 ? 0 : decant_tree_depth (tree, above) + 1);

  if (path == NULL)
    return NULL;
  path->end = decant_tree_state (tree, node);
  path->nodes[path->n_moves] = node;
  if (node == decant_tree_result (tree)->goal)
    {
      path->moved = decant_tree_result (tree)->moved;
      path->cost = decant_tree_result (tree)->cost;
    }
  for (guint32 depth = path->n_moves; depth > 1; above = decant_tree_parent (tree, above))
    path->nodes[--depth] = above;
  return path;
}

DecantPath *
decant_path_new_to (DecantTree *tree, DecantNode node)
{
  return decant_path_new_at (tree, decant_replay_end (tree), node);
}

DecantPath *
decant_path_new_computed (DecantTree *tree, guint chain)
{
  const DecantResult *result = decant_tree_result (tree);
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantNode last = DECANT_NO_NODE;
  DecantPath *path = NULL;
  DecantChains chains;

  decant_chains_init (&chains, puzzle);
  for (DecantChainPlace place = { chain, result->depth }; last == DECANT_NO_NODE; place.moves--)
    last = decant_tree_find (tree, (DecantState[]){ decant_chains_state (&chains, puzzle, place) });
  path = decant_path_new_to (tree, last);
  if (path == NULL)
    return NULL;
  path->chains = chains;
  path->chain = chain;
  path->n_steps = result->moves;
  decant_chains_measure (&chains, puzzle, (DecantChainPlace){ chain, result->moves }, &path->moved,
                         &path->cost);
  return path;
}

DecantPath *
decant_path_new_solution (DecantTree *tree)
{
  const DecantResult *result = decant_tree_result (tree);

  if (result->outcome != DECANT_SOLVED)
    return NULL;
  return decant_result_is_computed (result) ? decant_path_new_computed (tree, result->chain)
                                            : decant_path_new_to (tree, result->goal);
}

DecantPath *
decant_path_ref (DecantPath *path)
{
  return g_atomic_rc_box_acquire (path);
}

static void
clear_path (gpointer data)
{
  DecantPath *path = data;

  decant_tree_unref (path->tree);
  decant_buffer_clear (&path->memory);
}

void
decant_path_unref (DecantPath *path)
{
  g_atomic_rc_box_release_full (path, clear_path);
}

DecantState
decant_path_state (const DecantPath *path, guint32 moves)
{
  if (moves > path->n_moves)
    return decant_chains_state (&path->chains, decant_tree_puzzle (path->tree),
                                (DecantChainPlace){ path->chain, moves });
  return moves == path->n_moves ? path->end : decant_tree_state (path->tree, path->nodes[moves]);
}

DecantStep
decant_path_step (const DecantPath *path, guint32 moves)
{
  DecantState before = decant_path_state (path, moves - 1);
  DecantState after = decant_path_state (path, moves);

  return decant_step_between (&before, &after, decant_tree_puzzle (path->tree)->n_jugs);
}

void
decant_path_set (DecantPath **held, DecantPath *path)
{
  if (path != NULL)
    decant_path_ref (path);
  g_clear_pointer (held, decant_path_unref);
  *held = path;
}
