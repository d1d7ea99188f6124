/* The path of iterative deepening, whose tree is that of breadth-first search. */
#include "decant-frontier.h"

/* A round finds only nodes at its depth limit, so the walk's place is followed down to there. */
static guint32
found_deepening (const DecantTree *tree, DecantMoment moment)
{
  guint32 depth = decant_tree_depth (tree, moment.node) + 1;
  DecantNode next = 0;

  if (depth > moment.depth_limit)
    return moment.node + 1;
  next = decant_retrace_found_by_depth (tree, moment);
  if (depth < moment.depth_limit && decant_retrace_child (tree, moment) != DECANT_NO_NODE)
    next--;
  for (; depth < moment.depth_limit; depth++)
    next = decant_shape_first_child (&tree->shape, next);
  return next;
}

static gboolean
was_tried (const DecantTree *tree, DecantMoment moment, DecantNode node, guint place)
{
  guint32 depth = decant_tree_depth (tree, node);
  DecantMoment above = moment;

  /* Earlier rounds tried everything above the last depth but one. */
  if (depth + 1 < moment.depth_limit)
    return TRUE;
  while (above.node > node)
    above = decant_retrace_parent (tree, above);
  if (above.node == node)
    return (gint32) place <= above.step;

  /* Compare with the last node of that depth that the round has reached. */
  moment.depth_limit--;
  if (decant_tree_depth (tree, moment.node) > depth)
    moment = decant_retrace_parent (tree, moment);
  return node < found_deepening (tree, moment) - (decant_retrace_child (tree, moment) == node);
}

static gboolean
was_taken (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  return decant_tree_depth (tree, node) < moment.depth_limit && was_tried (tree, moment, node, 0);
}

const DecantFrontier decant_frontier_rounds = { .is_stack = TRUE,
                                                .has_rounds = TRUE,
                                                .step = decant_retrace_step_on_stack,
                                                found_deepening,
                                                was_taken,
                                                was_tried,
                                                decant_retrace_list_stack };
