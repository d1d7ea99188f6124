/* Breadth-first search. The tree's keys are the queue. The kernel expands a block of nodes at a time; a
 * narrow search, or one that forgets states, goes node by node. */
#include "decant-chain-search.h"
#include "decant-frontier.h"
#include "decant-processor.h"
#include "decant-scout.h"
#include "decant-tuning.h"
#include "decant-walker.h"

#define POLL_WORK 65536

/* A second thread pays from this many queued nodes on. */
#define WIDE_QUEUE 8192

/* The kernel pays from this many on. */
#define NARROW_QUEUE 24

typedef struct
{
  DecantRun *run;
  DecantTree *tree;
  DecantWalker walker;
  DecantPlan *plan; /* NULL without the kernel */
  DecantBuffer plan_memory;
  DecantVisited visited;
  DecantQueue queue;
  DecantScout *scout;
  gboolean wants_scout;

  DecantNode head; /* the next node to expand */
  DecantNode goal; /* once it is generated */
  guint32 room;    /* nodes that fit without growing anything */
  guint32 largest_size;
} Search;

static gboolean
grow (Search *search, guint32 count)
{
  DecantBudget *budget = search->run->budget;
  DecantTree *tree = search->tree;
  gboolean was_bitmap = decant_visited_is_bitmap (&search->visited);
  gsize rooms[4];

  decant_scout_pause (search->scout);
  rooms[0] = decant_visited_reserve (&search->visited, search->plan, count);
  rooms[1] = decant_queue_reserve (&search->queue, search->head, tree->keys.count, count, budget);
  rooms[2] = decant_keys_reserve (&tree->keys, count, budget) ? decant_keys_room (&tree->keys) : 0;
  rooms[3] = decant_shape_reserve (&tree->shape, count, budget);

  search->room = G_MAXUINT32;
  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    search->room = MIN (search->room, rooms[i]);

  decant_scout_resume (search->scout);

  /* A scout that sifts by hash is of no use beside a bitmap. */
  if (search->scout != NULL && was_bitmap != decant_visited_is_bitmap (&search->visited))
    {
      g_clear_pointer (&search->scout, decant_scout_free);
      search->wants_scout = TRUE;
    }
  return search->room >= count || decant_run_cut (search->run, DECANT_CUT_MEMORY);
}

/* Returns the states that @count nodes give, less some that have been seen. */
static DecantBatch
sift_block (Search *search, guint count)
{
  DecantPlan *plan = search->plan;
  guint32 queued = search->tree->keys.count - search->head;
  DecantBatch report;

  if (search->wants_scout && (queued >= WIDE_QUEUE || decant_tuning.threads == DECANT_THREADS_ALWAYS))
    {
      search->wants_scout = FALSE;
      if (decant_tuning.threads == DECANT_THREADS_ALWAYS || decant_processor_has_spare_core ())
        search->scout = decant_scout_new (search->run, &search->queue, &search->visited, plan->block_nodes);
    }
  if (search->scout != NULL && decant_scout_take (search->scout, search->head, count, &report))
    return report;

  decant_visited_sift (&search->visited, plan, search->head, count,
                       decant_queue_made_by (&search->queue, search->head));
  return plan->batch;
}

/* Links the states just admitted, which are the nodes from @first on. */
static void
link_nodes (Search *search, DecantNode first)
{
  DecantTree *tree = search->tree;
  guint count = tree->keys.count - first;
  guint32 longest_queue = 0;

  if (count > 0)
    longest_queue = decant_kernel_for (search->plan, count)
                        ->link (&tree->shape, search->head, first, count, search->plan->batch.origin,
                                decant_queue_made_by (&search->queue, first));
  tree->result.largest_frontier = MAX (tree->result.largest_frontier, longest_queue);
}

/* The first state in a batch to meet the goal is always unseen: it would have been the goal before. */
static const guint64 *
find_goal (const Search *search, const DecantBatch *batch)
{
  const DecantPlan *plan = search->plan;
  gsize index = batch->count;

  if (search->goal == DECANT_NO_NODE && decant_goal_exists (&plan->puzzle->goal))
    index = decant_kernel_for (plan, batch->count)->find_goal (plan, batch, 0);
  return index < batch->count ? batch->words + index * plan->keys->packing.n_words : NULL;
}

/* No move adds more liquid than a jug holds, so the levels need no watching until the search is deep enough.
 */
static void
stop_at_overflow (Search *search, DecantNode first)
{
  DecantTree *tree = search->tree;

  if (decant_state_total (&tree->puzzle.start) + (guint64) tree->shape.n_depths * search->largest_size
      <= DECANT_MAX_CAPACITY)
    return;
  for (DecantNode node = first; node < tree->keys.count; node++)
    if (decant_state_overflows ((DecantState[]){ decant_tree_state (tree, node) }))
      {
        tree->keys.count = node;
        decant_run_cut (search->run, DECANT_CUT_LEVEL);
      }
}

static gboolean
expand_block (Search *search, guint count)
{
  DecantKeys *keys = &search->tree->keys;
  DecantNode first = keys->count;
  guint32 most = first + count * search->plan->n_moves + 1;
  const guint64 *goal = NULL;
  DecantBatch batch;

  if (most > search->room && !grow (search, most))
    return FALSE;

  batch = sift_block (search, count);
  goal = find_goal (search, &batch);
  decant_visited_admit (&search->visited, search->plan, &batch);

  if (goal != NULL)
    search->goal = decant_keys_scan (keys, first, goal);
  if (goal != NULL && search->tree->options.goal_test == DECANT_TEST_ON_GENERATE)
    keys->count = search->goal + 1;
  if (keys->count > search->run->max_states)
    {
      keys->count = search->run->max_states;
      decant_run_cut (search->run, DECANT_CUT_STATES);
    }
  if (search->run->may_overflow)
    stop_at_overflow (search, first);
  link_nodes (search, first);
  search->head += count;
  return search->tree->result.cut == DECANT_CUT_NONE;
}

static gboolean
expand_node (Search *search)
{
  DecantTree *tree = search->tree;
  DecantWalker *walker = &search->walker;
  DecantNode parent = search->head++;

  decant_walker_load (walker, parent);
  for (guint group = 0; group * DECANT_GROUP < walker->n_moves && decant_walker_reserve (walker); group++)
    /* A branch for each move, as along a chain it is guessed right and the next node need not wait. */
    for (guint lane = 0,
               moves = decant_walker_sift (walker, parent, group, decant_walker_whole_group (walker, group));
         moves != 0; lane++, moves >>= 1)
      if (moves & 1)
        {
          const DecantWalkerMove *chosen = &walker->moves[group * DECANT_GROUP + lane];
          guint32 amount = decant_walker_amount (walker, chosen);
          DecantNode node = tree->keys.count;

          decant_walker_shift (walker, chosen->move, amount);
          if (!decant_walker_add (walker, lane))
            return FALSE;
          decant_shape_link ((DecantLinker[]){ decant_shape_linker (&tree->shape, node, parent) }, node,
                             parent);
          if (tree->options.seen == DECANT_SEEN_PATH)
            *decant_tree_link (tree, node) =
                (DecantLink){ parent, decant_tree_link (tree, parent)->depth + 1 };
          tree->result.largest_frontier = MAX (tree->result.largest_frontier, node - parent);
          if (search->goal == DECANT_NO_NODE && decant_walker_meets_goal (walker))
            {
              search->goal = node;
              if (tree->options.goal_test == DECANT_TEST_ON_GENERATE)
                return TRUE;
            }
          decant_walker_shift (walker, chosen->move, -(gint64) amount);
        }
  return tree->result.cut == DECANT_CUT_NONE;
}

/* The kernel takes over for good once the queue is long enough for it. Nodes that it did not make rule out no
 * move. */
static gboolean
choose_expander (Search *search)
{
  DecantTree *tree = search->tree;

  if (search->plan != NULL || decant_tree_has_repeats (tree)
      || (tree->keys.count - search->head < NARROW_QUEUE && decant_tuning.kernel == NULL))
    return TRUE;
  search->queue.first = search->head;
  search->plan = decant_plan_init (&search->plan_memory, decant_chosen_kernel (), &tree->puzzle, &tree->keys,
                                   search->run->budget);
  return search->plan != NULL || decant_run_cut (search->run, DECANT_CUT_MEMORY);
}

static gboolean
has_passed_goal_test (const Search *search)
{
  return search->tree->options.goal_test == DECANT_TEST_ON_GENERATE ? search->goal != DECANT_NO_NODE
                                                                    : search->head == search->goal;
}

static gboolean
hands_over_to_chains (Search *search)
{
  DecantChains chains;

  if (search->plan != NULL || search->goal != DECANT_NO_NODE || decant_tree_has_repeats (search->tree)
      || !decant_chains_init (&chains, &search->tree->puzzle))
    return FALSE;
  search->goal = decant_run_chains (search->run, &chains);
  return TRUE;
}

static void
run_depths (Search *search)
{
  DecantTree *tree = search->tree;
  DecantNode depth_end = 0;
  DecantNode block_end = 0;
  guint work = 0;

  while (search->head < tree->keys.count && !has_passed_goal_test (search))
    {
      guint count = 0;

      if (search->head == depth_end && tree->shape.n_depths == tree->options.n_depths)
        return;
      if (search->head == depth_end && tree->shape.n_depths == DECANT_CHAIN_DEPTH + 1
          && hands_over_to_chains (search))
        return;
      if (search->head == depth_end)
        {
          depth_end = tree->keys.count;
          if (!decant_shape_begin (&tree->shape, depth_end, search->run->budget))
            {
              decant_run_cut (search->run, DECANT_CUT_MEMORY);
              return;
            }
        }
      if (!choose_expander (search))
        return;

      /* Blocks end at multiples of their size, so that the scout can tell where they will be. */
      if (search->head == block_end)
        block_end +=
            search->plan != NULL ? search->plan->block_nodes - block_end % search->plan->block_nodes : 1;
      count = MIN (depth_end, block_end);
      count = MIN (count, search->goal) - search->head;
      if (!(search->plan != NULL ? expand_block (search, count) : expand_node (search)))
        return;

      work += count * tree->puzzle.moves.count;
      if (work >= POLL_WORK && !has_passed_goal_test (search) && search->head < tree->keys.count)
        {
          work = 0;
          if (!decant_run_poll (search->run, tree->shape.n_depths - 1))
            return;
        }
    }
}

/* A block goes on past the move that ends the search, so that moment is read from the tree. */
static void
record_end (Search *search)
{
  DecantTree *tree = search->tree;
  DecantResult *result = &tree->result;
  DecantNode newest = tree->keys.count - 1;
  gboolean took_goal = FALSE;

  if (result->cut == DECANT_CUT_NONE)
    result->goal = search->goal;
  took_goal = result->goal != DECANT_NO_NODE && tree->options.goal_test == DECANT_TEST_ON_EXPAND;

  if (took_goal)
    tree->end = (DecantMoment){ result->goal, DECANT_STEP_TAKE, 0 };
  else if (result->goal == DECANT_NO_NODE && result->cut == DECANT_CUT_NONE)
    tree->end = decant_retrace_last_try (tree, newest);
  else if (newest > 0)
    tree->end = (DecantMoment){
      decant_tree_parent (tree, newest),
      (gint32) decant_moves_place (&tree->puzzle.moves, decant_tree_step (tree, newest).move), 0
    };
  result->expanded = tree->end.step == DECANT_STEP_BEGIN ? 0 : tree->end.node + !took_goal;
  result->expanded = MIN (result->expanded, decant_tree_depth_start (tree, tree->depth_limit));
}

void
decant_run_breadth_first (DecantRun *run)
{
  DecantTree *tree = run->tree;

  Search search = { .run = run, .tree = tree, .largest_size = decant_puzzle_largest_size (&tree->puzzle) };

  /* A search with a deadline is a brief one, or shares the cores with others. */
  search.wants_scout = decant_tuning.threads == DECANT_THREADS_ALWAYS
                       || (decant_tuning.threads == DECANT_THREADS_AUTOMATIC && run->deadline == 0);
  tree->result.largest_frontier = 1;
  search.goal = decant_goal_is_met (&tree->puzzle.goal, &tree->puzzle.start) ? 0 : DECANT_NO_NODE;
  decant_visited_init (&search.visited, run);
  decant_walker_init (&search.walker, run, &search.visited);
  run_depths (&search);

  decant_walker_clear (&search.walker);
  g_clear_pointer (&search.scout, decant_scout_free);
  decant_visited_clear (&search.visited);
  decant_buffer_clear (&search.queue.made_by);
  decant_buffer_clear (&search.plan_memory);
  decant_tree_finish (tree);
  record_end (&search);
}
