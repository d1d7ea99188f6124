#include "decant-branches.h"

guint
decant_branches_list (const DecantCensus *census, DecantNode node, gboolean with_skipped,
                      DecantBranch *branches)
{
  const DecantTree *tree = decant_census_tree (census);
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantMoment moment = decant_census_moment (census);
  DecantState state = decant_tree_state (tree, node);
  DecantNode children[DECANT_MAX_MOVES];
  DecantNode by_place[DECANT_MAX_MOVES + 1] = { 0 };
  guint count = 0;

  for (guint i = decant_census_children (census, node, children); i-- > 0;)
    {
      DecantState child = decant_tree_state (tree, children[i]);
      DecantMove move = decant_step_between (&state, &child, puzzle->n_jugs).move;

      by_place[decant_moves_place (&puzzle->moves, move)] = children[i];
    }

  with_skipped = with_skipped && decant_replay_was_taken (tree, moment, node);
  for (guint place = 1; place <= puzzle->moves.count; place++)
    {
      DecantMove move = puzzle->moves.move[place - 1];

      if (by_place[place] != 0)
        branches[count++] = (DecantBranch){ move, by_place[place] };
      else if (with_skipped && decant_puzzle_amount (puzzle, move, &state) > 0
               && decant_replay_was_tried (tree, moment, node, place))
        branches[count++] = (DecantBranch){ move, DECANT_NO_NODE, TRUE };
    }
  return count;
}

DecantState
decant_branch_state (const DecantTree *tree, DecantNode parent, DecantMove move)
{
  DecantState state = decant_tree_state (tree, parent);

  decant_puzzle_apply (decant_tree_puzzle (tree), move, &state);
  return state;
}

static DecantNode
find_original (const DecantTree *tree, DecantNode parent, DecantMove move)
{
  DecantState state = decant_branch_state (tree, parent, move);

  return decant_tree_find_repeated (tree, parent, &state);
}

DecantOriginals *
decant_originals_find (const DecantTree *tree, DecantNode parent, DecantJob *job)
{
  g_autofree DecantOriginals *originals = g_new (DecantOriginals, 1);
  DecantMove moves[DECANT_MAX_MOVES];

  originals->parent = parent;
  for (guint place = 0; place <= DECANT_MAX_MOVES; place++)
    originals->nodes[place] = DECANT_NO_NODE;
  for (guint i = decant_replay_duplicates (tree, parent, moves); i-- > 0;)
    {
      if (decant_job_is_cancelled (job))
        return NULL;
      originals->nodes[decant_moves_place (&decant_tree_puzzle (tree)->moves, moves[i])] =
          find_original (tree, parent, moves[i]);
    }
  return g_steal_pointer (&originals);
}

DecantNode
decant_branch_original (const DecantTree *tree, DecantNode parent, DecantMove move,
                        const DecantOriginals *known)
{
  if (known != NULL && known->parent == parent)
    return known->nodes[decant_moves_place (&decant_tree_puzzle (tree)->moves, move)];
  return decant_tree_count (tree) <= DECANT_QUICK_CENSUS ? find_original (tree, parent, move)
                                                         : DECANT_NO_NODE;
}
