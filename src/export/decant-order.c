#include "decant-order.h"

DecantOrderRow
decant_order_begin (const DecantReport *report)
{
  return (DecantOrderRow){ DECANT_NO_NODE,
                           .count = decant_replay_found (report->tree, decant_report_moment (report)) };
}

gboolean
decant_order_next (const DecantReport *report, DecantOrderRow *row)
{
  const DecantTree *tree = report->tree;
  DecantNode parent = DECANT_NO_NODE;

  if (++row->node >= row->count)
    return FALSE;

  parent = report->is_replay ? decant_replay_parent (tree, report->moment, row->node)
                             : decant_tree_parent (tree, row->node);
  if (row->node > 0 && parent != row->parent)
    {
      row->parent_state = decant_tree_state (tree, parent);
      if (!decant_tree_is_breadth_first (tree))
        row->depth = decant_tree_depth (tree, parent) + 1;
      else if (row->node == decant_tree_depth_start (tree, row->depth + 1))
        row->depth++;
    }
  row->parent = parent;
  row->state = decant_tree_state (tree, row->node);
  if (row->node > 0)
    row->step = decant_step_between (&row->parent_state, &row->state, decant_tree_puzzle (tree)->n_jugs);
  return TRUE;
}
