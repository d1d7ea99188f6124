#include "decant-outline.h"

typedef struct
{
  DecantOutline *outline;
  DecantTree *tree;
  DecantOutlineAction action;
  DecantPath *path; /* to the node to reveal */
  guint32 found;
  DecantBudget *budget;
} Builder;

static guint32
find_row (const DecantOutline *outline, DecantNode node)
{
  for (guint32 row = 0; row < outline->count; row++)
    if (outline->rows[row].node == node)
      return row;
  return DECANT_NO_ROW;
}

static guint32
find_deepest_on_path (const DecantOutline *outline, const DecantPath *path)
{
  guint32 row = outline->count - 1;

  while (!decant_path_passes (path, outline->rows[row].node, outline->rows[row].depth))
    row--;
  return row;
}

static gboolean
append (Builder *builder, const DecantOutlineRow *rows, gsize count)
{
  DecantOutline *outline = builder->outline;

  if (!decant_buffer_reserve (&outline->memory, (outline->count + count + 1) * sizeof *rows, builder->budget))
    return FALSE;
  outline->rows = outline->memory.data;
  memcpy ((DecantOutlineRow *) outline->memory.data + outline->count, rows, count * sizeof *rows);
  outline->count += count;
  return TRUE;
}

static gboolean
should_open (const Builder *builder, DecantOutlineRow row, DecantNode top)
{
  if (builder->action == DECANT_OUTLINE_REVEAL)
    return decant_path_passes (builder->path, row.node, row.depth) && row.depth < builder->path->n_moves;
  return builder->action == DECANT_OUTLINE_OPEN_ALL
         || (builder->action == DECANT_OUTLINE_OPEN && row.node == top);
}

static gboolean
append_subtree (Builder *builder, DecantOutlineRow top, DecantJob *job)
{
  g_auto (DecantBuffer) stack = { 0 };
  gsize height = 0;

  for (DecantOutlineRow row = top;; row = ((DecantOutlineRow *) stack.data)[--height])
    {
      DecantNode children[DECANT_MAX_MOVES];
      guint count =
          should_open (builder, row, top.node) ? decant_tree_children (builder->tree, row.node, children) : 0;

      if (!append (builder, &row, 1) || !decant_job_continues (job, builder->outline->count, 0)
          || !decant_buffer_reserve (&stack, (height + count) * sizeof row, builder->budget))
        return FALSE;
      for (; count > 0; count--)
        if (children[count - 1] < builder->found)
          ((DecantOutlineRow *) stack.data)[height++] =
              (DecantOutlineRow){ children[count - 1], row.depth + 1 };
      if (height == 0)
        return TRUE;
    }
}

DecantOutline *
decant_outline_new (DecantTree *tree, const DecantOutline *before, DecantOutlineAction action,
                    DecantNode node, DecantNode focus, guint32 found, DecantJob *job)
{
  static const DecantOutlineRow root = { 0, 0 };
  static const DecantOutline start = { 1, &root };
  g_autoptr (DecantOutline) outline = g_atomic_rc_box_new0 (DecantOutline);
  g_autoptr (DecantPath) path = NULL;
  Builder builder = { outline, tree, action, NULL, found, decant_tree_budget (tree) };
  guint32 row = 0;
  guint32 end = 0;

  before = before != NULL ? before : &start;
  row = find_row (before, node);
  if (row != DECANT_NO_ROW && action == DECANT_OUTLINE_REVEAL && before != &start)
    {
      outline->focus = row;
      return g_steal_pointer (&outline);
    }
  if (action == DECANT_OUTLINE_REVEAL)
    {
      builder.path = path = decant_path_new_to (tree, node);
      if (path == NULL)
        return NULL;
      row = find_deepest_on_path (before, path);
    }

  for (end = row + 1; end < before->count && before->rows[end].depth > before->rows[row].depth;)
    end++;
  if (!append (&builder, before->rows, row) || !append_subtree (&builder, before->rows[row], job))
    return NULL;
  if (!append (&builder, before->rows + end, before->count - end))
    return NULL;
  outline->focus = find_row (outline, focus);
  return g_steal_pointer (&outline);
}

DecantOutline *
decant_outline_ref (DecantOutline *outline)
{
  return g_atomic_rc_box_acquire (outline);
}

static void
clear_outline (gpointer outline)
{
  decant_buffer_clear (&((DecantOutline *) outline)->memory);
}

void
decant_outline_unref (DecantOutline *outline)
{
  g_atomic_rc_box_release_full (outline, clear_outline);
}
