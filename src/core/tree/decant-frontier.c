#include "decant-frontier.h"

DecantStep
decant_retrace_step (const DecantTree *tree, DecantNode from, DecantNode to)
{
  DecantState before = decant_tree_state (tree, from);
  DecantState after = decant_tree_state (tree, to);

  return decant_step_between (&before, &after, tree->puzzle.n_jugs);
}

gint32
decant_retrace_place (const DecantTree *tree, DecantNode from, DecantNode to)
{
  return (gint32) decant_moves_place (&tree->puzzle.moves, decant_retrace_step (tree, from, to).move);
}

/* Returns the place of the next or previous move that is legal at the moment's node, or 0. */
static gint32
neighbouring_try (const DecantTree *tree, DecantMoment moment, gint32 direction)
{
  const DecantMoves *moves = &tree->puzzle.moves;
  DecantState state = decant_tree_state (tree, moment.node);
  gint32 n_moves = decant_moment_is_at_limit (tree, moment) ? 0 : (gint32) moves->count;

  for (gint32 place = MIN (moment.step, n_moves + 1) + direction; place >= 1 && place <= n_moves;
       place += direction)
    if (decant_puzzle_amount (&tree->puzzle, moves->move[place - 1], &state) > 0)
      return place;
  return 0;
}

DecantNode
decant_retrace_child (const DecantTree *tree, DecantMoment moment)
{
  DecantNode children[DECANT_MAX_MOVES];
  guint count = decant_moment_is_try (moment) ? decant_tree_children (tree, moment.node, children) : 0;

  for (guint i = 0; i < count; i++)
    if (decant_retrace_place (tree, moment.node, children[i]) == moment.step)
      return children[i];
  return DECANT_NO_NODE;
}

DecantMoment
decant_retrace_parent (const DecantTree *tree, DecantMoment moment)
{
  DecantNode parent = decant_tree_parent (tree, moment.node);

  return (DecantMoment){ parent, decant_retrace_place (tree, parent, moment.node), moment.depth_limit };
}

DecantNode
decant_retrace_skip (const DecantTree *tree, DecantMoment moment, DecantNode first, DecantNode end)
{
  while (first < end && decant_retrace_place (tree, moment.node, first) <= moment.step)
    first++;
  return first;
}

guint32
decant_retrace_found_by_depth (const DecantTree *tree, DecantMoment moment)
{
  return decant_retrace_skip (tree, moment, decant_shape_first_child (&tree->shape, moment.node),
                              decant_shape_first_child (&tree->shape, moment.node + 1));
}

DecantMoment
decant_retrace_last_try (const DecantTree *tree, DecantNode node)
{
  return (DecantMoment){ node, neighbouring_try (tree, (DecantMoment){ node, DECANT_STEP_LEAVE, 0 }, -1), 0 };
}

DecantMoment
decant_retrace_step_in_turn (const DecantTree *tree, DecantMoment moment, gboolean forward)
{
  if (!forward && moment.step == DECANT_STEP_TAKE)
    return decant_retrace_last_try (
        tree, decant_tree_node_at_turn (tree, decant_tree_turn (tree, moment.node) - 1));
  moment.step = neighbouring_try (tree, moment, forward ? +1 : -1);
  if (forward && moment.step == DECANT_STEP_TAKE)
    moment.node = decant_tree_node_at_turn (tree, decant_tree_turn (tree, moment.node) + 1);
  return moment;
}

gboolean
decant_retrace_taken_in_turn (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  return decant_tree_turn (tree, node) <= decant_tree_turn (tree, moment.node);
}

gboolean
decant_retrace_tried_in_turn (const DecantTree *tree, DecantMoment moment, DecantNode node, guint place)
{
  return node != moment.node || (gint32) place <= moment.step;
}

static DecantMoment
next_on_stack (const DecantTree *tree, DecantMoment moment)
{
  DecantNode child = decant_retrace_child (tree, moment);

  if (child != DECANT_NO_NODE)
    return (DecantMoment){ child, DECANT_STEP_TAKE, moment.depth_limit };
  if (moment.step == DECANT_STEP_LEAVE && moment.node == 0)
    return (DecantMoment){ 0, DECANT_STEP_TAKE, moment.depth_limit + 1 };
  if (moment.step == DECANT_STEP_LEAVE)
    moment = decant_retrace_parent (tree, moment);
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
                            : decant_retrace_parent (tree, moment);
  moment.step = neighbouring_try (tree, moment, -1);
  child = decant_retrace_child (tree, moment);
  return child != DECANT_NO_NODE ? (DecantMoment){ child, DECANT_STEP_LEAVE, moment.depth_limit } : moment;
}

DecantMoment
decant_retrace_step_on_stack (const DecantTree *tree, DecantMoment moment, gboolean forward)
{
  return (forward ? next_on_stack : previous_on_stack) (tree, moment);
}

guint32
decant_retrace_list_stack (const DecantTree *tree, DecantMoment moment, DecantNode *nodes, guint room)
{
  DecantNode top = moment.step == DECANT_STEP_LEAVE ? decant_tree_parent (tree, moment.node) : moment.node;

  for (DecantNode node = top, i = 0; node != DECANT_NO_NODE && i < room;
       node = decant_tree_parent (tree, node))
    nodes[i++] = node;
  return top == DECANT_NO_NODE ? 0 : decant_tree_depth (tree, top) + 1;
}
