/* Depth-first search and iterative deepening. The links to parents are the stack. */
#include "decant-run.h"
#include "decant-search.h"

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
  guint64 tries;
} Walk;

static Progress
enter (Walk *walk, DecantNode node, const DecantState *state)
{
  DecantTree *tree = walk->run->tree;
  guint32 depth = decant_tree_link (tree, node)->depth;

  walk->at.node = node;
  walk->at.step = DECANT_STEP_TAKE;
  walk->state = *state;
  tree->end = walk->at;
  tree->result.largest_frontier = MAX (tree->result.largest_frontier, depth + 1);
  if (decant_goal_is_met (&tree->puzzle.goal, state))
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
static Progress
try_next_move (Walk *walk)
{
  DecantRun *run = walk->run;
  DecantTree *tree = run->tree;
  DecantState state = walk->state;
  guint32 count = tree->keys.count;
  DecantNode node = DECANT_NO_NODE;

  if (++walk->tries % 4096 == 0 && !decant_run_poll (run, tree->result.largest_frontier - 1))
    return WALK_ENDED;
  if (decant_move_apply (tree->puzzle.moves.move[walk->at.step++], &tree->puzzle.capacities, &state) == 0)
    return WALK_ON;
  if (!decant_run_reach (run, &walk->visited, walk->at.node, &state, &node))
    return WALK_ENDED;
  if (decant_tree_link (tree, node)->parent != walk->at.node)
    return WALK_ON;

  tree->result.generated += node < count;
  return enter (walk, node, &state);
}

static Progress
walk_tree (Walk *walk)
{
  const DecantPuzzle *puzzle = &walk->run->tree->puzzle;
  Progress progress = enter (walk, 0, &puzzle->start);

  while (progress == WALK_ON)
    progress = walk->at.step < (gint32) puzzle->moves.count ? try_next_move (walk) : back_up (walk);
  if (progress == WALK_FINISHED)
    walk->run->tree->end = (DecantMoment){ 0, DECANT_STEP_LEAVE, walk->at.depth_limit };
  return progress;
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
      if (walk_tree (walk) == WALK_ENDED || tree->keys.count == count)
        return;
      if (tree->result.generated * tree->puzzle.moves.count > DECANT_MAX_REPEATS)
        {
          decant_run_cut (walk->run, DECANT_CUT_REPEATS);
          return;
        }
    }
}

void
decant_run_depth_first (DecantRun *run)
{
  Walk walk = { .run = run, .depth_limit = G_MAXUINT32 };

  if (run->tree->options.algorithm == DECANT_IDDFS)
    deepen (&walk);
  else
    walk_tree (&walk);
  decant_buffer_release (&walk.visited.entries, &run->budget);
  decant_tree_finish (run->tree);
}
