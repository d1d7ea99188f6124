/* The searches that take a node from an OPEN list and try all its moves: by priority, or from a stack. */
#include "decant-buckets.h"
#include "decant-frontier.h"
#include "decant-walker.h"

#define POLL_TURNS 1024

typedef struct
{
  DecantWalker walker;
  DecantTree *tree;
  DecantVisited visited;
  DecantBuckets queue;  /* an improved node is pushed again; its old entry is skipped when it comes up */
  DecantBuffer settled; /* a bit for each node that was taken */
  DecantBuffer stack;
  gsize height;
  gboolean pushes;
  gboolean estimates;
} Search;

/* Makes room for all that one group of moves can add. */
static inline gboolean
reserve (Search *search)
{
  DecantTree *tree = search->tree;
  DecantBudget *budget = search->walker.run->budget;
  gsize n_improvements = tree->n_improvements + (gsize) DECANT_GROUP;

  if (!decant_walker_reserve (&search->walker))
    return FALSE;
  if (search->pushes)
    return decant_buffer_reserve (&search->stack, (search->height + DECANT_MAX_MOVES) * sizeof (DecantNode),
                                  budget)
           || decant_run_cut (search->walker.run, DECANT_CUT_MEMORY);
  return (decant_buckets_reserve (&search->queue, DECANT_GROUP, budget)
          && decant_buffer_reserve (&search->settled, (tree->keys.count + DECANT_GROUP) / 8 + 1, budget)
          && n_improvements < DECANT_IMPROVED
          && decant_buffer_reserve (&tree->improvements, n_improvements * sizeof (DecantImprovement), budget))
         || decant_run_cut (search->walker.run, DECANT_CUT_MEMORY);
}

/* Queues @node, which is in hand. */
static inline void
enqueue (Search *search, DecantNode node, guint64 cost)
{
  DecantTree *tree = search->tree;

  if (decant_tree_keeps_costs (tree))
    {
      ((guint32 *) tree->costs[0].data)[node] = cost;
      tree->has_high_costs |= cost > G_MAXUINT32;
      if (tree->has_high_costs)
        ((guint32 *) tree->costs[1].data)[node] = cost >> 32;
    }
  decant_buckets_push (&search->queue,
                       search->estimates ? decant_tree_priority (
                           tree, cost, (DecantState[]){ decant_walker_state (&search->walker) })
                                         : cost,
                       node);
}

static inline void
improve (DecantTree *tree, DecantNode node, DecantNode parent, guint32 depth)
{
  DecantLink *link = decant_tree_link (tree, node);

  ((DecantImprovement *) tree->improvements.data)[tree->n_improvements] =
      (DecantImprovement){ node, parent, link->other };
  *link = (DecantLink){ DECANT_IMPROVED | tree->n_improvements++, depth };
}

/* Adds the state in hand as a child of @parent. */
static inline gboolean
add_child (Search *search, guint lane, DecantNode parent, guint32 depth)
{
  DecantTree *tree = search->tree;
  DecantNode node = tree->keys.count;
  guint32 turn = tree->n_turns - 1;

  if (!decant_walker_add (&search->walker, lane))
    return FALSE;
  *decant_tree_link (tree, node) = (DecantLink){ parent, depth };
  decant_shape_link ((DecantLinker[]){ decant_shape_linker (&tree->shape, node, turn) }, node, turn);
  return TRUE;
}

static inline guint32
step_cost (const Search *search, const DecantWalkerMove *chosen, guint32 amount)
{
  return decant_tree_step_cost (search->tree,
                                (DecantStep){ chosen->move, amount * search->tree->keys.packing.unit });
}

/* Keeps the moves that give a new state or a better way. Without branches, so that the waits for memory
 * overlap. */
static inline guint
keep_better (Search *search, guint64 base, guint group, guint moves, DecantNode nodes[DECANT_GROUP])
{
  DecantWalker *walker = &search->walker;
  guint better = 0;

  decant_walker_find (walker, group, moves, nodes);
  DECANT_FOR_EACH_LANE (lane, moves)
    {
      const DecantWalkerMove *chosen = &walker->moves[group * DECANT_GROUP + lane];
      guint is_new = nodes[lane] == DECANT_NO_NODE;

      better |= (is_new
                 | (base + step_cost (search, chosen, decant_walker_amount (walker, chosen))
                    < decant_tree_cost (search->tree, nodes[lane] + is_new)))
                << lane;
    }
  return better;
}

/* Returns the place of the move at which the search was cut, or 0. */
static inline guint
try_group (Search *search, DecantNode parent, guint group)
{
  DecantWalker *walker = &search->walker;
  DecantTree *tree = search->tree;
  guint32 depth = decant_tree_link (tree, parent)->depth + 1;
  guint64 base = decant_tree_cost (tree, parent);
  guint moves = decant_walker_sift (walker, parent, group, decant_walker_whole_group (walker, group));
  DecantNode nodes[DECANT_GROUP];

  if (search->visited.needs_nodes)
    moves = keep_better (search, base, group, moves, nodes);
  DECANT_FOR_EACH_LANE (lane, moves)
    {
      const DecantWalkerMove *chosen = &walker->moves[group * DECANT_GROUP + lane];
      guint32 amount = decant_walker_amount (walker, chosen);

      DecantNode node = search->visited.needs_nodes ? nodes[lane] : DECANT_NO_NODE;

      decant_walker_shift (walker, chosen->move, amount);
      if (node != DECANT_NO_NODE)
        improve (tree, node, parent, depth);
      else if (!add_child (search, lane, parent, depth))
        return chosen->place;
      if (!search->pushes)
        enqueue (search, node != DECANT_NO_NODE ? node : tree->keys.count - 1,
                 base + step_cost (search, chosen, amount));
      decant_walker_shift (walker, chosen->move, -(gint64) amount);
    }
  return 0;
}

/* Returns FALSE if the search is cut, having set its last moment. */
static gboolean
expand (Search *search, DecantNode parent)
{
  DecantTree *tree = search->tree;
  DecantNode first_child = tree->keys.count;
  guint cut_at = 0;

  tree->result.expanded++;
  for (guint group = 0; group * DECANT_GROUP < search->walker.n_moves && tree->result.cut == DECANT_CUT_NONE;
       group++)
    cut_at = reserve (search) ? try_group (search, parent, group)
                              : search->walker.moves[group * DECANT_GROUP].place;
  tree->result.largest_frontier = MAX (tree->result.largest_frontier, tree->keys.count - tree->n_turns);
  if (tree->result.cut != DECANT_CUT_NONE)
    {
      tree->end =
          decant_retrace_step_in_turn (tree, (DecantMoment){ parent, (gint32) MAX (cut_at, 1), 0 }, FALSE);
      return FALSE;
    }
  for (DecantNode child = tree->keys.count; search->pushes && child > first_child;)
    ((DecantNode *) search->stack.data)[search->height++] = --child;
  return TRUE;
}

static DecantNode
pop (Search *search)
{
  const DecantTree *tree = search->tree;
  guint8 *settled = search->settled.data;
  DecantNode node = DECANT_NO_NODE;
  DecantNode soon = 0;

  if (search->pushes)
    return search->height > 0 ? ((DecantNode *) search->stack.data)[--search->height] : DECANT_NO_NODE;
  do
    node = decant_buckets_pop (&search->queue, &soon);
  while (node != DECANT_NO_NODE && settled[node / 8] >> node % 8 & 1);
  if (node != DECANT_NO_NODE)
    settled[node / 8] |= 1 << node % 8;
  __builtin_prefetch (decant_keys_address (&tree->keys, soon));
  __builtin_prefetch (decant_tree_link (tree, soon));
  __builtin_prefetch ((const guint32 *) tree->costs[0].data + (decant_tree_keeps_costs (tree) ? soon : 0));
  return node;
}

/* Returns FALSE if the search ends at @node, having set its last moment. */
static gboolean
take (Search *search, DecantNode node)
{
  DecantTree *tree = search->tree;
  DecantWalker *walker = &search->walker;

  ((DecantNode *) tree->taken.data)[tree->n_turns++] = node;
  decant_walker_load (walker, node);
  if (search->visited.needs_nodes && walker->bits != NULL)
    decant_walker_enter_everywhere (walker, DECANT_NO_NODE, TRUE);
  if (tree->options.seen == DECANT_SEEN_NONE)
    decant_run_watch_for_loop (walker->run, node);
  if (!decant_walker_meets_goal (walker))
    return decant_tree_link (tree, node)->depth == tree->depth_limit || expand (search, node);
  tree->result.goal = node;
  tree->end = (DecantMoment){ node, DECANT_STEP_TAKE, 0 };
  return FALSE;
}

static void
run_turns (Search *search)
{
  DecantTree *tree = search->tree;

  for (DecantNode node = 0; take (search, node);)
    {
      DecantNode next = pop (search);

      if (next == DECANT_NO_NODE
          || (tree->n_turns % POLL_TURNS == 0
              && !decant_run_poll (search->walker.run, decant_tree_link (tree, node)->depth)))
        {
          tree->end = decant_retrace_last_try (tree, node);
          return;
        }
      node = next;
    }
}

void
decant_run_best_first (DecantRun *run)
{
  DecantTree *tree = run->tree;
  DecantRanking ranking = tree->options.algorithm->ranking;
  Search search = { .tree = tree,
                    .pushes = decant_tree_pushes (tree),
                    .estimates = ranking & DECANT_RANK_BY_ESTIMATE };

  decant_visited_init (&search.visited, run);
  search.visited.needs_nodes = (ranking & DECANT_RANK_BY_WAY) != 0;
  decant_walker_init (&search.walker, run, &search.visited);
  tree->result.largest_frontier = 1;
  if (reserve (&search))
    run_turns (&search);

  decant_walker_clear (&search.walker);
  decant_visited_clear (&search.visited);
  decant_buckets_clear (&search.queue);
  decant_buffer_clear (&search.settled);
  decant_buffer_clear (&search.stack);
  decant_tree_finish (tree);
}
