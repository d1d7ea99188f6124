/* Makes a layout: chooses its items, within the memory, and has them placed. */
#include "decant-layout-private.h"

#include "decant-replay.h"
#include "decant-tidy.h"

/* At the most, while a layout is made tidy; and to find a node's item, and a state's node. */
#define BYTES_AN_ITEM 32
#define BYTES_A_NODE 5
#define INDEX_BYTES_A_NODE 13

typedef struct
{
  DecantLayout *layout;
  const DecantView *view;
  DecantBudget *budget;
  DecantJob *job;
  guint32 max_items;
} Builder;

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
      DecantSpan span = decant_layout_span (layout, row, row + 1);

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
