#include "decant-layout-private.h"

#include <math.h>

#include "decant-sorted.h"
#include "decant-tidy.h"

DecantLayout *
decant_layout_ref (DecantLayout *layout)
{
  return g_atomic_rc_box_acquire (layout);
}

static void
clear_layout (gpointer data)
{
  DecantLayout *layout = data;

  decant_tree_unref (layout->tree);

  decant_buffer_clear (&layout->bands);
  decant_buffer_clear (&layout->row_starts);
  decant_buffer_clear (&layout->first_children);
  decant_buffer_clear (&layout->xs);
  decant_buffer_clear (&layout->nodes);
  decant_buffer_clear (&layout->items);
}

void
decant_layout_unref (DecantLayout *layout)
{
  g_atomic_rc_box_release_full (layout, clear_layout);
}

DecantTree *
decant_layout_tree (const DecantLayout *layout)
{
  return layout->tree;
}

gboolean
decant_layout_is_tidy (const DecantLayout *layout)
{
  return layout->is_tidy;
}

gboolean
decant_layout_has_ghosts (const DecantLayout *layout)
{
  return layout->has_ghosts;
}

guint32
decant_layout_root_depth (const DecantLayout *layout)
{
  return layout->root_depth;
}

guint32
decant_layout_count (const DecantLayout *layout)
{
  return layout->count;
}

guint32
decant_layout_count_nodes (const DecantLayout *layout)
{
  return layout->n_nodes;
}

guint32
decant_layout_n_rows (const DecantLayout *layout)
{
  return layout->n_rows;
}

guint32
decant_layout_row (const DecantLayout *layout, DecantItem item)
{
  return layout->is_tidy ? decant_count_up_to (layout->row_starts.data, layout->n_rows, item) - 1
                         : decant_tree_depth (layout->tree, item);
}

DecantItem
decant_layout_row_start (const DecantLayout *layout, guint32 row)
{
  return layout->is_tidy ? numbers (&layout->row_starts)[row] : decant_tree_depth_start (layout->tree, row);
}

double
decant_layout_x (const DecantLayout *layout, guint32 row, DecantItem item)
{
  if (layout->is_tidy)
    return ((const gint32 *) layout->xs.data)[item] / (double) DECANT_COLUMN;
  return item
         - ((double) decant_layout_row_start (layout, row) + decant_layout_row_start (layout, row + 1) - 1)
               / 2;
}

DecantItem
decant_layout_first_from (const DecantLayout *layout, guint32 row, DecantItem from, double x)
{
  const gint32 *xs = layout->xs.data;
  DecantItem end = decant_layout_row_start (layout, row + 1);
  double columns = from < end ? ceil (x - decant_layout_x (layout, row, from)) : 0;
  double limit = x * DECANT_COLUMN;

  /* Items are at least a column apart, which bounds how far the answer can be. */
  end = from + (DecantItem) CLAMP (columns, 0, end - from);
  if (!layout->is_tidy)
    return end;
  while (from < end)
    {
      DecantItem middle = from + (end - from) / 2;
      gboolean is_left = xs[middle] < limit;

      from = is_left ? middle + 1 : from;
      end = is_left ? end : middle;
    }
  return from;
}

static DecantSpan
row_span (const DecantLayout *layout, guint32 row)
{
  return (DecantSpan){ decant_layout_x (layout, row, decant_layout_row_start (layout, row)),
                       decant_layout_x (layout, row, decant_layout_row_start (layout, row + 1) - 1) };
}

DecantSpan
decant_layout_span (const DecantLayout *layout, guint32 first, guint32 end)
{
  DecantSpan span = row_span (layout, first);

  for (guint32 row = first + 1; row < end;)
    {
      gboolean is_band = row % ROWS_A_BAND == 0 && row + ROWS_A_BAND <= end;

      span = widen (span, is_band ? ((const DecantSpan *) layout->bands.data)[row / ROWS_A_BAND]
                                  : row_span (layout, row));
      row += is_band ? ROWS_A_BAND : 1;
    }
  return span;
}

DecantSpan
decant_layout_whole_span (const DecantLayout *layout)
{
  return layout->span;
}

DecantNode
decant_layout_node (const DecantLayout *layout, DecantItem item)
{
  guint32 stored = layout->nodes.data != NULL ? numbers (&layout->nodes)[item] : item;

  return (stored & GHOST) != 0 ? DECANT_NO_NODE : stored;
}

DecantItem
decant_layout_item (const DecantLayout *layout, DecantNode node)
{
  if (node < layout->n_in_reach && layout->items.data != NULL)
    return numbers (&layout->items)[node] - 1;
  return layout->items.data == NULL && node < layout->count ? node : DECANT_NO_ITEM;
}

DecantItem
decant_layout_parent (const DecantLayout *layout, DecantItem item)
{
  if (layout->nodes.data == NULL)
    return decant_tree_parent (layout->tree, item);
  return decant_count_up_to (layout->first_children.data, layout->count, item) - 1;
}

DecantMove
decant_layout_move (const DecantLayout *layout, DecantItem item)
{
  DecantNode node = decant_layout_node (layout, item);

  if (node != DECANT_NO_NODE)
    return decant_tree_step (layout->tree, node).move;
  return decant_tree_puzzle (layout->tree)->moves.move[(numbers (&layout->nodes)[item] & ~GHOST) - 1];
}

DecantState
decant_layout_state (const DecantLayout *layout, DecantItem item)
{
  DecantNode node = decant_layout_node (layout, item);
  DecantState state;

  if (node != DECANT_NO_NODE)
    return decant_tree_state (layout->tree, node);
  state = decant_tree_state (layout->tree, decant_layout_node (layout, decant_layout_parent (layout, item)));
  decant_puzzle_apply (decant_tree_puzzle (layout->tree), decant_layout_move (layout, item), &state);
  return state;
}

DecantNode
decant_layout_original (const DecantLayout *layout, DecantItem item)
{
  DecantNode node = decant_layout_node (layout, item);
  DecantState state;

  if (node != DECANT_NO_NODE)
    return node;
  state = decant_layout_state (layout, item);
  return decant_tree_find_repeated (layout->tree,
                                    decant_layout_node (layout, decant_layout_parent (layout, item)), &state);
}
