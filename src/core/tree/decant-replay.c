#include "decant-replay.h"

#include "decant-tree-private.h"

gboolean
decant_replay_is_depth_first (const DecantTree *tree)
{
  return tree->options.algorithm == DECANT_DFS || tree->options.algorithm == DECANT_IDDFS;
}

gboolean
decant_replay_is_best_first (const DecantTree *tree)
{
  return tree->options.algorithm == DECANT_UCS || tree->options.algorithm == DECANT_ASTAR;
}

DecantMoment
decant_replay_end (const DecantTree *tree)
{
  return tree->end;
}

/* A turn is a node's place in the order of taking; only a priority queue makes it differ. */
static guint32
turn_of (const DecantTree *tree, DecantNode node)
{
  return decant_replay_is_best_first (tree) ? decant_tree_cost (tree, node)->turn : node;
}

static DecantNode
node_at_turn (const DecantTree *tree, guint32 turn)
{
  return decant_replay_is_best_first (tree) ? ((const DecantTurn *) tree->turns.data)[turn].node : turn;
}

static DecantStep
step_between (const DecantTree *tree, DecantNode from, DecantNode to)
{
  DecantState before = decant_tree_state (tree, from);
  DecantState after = decant_tree_state (tree, to);

  return decant_step_between (&before, &after, tree->puzzle.n_jugs);
}

static gint32
place_between (const DecantTree *tree, DecantNode from, DecantNode to)
{
  return (gint32) decant_moves_place (&tree->puzzle.moves, step_between (tree, from, to).move);
}

static gboolean
is_try (DecantMoment moment)
{
  return moment.step > DECANT_STEP_TAKE && moment.step < DECANT_STEP_LEAVE;
}

static gboolean
is_at_depth_limit (const DecantTree *tree, DecantMoment moment)
{
  return tree->options.algorithm == DECANT_IDDFS
         && decant_tree_depth (tree, moment.node) == moment.depth_limit;
}

/* Returns the place of the next or previous move that is legal at the moment's node, or 0. */
static gint32
neighbouring_try (const DecantTree *tree, DecantMoment moment, gint32 direction)
{
  const DecantMoves *moves = &tree->puzzle.moves;
  DecantState state = decant_tree_state (tree, moment.node);
  gint32 n_moves = is_at_depth_limit (tree, moment) ? 0 : (gint32) moves->count;

  for (gint32 place = MIN (moment.step, n_moves + 1) + direction; place >= 1 && place <= n_moves;
       place += direction)
    if (decant_move_amount (moves->move[place - 1], &tree->puzzle.capacities, &state) > 0)
      return place;
  return 0;
}

/* Returns the child that the moment's move leads to, or DECANT_NO_NODE. */
static DecantNode
child_tried (const DecantTree *tree, DecantMoment moment)
{
  DecantNode children[DECANT_MAX_MOVES];
  guint count = is_try (moment) ? decant_tree_children (tree, moment.node, children) : 0;

  for (guint i = 0; i < count; i++)
    if (place_between (tree, moment.node, children[i]) == moment.step)
      return children[i];
  return DECANT_NO_NODE;
}

static DecantMoment
at_parent (const DecantTree *tree, DecantMoment moment)
{
  DecantNode parent = decant_tree_parent (tree, moment.node);

  return (DecantMoment){ parent, place_between (tree, parent, moment.node), moment.depth_limit };
}

static DecantMoment
next_in_queue (const DecantTree *tree, DecantMoment moment)
{
  moment.step = neighbouring_try (tree, moment, +1);
  if (moment.step == DECANT_STEP_TAKE)
    moment.node = node_at_turn (tree, turn_of (tree, moment.node) + 1);
  return moment;
}

DecantMoment
decant_replay_last_try (const DecantTree *tree, DecantNode node)
{
  return (DecantMoment){ node, neighbouring_try (tree, (DecantMoment){ node, DECANT_STEP_LEAVE, 0 }, -1), 0 };
}

static DecantMoment
previous_in_queue (const DecantTree *tree, DecantMoment moment)
{
  if (moment.step == DECANT_STEP_TAKE)
    return decant_replay_last_try (tree, node_at_turn (tree, turn_of (tree, moment.node) - 1));
  moment.step = neighbouring_try (tree, moment, -1);
  return moment;
}

static DecantMoment
next_on_stack (const DecantTree *tree, DecantMoment moment)
{
  DecantNode child = child_tried (tree, moment);

  if (child != DECANT_NO_NODE)
    return (DecantMoment){ child, DECANT_STEP_TAKE, moment.depth_limit };
  if (moment.step == DECANT_STEP_LEAVE && moment.node == 0)
    return (DecantMoment){ 0, DECANT_STEP_TAKE, moment.depth_limit + 1 };
  if (moment.step == DECANT_STEP_LEAVE)
    moment = at_parent (tree, moment);
  moment.step = neighbouring_try (tree, moment, +1);
  if (moment.step == 0)
    moment.step = DECANT_STEP_LEAVE;
  return moment;
}

static DecantMoment
previous_on_stack (const DecantTree *tree, DecantMoment moment)
{
  DecantNode child = DECANT_NO_NODE;

  if (moment.step == DECANT_STEP_TAKE)
    return moment.node == 0 ? (DecantMoment){ 0, DECANT_STEP_LEAVE, moment.depth_limit - 1 }
                            : at_parent (tree, moment);
  moment.step = neighbouring_try (tree, moment, -1);
  child = child_tried (tree, moment);
  return child != DECANT_NO_NODE ? (DecantMoment){ child, DECANT_STEP_LEAVE, moment.depth_limit } : moment;
}

gboolean
decant_replay_step (const DecantTree *tree, DecantMoment *moment, gboolean forward)
{
  static const DecantMoment first_take = { 0, DECANT_STEP_TAKE, 0 };

  if (decant_moment_equal (*moment, forward ? tree->end : DECANT_FIRST_MOMENT))
    return FALSE;

  if (moment->step == DECANT_STEP_BEGIN)
    *moment = first_take;
  else if (!forward && decant_moment_equal (*moment, first_take))
    *moment = DECANT_FIRST_MOMENT;
  else if (decant_replay_is_depth_first (tree))
    *moment = forward ? next_on_stack (tree, *moment) : previous_on_stack (tree, *moment);
  else
    *moment = forward ? next_in_queue (tree, *moment) : previous_in_queue (tree, *moment);
  return TRUE;
}

gboolean
decant_replay_step_node (const DecantTree *tree, DecantMoment *moment, gboolean forward)
{
  if (!decant_replay_step (tree, moment, forward))
    return FALSE;

  /* Backing out of a long chain would take millions of steps, so dfs jumps. */
  if (tree->options.algorithm == DECANT_DFS && moment->step > DECANT_STEP_TAKE
      && !decant_moment_equal (*moment, tree->end))
    {
      guint32 entered = decant_replay_found (tree, *moment) - (child_tried (tree, *moment) != DECANT_NO_NODE);

      *moment = decant_replay_seek (tree, entered + forward);
    }
  while (moment->step > DECANT_STEP_TAKE && decant_replay_step (tree, moment, forward))
    continue;
  return TRUE;
}

static guint32
count_taken (const DecantTree *tree)
{
  if (tree->end.step == DECANT_STEP_BEGIN)
    return 0;
  return decant_replay_is_depth_first (tree) ? tree->keys.count : turn_of (tree, tree->end.node) + 1;
}

guint32
decant_replay_last_position (const DecantTree *tree)
{
  guint32 taken = count_taken (tree);
  gboolean ends_on_first_take =
      tree->end.step == DECANT_STEP_TAKE && turn_of (tree, tree->end.node) + 1 == taken;

  return taken == 0 || ends_on_first_take ? taken : taken + 1;
}

guint32
decant_replay_position (const DecantTree *tree, DecantMoment moment)
{
  if (moment.step == DECANT_STEP_BEGIN)
    return 0;
  if (decant_moment_equal (moment, tree->end))
    return decant_replay_last_position (tree);
  return decant_replay_is_depth_first (tree) ? decant_replay_found (tree, moment)
                                             : turn_of (tree, moment.node) + 1;
}

DecantMoment
decant_replay_seek (const DecantTree *tree, guint32 position)
{
  DecantNode node = 0;

  if (position == 0)
    return DECANT_FIRST_MOMENT;
  if (position >= decant_replay_last_position (tree))
    return tree->end;
  node = node_at_turn (tree, position - 1);
  return (DecantMoment){ node, DECANT_STEP_TAKE,
                         tree->options.algorithm == DECANT_IDDFS ? decant_tree_depth (tree, node) : 0 };
}

/* In the trees of bfs and iddfs, where parents ascend: the first node with a parent from @node on. */
static DecantNode
first_child_from (const DecantTree *tree, DecantNode node)
{
  DecantNode low = 1;
  DecantNode high = tree->keys.count;

  while (low < high)
    {
      DecantNode middle = low + (high - low) / 2;

      if (decant_tree_parent (tree, middle) < node)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* The nodes from @first to @end were discovered from the moment's node; skips those already made. */
static DecantNode
skip_discovered (const DecantTree *tree, DecantMoment moment, DecantNode first, DecantNode end)
{
  while (first < end && place_between (tree, moment.node, first) <= moment.step)
    first++;
  return first;
}

static guint32
found_in_level_order (const DecantTree *tree, DecantMoment moment)
{
  return skip_discovered (tree, moment, first_child_from (tree, moment.node),
                          first_child_from (tree, moment.node + 1));
}

static guint32
found_best_first (const DecantTree *tree, DecantMoment moment)
{
  const DecantTurn *turns = tree->turns.data;
  guint32 turn = turn_of (tree, moment.node);

  return skip_discovered (tree, moment, turns[turn].found_before,
                          turn + 1 < tree->n_turns ? turns[turn + 1].found_before : tree->keys.count);
}

/* Nodes are in preorder, so the count is the next node to come. */
static guint32
found_depth_first (const DecantTree *tree, DecantMoment moment)
{
  DecantNode node = decant_tree_link (tree, moment.node)->first_child;

  for (; node != 0; node = decant_tree_link (tree, node)->next_sibling)
    if (place_between (tree, moment.node, node) >= moment.step)
      return node + (place_between (tree, moment.node, node) == moment.step);
  return decant_tree_link (tree, moment.node)->subtree_end;
}

/* A round finds only nodes at its depth limit, so the walk's place is followed down to there. */
static guint32
found_deepening (const DecantTree *tree, DecantMoment moment)
{
  guint32 depth = decant_tree_depth (tree, moment.node) + 1;
  DecantNode next = 0;

  if (depth > moment.depth_limit)
    return moment.node + 1;
  next = found_in_level_order (tree, moment);
  if (depth < moment.depth_limit && child_tried (tree, moment) != DECANT_NO_NODE)
    next--;
  for (; depth < moment.depth_limit; depth++)
    next = first_child_from (tree, next);
  return next;
}

guint32
decant_replay_found (const DecantTree *tree, DecantMoment moment)
{
  if (moment.step == DECANT_STEP_BEGIN)
    return 1;
  if (decant_moment_equal (moment, tree->end))
    return tree->keys.count;
  if (decant_replay_is_best_first (tree))
    return found_best_first (tree, moment);
  if (tree->options.algorithm == DECANT_BFS)
    return found_in_level_order (tree, moment);
  return tree->options.algorithm == DECANT_DFS ? found_depth_first (tree, moment)
                                               : found_deepening (tree, moment);
}

/* Whether @node is the moment's node or above it; sets @place to the move that leads down from it. */
static gboolean
is_on_stack (const DecantTree *tree, DecantMoment moment, DecantNode node, gint32 *place)
{
  DecantNode below = DECANT_NO_NODE;
  DecantNode above = moment.node;

  if (tree->options.algorithm == DECANT_DFS && node < above)
    {
      /* The stack may be millions deep, but in preorder a subtree is a run of nodes. */
      if (above >= decant_tree_link (tree, node)->subtree_end)
        return FALSE;
      below = node + 1;
      while (above >= decant_tree_link (tree, below)->subtree_end)
        below = decant_tree_link (tree, below)->next_sibling;
      above = node;
    }
  for (; above > node; above = decant_tree_link (tree, above)->parent)
    below = above;
  if (above == node)
    *place = below == DECANT_NO_NODE ? moment.step : place_between (tree, node, below);
  return above == node;
}

gboolean
decant_replay_was_taken (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  if (moment.step == DECANT_STEP_BEGIN)
    return FALSE;
  if (tree->options.algorithm == DECANT_IDDFS)
    return decant_tree_depth (tree, node) < moment.depth_limit
           && decant_replay_was_tried (tree, moment, node, 0);
  return tree->options.algorithm == DECANT_DFS || turn_of (tree, node) <= turn_of (tree, moment.node);
}

gboolean
decant_replay_was_tried (const DecantTree *tree, DecantMoment moment, DecantNode node, guint place)
{
  gint32 last_tried = moment.step;
  guint32 depth = 0;

  if (!decant_replay_is_depth_first (tree))
    return node != moment.node || (gint32) place <= last_tried;

  /* Earlier rounds of iterative deepening tried everything above the last level but one. */
  depth = decant_tree_depth (tree, node);
  if (tree->options.algorithm == DECANT_IDDFS && depth + 1 < moment.depth_limit)
    return TRUE;
  if (is_on_stack (tree, moment, node, &last_tried))
    return (gint32) place <= last_tried;
  if (tree->options.algorithm == DECANT_DFS)
    return node != child_tried (tree, moment);

  /* Compare with the last node of that level that the round has reached. */
  moment.depth_limit--;
  if (decant_tree_depth (tree, moment.node) > depth)
    moment = at_parent (tree, moment);
  return node < found_deepening (tree, moment) - (child_tried (tree, moment) == node);
}

guint
decant_replay_duplicates (const DecantTree *tree, DecantNode node, DecantMove *moves)
{
  const DecantPuzzle *puzzle = &tree->puzzle;
  DecantNode children[DECANT_MAX_MOVES];
  gboolean is_edge[DECANT_MAX_MOVES + 1];
  DecantState state = decant_tree_state (tree, node);
  guint n_tried = puzzle->moves.count;
  guint count = 0;

  if (!decant_replay_was_taken (tree, tree->end, node))
    return 0;

  memset (is_edge, 0, (n_tried + 1) * sizeof *is_edge);
  for (guint i = decant_tree_children (tree, node, children); i > 0; i--)
    is_edge[place_between (tree, node, children[i - 1])] = TRUE;

  /* Only nodes on the last stack, or the last one taken, were left with moves untried. */
  while (n_tried > 0 && !decant_replay_was_tried (tree, tree->end, node, n_tried))
    n_tried--;

  for (guint place = 1; place <= n_tried; place++)
    if (!is_edge[place]
        && decant_move_amount (puzzle->moves.move[place - 1], &puzzle->capacities, &state) > 0)
      moves[count++] = puzzle->moves.move[place - 1];
  return count;
}

DecantNode
decant_replay_parent (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  const DecantFormerParent *formers = tree->former_parents.data;
  DecantNode parent = decant_tree_parent (tree, node);
  guint32 former = decant_replay_is_best_first (tree) ? decant_tree_cost (tree, node)->former : 0;

  for (; former != 0; former = formers[former - 1].former)
    {
      if (decant_replay_was_taken (tree, moment, parent)
          && (parent != moment.node || place_between (tree, parent, node) <= moment.step))
        break;
      parent = formers[former - 1].parent;
    }
  return parent;
}

guint64
decant_replay_cost (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  DecantNode parent = decant_replay_parent (tree, moment, node);

  if (parent == decant_tree_parent (tree, node))
    return decant_tree_cost (tree, node)->cost;
  return decant_tree_cost (tree, parent)->cost
         + decant_tree_step_cost (tree, step_between (tree, parent, node).amount);
}

guint64
decant_replay_priority (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  DecantState state = decant_tree_state (tree, node);

  return decant_tree_priority (tree, decant_replay_cost (tree, moment, node), &state);
}

guint32
decant_replay_count_improvements (const DecantTree *tree)
{
  return tree->n_former_parents;
}

DecantEvent
decant_replay_event (const DecantTree *tree, DecantMoment moment)
{
  DecantEvent event = { .kind = DECANT_EVENT_DUPLICATE, .reached = child_tried (tree, moment) };
  DecantMoment before = { moment.node, moment.step - 1, moment.depth_limit };

  if (!is_try (moment))
    {
      event.kind = moment.step == DECANT_STEP_BEGIN ? DECANT_EVENT_BEGIN : DECANT_EVENT_TAKE;
      if (moment.step == DECANT_STEP_LEAVE)
        event.kind = DECANT_EVENT_LEAVE;
      return event;
    }

  event.move = tree->puzzle.moves.move[moment.step - 1];
  event.state = decant_tree_state (tree, moment.node);
  decant_move_apply (event.move, &tree->puzzle.capacities, &event.state);
  if (event.reached == DECANT_NO_NODE)
    event.reached = decant_tree_find (tree, &event.state);
  if (decant_replay_parent (tree, moment, event.reached) != moment.node)
    return event;

  event.kind = DECANT_EVENT_NEW;
  if (decant_replay_is_best_first (tree) && event.reached < found_best_first (tree, before))
    event.kind = DECANT_EVENT_BETTER;
  if (tree->options.algorithm == DECANT_IDDFS && decant_tree_depth (tree, event.reached) < moment.depth_limit)
    event.kind = DECANT_EVENT_AGAIN;
  return event;
}

/* Keeps the @room most urgent nodes by insertion; most nodes fail the first comparison. */
static void
list_by_priority (const DecantTree *tree, DecantMoment moment, guint32 found, DecantNode *nodes, guint room)
{
  g_autofree guint64 *priorities = g_new (guint64, room + 1);
  guint count = 0;

  for (DecantNode node = 0; node < found && room > 0; node++)
    if (!decant_replay_was_taken (tree, moment, node))
      {
        guint64 priority = decant_replay_priority (tree, moment, node);
        guint at = MIN (count, room - 1);

        if (count == room && priority >= priorities[at])
          continue;
        for (; at > 0 && priorities[at - 1] > priority; at--)
          {
            priorities[at] = priorities[at - 1];
            nodes[at] = nodes[at - 1];
          }
        priorities[at] = priority;
        nodes[at] = node;
        count = MIN (count + 1, room);
      }
}

guint32
decant_replay_frontier (const DecantTree *tree, DecantMoment moment, DecantNode *nodes, guint room)
{
  guint32 found = 0;
  guint32 taken = 0;

  if (decant_replay_is_depth_first (tree))
    {
      DecantNode top =
          moment.step == DECANT_STEP_LEAVE ? decant_tree_parent (tree, moment.node) : moment.node;

      for (DecantNode node = top, i = 0; node != DECANT_NO_NODE && i < room;
           node = decant_tree_parent (tree, node))
        nodes[i++] = node;
      return top == DECANT_NO_NODE ? 0 : decant_tree_depth (tree, top) + 1;
    }

  found = decant_replay_found (tree, moment);
  taken = moment.step == DECANT_STEP_BEGIN ? 0 : turn_of (tree, moment.node) + 1;
  if (decant_replay_is_best_first (tree))
    list_by_priority (tree, moment, found, nodes, room);
  else
    for (guint i = 0; i < room && taken + i < found; i++)
      nodes[i] = taken + i;
  return found - taken;
}
