/* Depth-first search. The links are the stack: while a node is on it, its link holds what it has left to try.
 */
#include "decant-frontier.h"
#include "decant-walker.h"

/* Iterative deepening that forgets states gives up after trying this many moves again. */
#define MAX_REPEATS 200000000

#define POLL_STEPS 4096

/* What a node has left to try: the moves that were unseen when it last looked, if the puzzle has just one
 * group of them, and otherwise how many moves there are. 0 is none. */
typedef guint32 Untried;

/* Takes in hand the first unseen child of @node, and adds it. Returns FALSE if there is none, or the search
 * is cut. */
static inline gboolean
add_next_child (DecantWalker *walker, DecantNode node, Untried *untried)
{
  gboolean is_one_group = walker->n_moves <= DECANT_GROUP;

  while (*untried != 0)
    {
      guint first = is_one_group ? 0 : walker->n_moves - *untried;
      guint group = first / DECANT_GROUP;
      guint moves = decant_walker_sift (walker, node, group,
                                        is_one_group ? *untried
                                                     : decant_walker_whole_group (walker, group)
                                                           & G_MAXUINT << first % DECANT_GROUP);
      guint lane = moves != 0 ? __builtin_ctz (moves) : DECANT_GROUP - 1;
      guint index = group * DECANT_GROUP + lane;

      *untried = is_one_group ? moves & (moves - 1) : walker->n_moves - MIN (index + 1, walker->n_moves);
      if (moves == 0)
        continue;
      decant_walker_shift (walker, walker->moves[index].move,
                           decant_walker_amount (walker, &walker->moves[index]));
      return decant_walker_add (walker, lane);
    }
  return FALSE;
}

/* @node is in hand. */
static inline Untried
enter (DecantWalker *walker, DecantNode node, guint32 depth)
{
  DecantTree *tree = walker->tree;

  tree->result.largest_frontier = MAX (tree->result.largest_frontier, depth + 1);
  if (tree->options.seen == DECANT_SEEN_NONE)
    decant_run_watch_for_loop (walker->run, node);
  if (decant_walker_meets_goal (walker))
    tree->result.goal = node;
  else if (depth < tree->depth_limit)
    {
      tree->result.expanded++;
      return walker->n_moves <= DECANT_GROUP ? decant_walker_whole_group (walker, 0) : walker->n_moves;
    }
  return 0;
}

/* Returns the node on top of the stack, or DECANT_NO_NODE if the walk came to its end. */
static DecantNode
walk (DecantWalker *walker)
{
  DecantTree *tree = walker->tree;
  DecantNode node = 0;
  guint32 depth = 0;
  Untried untried = enter (walker, 0, 0);

  for (guint n_steps = 1; tree->result.goal == DECANT_NO_NODE; n_steps++)
    {
      DecantNode child = tree->keys.count;
      DecantLink *links = NULL;

      if (!decant_walker_reserve (walker)
          || (n_steps % POLL_STEPS == 0 && !decant_run_poll (walker->run, tree->result.largest_frontier - 1)))
        break;
      links = tree->links.data;
      if (add_next_child (walker, node, &untried))
        {
          links[child - 1].other = node;
          links[node].other = untried;
          links[child].depth = ++depth;
          untried = enter (walker, node = child, depth);
          continue;
        }
      if (tree->result.cut != DECANT_CUT_NONE)
        break;
      do
        {
          links[node].other = child;
          if (depth-- == 0)
            return DECANT_NO_NODE;
          node = decant_preorder_parent (links, node);
        }
      while ((untried = links[node].other) == 0);
      decant_walker_load (walker, node);
    }
  return node;
}

/* Returns whether the walk came to its end. */
static gboolean
search_once (DecantRun *run)
{
  DecantTree *tree = run->tree;
  DecantVisited visited;
  DecantWalker walker;
  DecantNode top = 0;

  decant_visited_init (&visited, run);
  decant_walker_init (&walker, run, &visited);
  top = walk (&walker);
  tree->end = top == DECANT_NO_NODE ? (DecantMoment){ 0, DECANT_STEP_LEAVE, 0 }
                                    : (DecantMoment){ tree->keys.count - 1, DECANT_STEP_TAKE, 0 };
  for (DecantNode node = top; node != DECANT_NO_NODE; node = decant_tree_linked_parent (tree, node))
    decant_tree_link (tree, node)->other = tree->keys.count;
  decant_walker_clear (&walker);
  decant_visited_clear (&visited);
  return top == DECANT_NO_NODE;
}

void
decant_run_depth_first (DecantRun *run)
{
  search_once (run);
  decant_tree_finish (run->tree);
}

void
decant_run_rounds_afresh (DecantRun *run)
{
  DecantTree *tree = run->tree;

  tree->frontier = &decant_frontier_stack;
  for (tree->depth_limit = 0; search_once (run) && tree->result.largest_frontier > tree->depth_limit
                              && tree->depth_limit + 1 != tree->options.n_depths
                              && (tree->result.generated * tree->puzzle.moves.count <= MAX_REPEATS
                                  || decant_run_cut (run, DECANT_CUT_REPEATS));
       tree->depth_limit++)
    {
      tree->result.generated += tree->keys.count;
      tree->keys.count = 1;
      decant_ancestry_clear (&run->ancestry);
    }
  decant_tree_finish (tree);
}
