#include "decant-replay.h"

#include "decant-frontier.h"

DecantMoment
decant_replay_end (const DecantTree *tree)
{
  return tree->end;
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
  else
    *moment = tree->frontier->step (tree, *moment, forward);
  return TRUE;
}

gboolean
decant_replay_step_node (const DecantTree *tree, DecantMoment *moment, gboolean forward)
{
  if (!decant_replay_step (tree, moment, forward))
    return FALSE;

  /* Backing out of a long chain would take millions of steps, so dfs jumps. */
  if (decant_tree_has_stack (tree) && !decant_tree_has_rounds (tree) && moment->step > DECANT_STEP_TAKE
      && !decant_moment_equal (*moment, tree->end))
    {
      guint32 entered =
          decant_replay_found (tree, *moment) - (decant_retrace_child (tree, *moment) != DECANT_NO_NODE);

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
  return decant_tree_has_stack (tree) ? tree->keys.count : decant_tree_turn (tree, tree->end.node) + 1;
}

guint32
decant_replay_last_position (const DecantTree *tree)
{
  guint32 taken = count_taken (tree);
  gboolean ends_on_first_take =
      tree->end.step == DECANT_STEP_TAKE && decant_tree_turn (tree, tree->end.node) + 1 == taken;

  return taken == 0 || ends_on_first_take ? taken : taken + 1;
}

guint32
decant_replay_position (const DecantTree *tree, DecantMoment moment)
{
  if (moment.step == DECANT_STEP_BEGIN)
    return 0;
  if (decant_moment_equal (moment, tree->end))
    return decant_replay_last_position (tree);
  return decant_tree_has_stack (tree) ? decant_replay_found (tree, moment)
                                      : decant_tree_turn (tree, moment.node) + 1;
}

DecantMoment
decant_replay_seek (const DecantTree *tree, guint32 position)
{
  DecantNode node = 0;

  if (position == 0)
    return DECANT_FIRST_MOMENT;
  if (position >= decant_replay_last_position (tree))
    return tree->end;
  node = decant_tree_node_at_turn (tree, position - 1);
  return (DecantMoment){ node, DECANT_STEP_TAKE,
                         decant_tree_has_rounds (tree) ? decant_tree_depth (tree, node) : 0 };
}

guint32
decant_replay_found (const DecantTree *tree, DecantMoment moment)
{
  if (moment.step == DECANT_STEP_BEGIN)
    return 1;
  if (decant_moment_equal (moment, tree->end))
    return tree->keys.count;
  return tree->frontier->count_found (tree, moment);
}

gboolean
decant_replay_was_taken (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  return moment.step != DECANT_STEP_BEGIN && tree->frontier->was_taken (tree, moment, node);
}

gboolean
decant_replay_was_tried (const DecantTree *tree, DecantMoment moment, DecantNode node, guint place)
{
  return (tree->depth_limit == G_MAXUINT32 || decant_tree_depth (tree, node) < tree->depth_limit)
         && tree->frontier->was_tried (tree, moment, node, place);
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
    is_edge[decant_retrace_place (tree, node, children[i - 1])] = TRUE;

  /* Only nodes on the last stack, or the last one taken, were left with moves untried. */
  while (n_tried > 0 && !decant_replay_was_tried (tree, tree->end, node, n_tried))
    n_tried--;

  for (guint place = 1; place <= n_tried; place++)
    if (!is_edge[place] && decant_puzzle_amount (puzzle, puzzle->moves.move[place - 1], &state) > 0)
      moves[count++] = puzzle->moves.move[place - 1];
  return count;
}

DecantNode
decant_replay_parent (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  guint32 other = 0;

  if (tree->n_improvements == 0 || node == 0)
    return decant_tree_parent (tree, node);
  for (other = decant_tree_link (tree, node)->other; other & DECANT_IMPROVED;
       other = decant_tree_improvement (tree, other)->former)
    {
      DecantNode parent = decant_tree_improvement (tree, other)->parent;

      if (decant_replay_was_taken (tree, moment, parent)
          && (parent != moment.node || decant_retrace_place (tree, parent, node) <= moment.step))
        return parent;
    }
  return other;
}

guint64
decant_replay_cost (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  DecantNode parent = decant_replay_parent (tree, moment, node);

  if (parent == decant_tree_parent (tree, node))
    return decant_tree_cost (tree, node);
  return decant_tree_cost (tree, parent)
         + decant_tree_step_cost (tree, decant_retrace_step (tree, parent, node));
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
  return tree->n_improvements;
}

DecantEvent
decant_replay_event (const DecantTree *tree, DecantMoment moment)
{
  DecantEvent event = { .kind = DECANT_EVENT_DUPLICATE, .reached = decant_retrace_child (tree, moment) };
  DecantMoment before = { moment.node, moment.step - 1, moment.depth_limit };

  if (!decant_moment_is_try (moment))
    {
      event.kind = moment.step == DECANT_STEP_BEGIN ? DECANT_EVENT_BEGIN : DECANT_EVENT_TAKE;
      if (moment.step == DECANT_STEP_LEAVE)
        event.kind = DECANT_EVENT_LEAVE;
      return event;
    }

  event.move = tree->puzzle.moves.move[moment.step - 1];
  event.state = decant_tree_state (tree, moment.node);
  decant_puzzle_apply (&tree->puzzle, event.move, &event.state);
  if (event.reached == DECANT_NO_NODE)
    event.reached = decant_tree_find_repeated (tree, moment.node, &event.state);
  if (decant_replay_parent (tree, moment, event.reached) != moment.node)
    return event;

  event.kind = DECANT_EVENT_NEW;
  if (decant_tree_has_priorities (tree) && event.reached < tree->frontier->count_found (tree, before))
    event.kind = DECANT_EVENT_BETTER;
  if (decant_tree_has_rounds (tree) && decant_tree_depth (tree, event.reached) < moment.depth_limit)
    event.kind = DECANT_EVENT_AGAIN;
  return event;
}

DecantNode
decant_replay_subject (const DecantTree *tree, DecantMoment moment)
{
  DecantEvent event = decant_replay_event (tree, moment);

  return decant_moment_is_try (moment) && event.kind != DECANT_EVENT_DUPLICATE ? event.reached : moment.node;
}

guint32
decant_replay_frontier (const DecantTree *tree, DecantMoment moment, DecantNode *nodes, guint room)
{
  g_return_val_if_fail (nodes != NULL || room == 0, 0);

  return tree->frontier->list (tree, moment, nodes, room);
}
