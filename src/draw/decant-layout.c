#include "decant-layout.h"

#include <math.h>

#include "decant-replay.h"
#include "decant-sorted.h"
#include "decant-tidy.h"

/* A ghost is stored as this bit with the place of its move. */
#define GHOST (1U << 31)
G_STATIC_ASSERT (DECANT_MAX_STATES < GHOST);

#define ROWS_A_BAND 64

/* At the most, while a layout is made tidy; and to find a node's item, and a state's node. */
#define BYTES_AN_ITEM 32
#define BYTES_A_NODE 5
#define INDEX_BYTES_A_NODE 13

struct _DecantLayout
{
  DecantTree *tree;
  gboolean is_tidy;
  gboolean has_ghosts;
  guint32 root_depth;
  guint32 count;
  guint32 n_nodes;
  guint32 n_rows;
  DecantSpan span;

  DecantBuffer bands; /* the span of each ROWS_A_BAND rows */

  /* Only in a tidy layout. The last two are absent too where items and nodes are the same. */
  DecantBuffer row_starts;
  DecantBuffer first_children;
  DecantBuffer xs;
  DecantBuffer nodes;
  DecantBuffer items; /* for each node, from 1 */
  guint32 n_in_reach; /* no later node is shown, or repeated by a ghost */
};

typedef struct
{
  DecantLayout *layout;
  const DecantView *view;
  DecantBudget *budget;
  DecantJob *job;
  guint32 max_items;

} Builder;

static guint32 *
numbers (const DecantBuffer *buffer)
{
  return buffer->data;
}

static gboolean
reserve (Builder *builder, DecantBuffer *buffer, gsize count)
{
  return decant_buffer_reserve (buffer, count * sizeof (guint32), builder->budget);
}

/* Adds the ghosts of @node among its @count children, and puts them all in the order of their moves. */
static guint
mix_in_ghosts (const DecantTree *tree, DecantNode node, guint32 *children, guint count)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantState state = decant_tree_state (tree, node);
  DecantMove moves[DECANT_MAX_MOVES];
  guint32 by_place[DECANT_MAX_MOVES + 1];

  memset (by_place, 0, (puzzle->moves.count + 1) * sizeof *by_place);
  for (guint i = 0; i < count; i++)
    {
      DecantState child = decant_tree_state (tree, children[i]);

      by_place[decant_moves_place (&puzzle->moves,
                                   decant_step_between (&state, &child, puzzle->n_jugs).move)] = children[i];
    }
  for (guint i = decant_replay_duplicates (tree, node, moves); i > 0; i--)
    {
      guint place = decant_moves_place (&puzzle->moves, moves[i - 1]);

      by_place[place] = GHOST | place;
    }

  count = 0;
  for (guint place = 1; place <= puzzle->moves.count; place++)
    if (by_place[place] != 0)
      children[count++] = by_place[place];
  return count;
}

static gboolean
add_children (Builder *builder, DecantItem item)
{
  DecantLayout *layout = builder->layout;
  DecantNode node = decant_layout_node (layout, item);
  guint32 children[DECANT_MAX_MOVES];
  guint count = 0;

  if (node == DECANT_NO_NODE)
    return TRUE;

  count = decant_tree_children (layout->tree, node, children);
  layout->n_nodes += count;
  if (layout->has_ghosts)
    count = mix_in_ghosts (layout->tree, node, children, count);
  if (layout->nodes.data != NULL && !reserve (builder, &layout->nodes, layout->count + count))
    return FALSE;
  for (guint i = 0; layout->nodes.data != NULL && i < count; i++)
    {
      numbers (&layout->nodes)[layout->count + i] = children[i];
      if ((children[i] & GHOST) == 0)
        numbers (&layout->items)[children[i]] = layout->count + i + 1;
    }
  layout->count += count;
  return layout->count <= builder->max_items;
}

static gboolean
add_rows (Builder *builder)
{
  DecantLayout *layout = builder->layout;
  DecantItem item = 0;

  while (item < layout->count)
    {
      DecantItem end = layout->count;

      if (!reserve (builder, &layout->row_starts, layout->n_rows + 2)
          || !reserve (builder, &layout->first_children, end + 1))
        return FALSE;
      numbers (&layout->row_starts)[layout->n_rows++] = item;

      for (; item < end; item++)
        {
          numbers (&layout->first_children)[item] = layout->count;
          if (!decant_job_continues (builder->job, item, 0)
              || (layout->n_rows != builder->view->n_rows && !add_children (builder, item)))
            return FALSE;
        }
    }
  numbers (&layout->row_starts)[layout->n_rows] = item;
  numbers (&layout->first_children)[item] = item;
  return TRUE;
}

static gboolean
make_tidy (Builder *builder, gboolean items_are_nodes)
{

  DecantLayout *layout = builder->layout;

  layout->count = layout->n_nodes = 1;
  if (!items_are_nodes)
    {
      if (!reserve (builder, &layout->nodes, 1) || !reserve (builder, &layout->items, layout->n_in_reach))
        return FALSE;
      numbers (&layout->nodes)[0] = builder->view->root;
      numbers (&layout->items)[builder->view->root] = 1;
    }
  return add_rows (builder) && reserve (builder, &layout->xs, layout->count)
         && decant_tidy (layout->first_children.data, layout->row_starts.data, layout->n_rows,
                         layout->xs.data, builder->budget, builder->job)
         && (!layout->has_ghosts || decant_tree_index (layout->tree, layout->n_in_reach, builder->job));
}

static DecantSpan
widen (DecantSpan a, DecantSpan b)
{
  return (DecantSpan){ MIN (a.left, b.left), MAX (a.right, b.right) };
}

static DecantSpan
row_span (const DecantLayout *layout, guint32 row)
{
  return (DecantSpan){ decant_layout_x (layout, row, decant_layout_row_start (layout, row)),
                       decant_layout_x (layout, row, decant_layout_row_start (layout, row + 1) - 1) };
}

static gboolean
measure (Builder *builder)
{
  DecantLayout *layout = builder->layout;
  DecantSpan *bands = NULL;

  if (!decant_buffer_reserve (&layout->bands, (layout->n_rows / ROWS_A_BAND + 1) * sizeof *bands,
                              builder->budget))
    return FALSE;
  bands = layout->bands.data;
  for (guint32 row = 0; row < layout->n_rows; row++)
    {
      DecantSpan span = row_span (layout, row);

      bands[row / ROWS_A_BAND] = row % ROWS_A_BAND == 0 ? span : widen (bands[row / ROWS_A_BAND], span);
      layout->span = widen (layout->span, span);
    }
  return TRUE;
}

/* Returns FALSE if the memory holds no item at all. */
static gboolean
limit_items (Builder *builder, gboolean items_are_nodes)
{
  DecantLayout *layout = builder->layout;
  const DecantView *view = builder->view;
  guint64 left = decant_budget_left (builder->budget);
  guint64 fixed = 0;

  layout->n_in_reach = decant_tree_is_breadth_first (layout->tree) && view->n_rows != 0
                           ? decant_tree_depth_start (layout->tree, layout->root_depth + view->n_rows)
                           : decant_tree_count (layout->tree);
  if (!items_are_nodes)
    fixed = (guint64) layout->n_in_reach * (BYTES_A_NODE + (view->duplicates ? INDEX_BYTES_A_NODE : 0));
  builder->max_items = view->max_items != 0 ? view->max_items : DECANT_MAX_ITEMS;
  builder->max_items = MIN (builder->max_items, (left - MIN (left, fixed)) / BYTES_AN_ITEM);
  return builder->max_items > 0;
}

/* Counts the items of a view from the start, which is far quicker than making them. */
static gboolean
may_fit (Builder *builder)
{
  const DecantTree *tree = builder->layout->tree;
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  const DecantView *view = builder->view;
  guint64 count = builder->layout->n_in_reach;

  if (view->root != 0 || (view->n_rows != 0 && !decant_tree_is_breadth_first (tree)))
    return TRUE;
  if (!view->duplicates || count > builder->max_items || count * puzzle->moves.count < builder->max_items)
    return count <= builder->max_items;

  count = 1;
  for (DecantNode node = 0, end = view->n_rows != 0 ? decant_tree_depth_start (tree, view->n_rows - 1)
                                                    : decant_tree_count (tree);
       node < end && count <= builder->max_items && decant_job_continues (builder->job, node, end); node++)
    {
      DecantState state = decant_tree_state (tree, node);

      for (guint i = 0; i < puzzle->moves.count; i++)
        count += decant_puzzle_amount (puzzle, puzzle->moves.move[i], &state) > 0
                 && decant_replay_was_taken (tree, decant_replay_end (tree), node);
    }
  return count <= builder->max_items;
}

static gboolean
are_items_nodes (const DecantTree *tree, const DecantView *view)
{
  return decant_tree_is_breadth_first (tree) && view->root == 0 && !view->duplicates;
}

gboolean
decant_layout_may_fit (DecantTree *tree, const DecantView *view, DecantJob *job)
{
  DecantLayout layout = { tree, .root_depth = decant_tree_depth (tree, view->root) };
  Builder builder = { &layout, view, decant_tree_budget (tree), job };

  return limit_items (&builder, are_items_nodes (tree, view)) && may_fit (&builder);
}

DecantLayout *
decant_layout_new (DecantTree *tree, const DecantView *view, DecantJob *job)
{
  g_autoptr (DecantLayout) layout = g_atomic_rc_box_new0 (DecantLayout);
  Builder builder = { layout, view, decant_tree_budget (tree), job };
  gboolean items_are_nodes = are_items_nodes (tree, view);
  gboolean fits = FALSE;

  layout->tree = decant_tree_ref (tree);

  layout->has_ghosts = view->duplicates;
  layout->root_depth = decant_tree_depth (tree, view->root);
  fits = limit_items (&builder, items_are_nodes) && may_fit (&builder);
  layout->is_tidy = !items_are_nodes || view->n_rows != 0 || view->max_items != 0
                    || (fits && decant_tree_count (tree) <= DECANT_TIDY_NODES);
  if (!layout->is_tidy)
    {
      layout->count = layout->n_nodes = decant_tree_count (tree);
      layout->n_rows = decant_tree_result (tree)->depth + 1;
    }
  return (!layout->is_tidy || (fits && make_tidy (&builder, items_are_nodes))) && measure (&builder)
             ? g_steal_pointer (&layout)
             : NULL;
}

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
