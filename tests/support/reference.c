#include "reference.h"

#include "decant-costs.h"
#include "puzzles.h"

typedef struct
{
  Reference *reference;
  const DecantPuzzle *puzzle;
  const DecantOptions *options;
  GHashTable *numbers; /* state → node + 1 */
  GHashTable *entered; /* the nodes that this round has entered */
  GQueue frontier;     /* of nodes, the next one first */
  guint32 depth_limit;
  gint64 least_step;
  gint n_pushed; /* children of the node in hand, which stay above the rest of a stack */
} Search;

static gboolean
is_forbidden (const DecantPuzzle *puzzle, const DecantState *state)
{
  gboolean any_matches = FALSE;

  for (guint i = 0; i < puzzle->n_forbidden; i++)
    {
      gboolean matches = TRUE;

      for (guint jug = 0; jug < puzzle->n_jugs; jug++)
        matches &= puzzle->forbidden[i].level[jug] == DECANT_WILDCARD
                   || puzzle->forbidden[i].level[jug] == state->level[jug];
      any_matches |= matches;
    }
  return any_matches;
}

guint32
reference_move (const DecantPuzzle *puzzle, DecantMove move, DecantState *state)
{
  DecantState next = *state;
  guint32 amount = G_MAXUINT32;

  if (move.from != DECANT_OUTSIDE)
    amount = state->level[move.from];
  if (move.to != DECANT_OUTSIDE && puzzle->capacities.level[move.to] != DECANT_NO_BRIM)
    amount = MIN (amount, puzzle->capacities.level[move.to] - state->level[move.to]);
  if (move.from != DECANT_OUTSIDE)
    next.level[move.from] -= amount;
  if (move.to != DECANT_OUTSIDE)
    next.level[move.to] += amount;
  if (is_forbidden (puzzle, &next))
    return 0;
  *state = next;
  return amount;
}

guint64
reference_cost (const DecantPuzzle *puzzle, DecantMove move, guint32 amount)
{
  guint32 cost = puzzle->costs[move.from][move.to];

  return cost == DECANT_COST_OF_AMOUNT ? amount : cost;
}

static guint
count_equal (const guint64 *amounts, guint count, guint64 amount)
{
  guint n_equal = 0;

  for (guint i = 0; i < count; i++)
    n_equal += amounts[i] == amount;
  return n_equal;
}

static gboolean
holds_all (const DecantGoal *goal, const DecantState *state)
{
  guint64 levels[DECANT_MAX_JUGS];
  gboolean holds = TRUE;

  for (guint jug = 0; jug < goal->n_jugs; jug++)
    levels[jug] = state->level[jug];
  for (guint i = 0; i < goal->needed; i++)
    holds &= count_equal (levels, goal->n_jugs, goal->wanted[i])
             >= count_equal (goal->wanted, goal->needed, goal->wanted[i]);
  return holds;
}

gboolean
reference_is_goal (const DecantPuzzle *puzzle, const DecantState *state)
{
  const DecantGoal *goal = &puzzle->goal;
  gboolean matches = TRUE;
  guint holding = 0;
  guint64 total = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      total += state->level[jug];
      holding += state->level[jug] == goal->amount;
      matches &= goal->wanted[jug] == DECANT_ANY_LEVEL || goal->wanted[jug] == state->level[jug];
    }
  return (g_str_equal (goal->kind->id, "amount") && holding > 0)
         || (g_str_equal (goal->kind->id, "several") && holding >= goal->needed)
         || (g_str_equal (goal->kind->id, "total") && total == goal->amount)
         || (g_str_equal (goal->kind->id, "levels") && matches)
         || (g_str_equal (goal->kind->id, "any") && holds_all (goal, state));
}

guint
reference_state_hash (gconstpointer state)
{
  guint hash = 0;

  for (guint jug = 0; jug < DECANT_MAX_JUGS; jug++)
    hash = hash * 1000003 + ((const DecantState *) state)->level[jug];
  return hash;
}

gboolean
reference_state_equal (gconstpointer a, gconstpointer b)
{
  return decant_state_equal (a, b);
}

static void
record (Search *search, DecantEventKind kind, DecantNode node, gint32 step, DecantNode reached)
{
  Reference *reference = search->reference;
  ReferenceEvent event = { { node, step,
                             decant_options_algorithm (search->options) == DECANT_IDDFS
                                     && search->options->seen == DECANT_SEEN_ALL
                                 ? search->depth_limit
                                 : 0 },
                           kind,
                           reached,
                           reference->nodes->len,
                           search->frontier.length,
                           GPOINTER_TO_UINT (g_queue_peek_head (&search->frontier)) };

  g_array_append_val (reference->events, event);
  reference->largest_frontier = MAX (reference->largest_frontier, event.frontier);
}

/* Returns the node for @state, adding it if it is new; or DECANT_NO_NODE at the state limit. */
static DecantNode
reach (Search *search, DecantNode parent, const DecantState *state)
{
  Reference *reference = search->reference;
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (search->numbers, state));
  ReferenceNode node = { *state, parent,
                         parent == DECANT_NO_NODE ? 0 : reference_node (reference, parent)->depth + 1 };

  if (search->options->seen != DECANT_SEEN_ALL)
    number = 0;
  for (DecantNode above = parent; above != DECANT_NO_NODE && search->options->seen == DECANT_SEEN_PATH;
       above = reference_node (reference, above)->parent)
    if (decant_state_equal (state, &reference_node (reference, above)->state))
      number = above + 1;
  if (number != 0)
    return number - 1;
  reference->is_cut =
      search->options->max_states != 0 && reference->nodes->len == search->options->max_states;
  for (guint jug = 0; jug < search->puzzle->n_jugs && !reference->is_cut; jug++)
    reference->is_cut = reference->overflows = state->level[jug] > DECANT_MAX_CAPACITY;
  if (reference->is_cut)
    return DECANT_NO_NODE;
  g_array_append_val (reference->nodes, node);
  reference->met_depth_limit |= node.depth + 1 == search->options->n_depths;
  g_hash_table_insert (search->numbers, g_memdup2 (state, sizeof *state),
                       GUINT_TO_POINTER (reference->nodes->len));
  return reference->nodes->len - 1;
}

static gboolean
finds_goal (Search *search, DecantNode node)
{
  if (reference_is_goal (search->puzzle, &reference_node (search->reference, node)->state))
    search->reference->goal = node;
  return search->reference->goal != DECANT_NO_NODE;
}

static gint
compare_urgency (gconstpointer a, gconstpointer b, gpointer data)
{
  const Search *search = data;
  gint64 keys[2][3];

  for (guint i = 0; i < 2; i++)
    {
      DecantNode node = GPOINTER_TO_UINT (i == 0 ? a : b);
      const ReferenceNode *known = reference_node (search->reference, node);

      keys[i][1] = decant_options_algorithm (search->options) != DECANT_UCS
                       ? decant_goal_estimate (&search->puzzle->goal, &known->state)
                       : 0;
      keys[i][0] = (decant_options_algorithm (search->options) == DECANT_GREEDY ? 0 : (gint64) known->cost)
                   + keys[i][1] * search->least_step;
      keys[i][2] = node;
    }
  for (guint i = 0; i < 3; i++)
    if (keys[0][i] != keys[1][i])
      return keys[0][i] < keys[1][i] ? -1 : 1;
  return 0;
}

static DecantEventKind
enqueue (Search *search, DecantNode parent, DecantNode node, gboolean is_new, DecantStep step)
{
  const ReferenceNode *from = reference_node (search->reference, parent);
  ReferenceNode *known = reference_node (search->reference, node);
  const DecantAlgorithm *algorithm = decant_options_algorithm (search->options);
  guint64 cost = from->cost
                 + (search->puzzle->has_costs ? reference_cost (search->puzzle, step.move, step.amount)
                    : algorithm == DECANT_UCS ? step.amount
                                              : 1);

  if (!is_new && (cost >= known->cost || (algorithm != DECANT_UCS && algorithm != DECANT_ASTAR)))
    return DECANT_EVENT_DUPLICATE;
  g_assert_false (known->is_taken);
  *known = (ReferenceNode){ known->state, parent, from->depth + 1, cost };
  if (!is_new)
    g_queue_remove (&search->frontier, GUINT_TO_POINTER (node));
  if (decant_options_algorithm (search->options) == DECANT_BFS)
    g_queue_push_tail (&search->frontier, GUINT_TO_POINTER (node));
  else if (algorithm == DECANT_STACK)
    g_queue_push_nth (&search->frontier, GUINT_TO_POINTER (node), search->n_pushed++);
  else
    g_queue_insert_sorted (&search->frontier, GUINT_TO_POINTER (node), compare_urgency, search);
  return is_new ? DECANT_EVENT_NEW : DECANT_EVENT_BETTER;
}

static void
search_by_queue (Search *search)
{
  Reference *reference = search->reference;
  gboolean tests_early = decant_options_algorithm (search->options) == DECANT_BFS
                         && search->options->goal_test == DECANT_TEST_ON_GENERATE;

  if (tests_early && finds_goal (search, 0))
    return;
  while (search->frontier.length > 0)
    {
      DecantNode parent = GPOINTER_TO_UINT (g_queue_pop_head (&search->frontier));

      reference_node (reference, parent)->is_taken = TRUE;
      record (search, DECANT_EVENT_TAKE, parent, DECANT_STEP_TAKE, 0);
      if (!tests_early && finds_goal (search, parent))
        return;
      if (reference_node (reference, parent)->depth + 1 == search->options->n_depths)
        continue;
      reference->expanded++;
      search->n_pushed = 0;
      for (guint i = 0; i < search->puzzle->moves.count; i++)
        {
          DecantState state = reference_node (reference, parent)->state;
          guint32 amount = reference_move (search->puzzle, search->puzzle->moves.move[i], &state);
          guint32 count = reference->nodes->len;
          DecantNode node = amount > 0 ? reach (search, parent, &state) : parent;

          if (reference->is_cut)
            return;
          if (amount > 0)
            record (search,
                    enqueue (search, parent, node, node == count,
                             (DecantStep){ search->puzzle->moves.move[i], amount }),
                    parent, (gint32) i + 1, node);
          if (node == count && tests_early && finds_goal (search, node))
            return;
        }
    }
}

/* Returns TRUE if the search is over. */
static gboolean
descend (Search *search, DecantNode parent, guint32 depth)
{
  Reference *reference = search->reference;

  g_hash_table_add (search->entered, GUINT_TO_POINTER (parent));
  g_queue_push_head (&search->frontier, GUINT_TO_POINTER (parent));
  record (search, DECANT_EVENT_TAKE, parent, DECANT_STEP_TAKE, 0);
  if (finds_goal (search, parent))
    return TRUE;

  reference->expanded += depth < search->depth_limit;
  for (guint i = 0; depth < search->depth_limit && i < search->puzzle->moves.count; i++)
    {
      DecantState state = reference_node (reference, parent)->state;
      guint32 amount = reference_move (search->puzzle, search->puzzle->moves.move[i], &state);
      guint32 count = reference->nodes->len;
      DecantNode node = amount > 0 ? reach (search, parent, &state) : parent;
      DecantEventKind kind = node == count ? DECANT_EVENT_NEW : DECANT_EVENT_DUPLICATE;

      if (reference->is_cut)
        return TRUE;
      if (node != count && search->options->seen == DECANT_SEEN_ALL
          && !g_hash_table_contains (search->entered, GUINT_TO_POINTER (node))
          && reference_node (reference, node)->depth > depth)
        kind = DECANT_EVENT_AGAIN;
      if (amount > 0)
        record (search, kind, parent, (gint32) i + 1, node);
      if (kind != DECANT_EVENT_DUPLICATE && descend (search, node, depth + 1))
        return TRUE;
    }
  g_queue_pop_head (&search->frontier);
  record (search, DECANT_EVENT_LEAVE, parent, DECANT_STEP_LEAVE, 0);
  return FALSE;
}

static void
search_by_stack (Search *search)
{
  guint32 count = 0;

  g_queue_clear (&search->frontier);
  search->depth_limit =
      decant_options_algorithm (search->options) == DECANT_DFS ? search->options->n_depths - 1 : 0;
  while (!descend (search, 0, 0) && decant_options_algorithm (search->options) == DECANT_IDDFS
         && count < search->reference->nodes->len && search->depth_limit + 1 != search->options->n_depths)
    {
      count = search->reference->nodes->len;
      if (search->options->seen != DECANT_SEEN_ALL)
        {
          g_array_set_size (search->reference->nodes, 1);
          g_array_set_size (search->reference->events, 1);
        }
      search->depth_limit++;
      g_hash_table_remove_all (search->entered);
    }
}

Reference *
reference_search (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  Reference *reference = g_new0 (Reference, 1);
  g_autoptr (GHashTable) numbers =
      g_hash_table_new_full (reference_state_hash, reference_state_equal, g_free, NULL);
  g_autoptr (GHashTable) entered = g_hash_table_new (NULL, NULL);
  Search search = { reference, puzzle, options, numbers, entered, G_QUEUE_INIT };

  reference->nodes = g_array_new (FALSE, FALSE, sizeof (ReferenceNode));
  reference->events = g_array_new (FALSE, FALSE, sizeof (ReferenceEvent));
  reference->goal = DECANT_NO_NODE;
  search.least_step =
      puzzle->has_costs && options->algorithm == DECANT_ASTAR ? decant_puzzle_least_cost (puzzle) : 1;
  g_queue_push_tail (&search.frontier, GUINT_TO_POINTER (reach (&search, DECANT_NO_NODE, &puzzle->start)));
  record (&search, DECANT_EVENT_BEGIN, 0, DECANT_STEP_BEGIN, 0);

  if (decant_options_algorithm (options) == DECANT_DFS || decant_options_algorithm (options) == DECANT_IDDFS)
    search_by_stack (&search);
  else
    search_by_queue (&search);
  g_queue_clear (&search.frontier);
  return reference;
}

void
reference_free (Reference *reference)
{
  g_array_unref (reference->nodes);
  g_array_unref (reference->events);
  g_free (reference);
}
