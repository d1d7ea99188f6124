/* Depth-first search and iterative deepening. The links to parents are the stack. */
#include "decant-frontier.h"
#include "decant-run.h"

/* Iterative deepening gives up after trying this many moves again. */
#define MAX_REPEATS 200000000

typedef enum
{
  WALK_ON,
  WALK_FINISHED,
  WALK_ENDED
} Progress;

typedef struct
{
  DecantRun *run;
  DecantTable visited;
  DecantMoment at;
  DecantState state;
  guint32 depth_limit;
  guint64 n_visits;
  DecantChild children[DECANT_MAX_MOVES];
} Walk;

static Progress
enter (Walk *walk, DecantNode node)
{
  DecantTree *tree = walk->run->tree;
  guint32 depth = decant_tree_link (tree, node)->depth;

  walk->at.node = node;
  walk->at.step = DECANT_STEP_TAKE;
  walk->state = decant_tree_state (tree, node);
  tree->end = walk->at;
  decant_run_watch_for_loop (walk->run, node);
  tree->result.largest_frontier = MAX (tree->result.largest_frontier, depth + 1);
  if (decant_goal_is_met (&tree->puzzle.goal, &walk->state))
    {
      tree->result.goal = node;
      return WALK_ENDED;
    }
  if (depth < walk->depth_limit)
    tree->result.expanded++;
  else
    walk->at.step = DECANT_STEP_LEAVE;
  return WALK_ON;
}

static Progress
back_up (Walk *walk)
{
  DecantTree *tree = walk->run->tree;
  DecantState child = walk->state;

  if (walk->at.node == 0)
    return WALK_FINISHED;
  walk->at.node = decant_tree_link (tree, walk->at.node)->parent;
  walk->state = decant_tree_state (tree, walk->at.node);
  walk->at.step = (gint32) decant_moves_place (
      &tree->puzzle.moves, decant_step_between (&walk->state, &child, tree->puzzle.n_jugs).move);
  return WALK_ON;
}

/* Later rounds keep the visited set, and enter a known state only from its parent. That is the
 * first of its shortest paths, so a round costs one visit a state and misses nothing. */
static gboolean
is_known_child (const Walk *walk, DecantNode node)
{
  const DecantTree *tree = walk->run->tree;

  return tree->frontier->has_rounds && node > walk->at.node
         && decant_tree_link (tree, node)->parent == walk->at.node;
}

/* Enters the node's next child, or backs up if there is none. */
static Progress
go_on (Walk *walk)
{
  DecantRun *run = walk->run;
  DecantTree *tree = run->tree;
  guint32 count = tree->keys.count;
  guint n_children = 0;

  if (++walk->n_visits % 256 == 0 && !decant_run_poll (run, tree->result.largest_frontier - 1))
    return WALK_ENDED;
  n_children = decant_run_list_children (run, &walk->visited, &walk->state, walk->at.step, walk->children);
  for (const DecantChild *child = walk->children; child < walk->children + n_children; child++)
    {
      DecantNode node = DECANT_NO_NODE;

      if (!decant_run_reach (run, &walk->visited, walk->at.node, child, &node))
        return WALK_ENDED;
      if (node == count || is_known_child (walk, node))
        {
          tree->result.generated += node < count;
          return enter (walk, node);
        }
    }
  return back_up (walk);
}

static Progress
walk_tree (Walk *walk)
{
  const DecantPuzzle *puzzle = &walk->run->tree->puzzle;
  Progress progress = enter (walk, 0);

  while (progress == WALK_ON)
    progress = walk->at.step < (gint32) puzzle->moves.count ? go_on (walk) : back_up (walk);
  if (progress == WALK_FINISHED)
    walk->run->tree->end = (DecantMoment){ 0, DECANT_STEP_LEAVE, walk->at.depth_limit };
  return progress;
}

static gboolean
may_go_deeper (Walk *walk)
{
  const DecantTree *tree = walk->run->tree;

  return walk->depth_limit + 1 != tree->options.n_depths
         && (tree->result.generated * tree->puzzle.moves.count <= MAX_REPEATS
             || decant_run_cut (walk->run, DECANT_CUT_REPEATS));
}

static void
deepen (Walk *walk)
{
  DecantTree *tree = walk->run->tree;

  for (walk->depth_limit = 0;; walk->depth_limit++)
    {
      guint32 count = walk->depth_limit > 0 ? tree->keys.count : 0;

      walk->at.depth_limit = walk->depth_limit;
      tree->result.generated += walk->depth_limit > 0;
      if (walk_tree (walk) == WALK_ENDED || tree->keys.count == count || !may_go_deeper (walk))
        return;
    }
}

/* With no memory of states, a round owes nothing to the one before, and is a tree of its own. */
static void
deepen_afresh (Walk *walk)
{
  DecantTree *tree = walk->run->tree;

  tree->frontier = &decant_frontier_stack;
  for (walk->depth_limit = 0;; walk->depth_limit++)
    {
      tree->depth_limit = walk->depth_limit;
      if (walk_tree (walk) == WALK_ENDED || tree->result.largest_frontier <= walk->depth_limit
          || !may_go_deeper (walk))
        return;
      tree->result.generated += tree->keys.count;
      tree->keys.count = 1;
      decant_ancestry_clear (&walk->run->ancestry);
    }
}

void
decant_run_depth_first (DecantRun *run)
{
  Walk walk = { .run = run, .depth_limit = run->tree->depth_limit };

  walk_tree (&walk);
  decant_buffer_clear (&walk.visited.entries);
  decant_tree_finish (run->tree);
}

void
decant_run_deepening (DecantRun *run)
{
  Walk walk = { .run = run };

  (decant_tree_has_repeats (run->tree) ? deepen_afresh : deepen) (&walk);
  decant_buffer_clear (&walk.visited.entries);
  decant_tree_finish (run->tree);
}
