/* The path of a recursive depth-first search. */
#include "decant-frontier.h"

/* Nodes are in preorder, so the count is the next node to come. */
static guint32
found_depth_first (const DecantTree *tree, DecantMoment moment)
{
  DecantNode end = decant_tree_subtree_end (tree, moment.node);

  for (DecantNode node = moment.node + 1; node < end; node = decant_tree_subtree_end (tree, node))
    if (decant_retrace_place (tree, moment.node, node) >= moment.step)
      return node + (decant_retrace_place (tree, moment.node, node) == moment.step);
  return end;
}

static gboolean
was_taken (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  return TRUE;
}

/* The stack may be millions deep, but in preorder a subtree is a run of nodes. */
static gboolean
was_tried (const DecantTree *tree, DecantMoment moment, DecantNode node, guint place)
{
  DecantNode below = node + 1;

  if (node == moment.node)
    return (gint32) place <= moment.step;
  if (node > moment.node || moment.node >= decant_tree_subtree_end (tree, node))
    return node != decant_retrace_child (tree, moment);
  while (moment.node >= decant_tree_subtree_end (tree, below))
    below = decant_tree_subtree_end (tree, below);
  return (gint32) place <= decant_retrace_place (tree, node, below);
}

const DecantFrontier decant_frontier_stack = { .is_stack = TRUE,
                                               .step = decant_retrace_step_on_stack,
                                               found_depth_first,
                                               was_taken,
                                               was_tried,
                                               decant_retrace_list_stack };
