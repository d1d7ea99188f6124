#include "decant-outline.h"

/* Each costs a pass over the rows. */
#define MAX_REVEALED_BRANCHES 32

typedef struct
{
  DecantOutline *outline;
  DecantOutlineAction action;
  DecantPath *path; /* to the node to reveal */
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

static DecantOutlineRow
child_row (DecantOutlineRow parent, DecantNode child, gboolean has_later_sibling)
{
  DecantOutlineRow row = { child, parent.depth + 1, parent.guides };

  if (has_later_sibling && row.depth < DECANT_GUIDED_DEPTHS)
    row.guides |= 1U << row.depth;
  return row;
}

static gboolean
append_subtree (Builder *builder, DecantOutlineRow top, DecantJob *job)
{
  g_auto (DecantBuffer) stack = { 0 };
  gsize height = 0;

  for (DecantOutlineRow row = top;; row = ((DecantOutlineRow *) stack.data)[--height])
    {
      DecantNode children[DECANT_MAX_MOVES];
      guint count = should_open (builder, row, top.node)
                        ? decant_census_children (builder->outline->census, row.node, children)
                        : 0;

      if (!append (builder, &row, 1) || !decant_job_continues (job, builder->outline->count, 0)
          || !decant_buffer_reserve (&stack, (height + count) * sizeof row, builder->budget))
        return FALSE;
      for (guint i = count; i > 0; i--)
        ((DecantOutlineRow *) stack.data)[height++] = child_row (row, children[i - 1], i < count);
      if (height == 0)
        return TRUE;
    }
}

DecantOutline *
decant_outline_new (DecantCensus *census, const DecantOutline *before, DecantOutlineAction action,
                    DecantNode node, DecantNode focus, DecantJob *job)
{
  static const DecantOutlineRow root = { 0, 0 };
  static const DecantOutline start = { 1, &root };
  g_autoptr (DecantOutline) outline = g_atomic_rc_box_new0 (DecantOutline);
  g_autoptr (DecantPath) path = NULL;
  DecantTree *tree = decant_census_tree (census);
  Builder builder = { outline, action, NULL, decant_tree_budget (tree) };
  guint32 row = 0;
  guint32 end = 0;

  outline->census = decant_census_ref (census);
  before = before != NULL ? before : &start;
  row = find_row (before, node);
  if (row != DECANT_NO_ROW && action == DECANT_OUTLINE_REVEAL && before != &start)
    {
      outline->focus = row;
      return g_steal_pointer (&outline);
    }
  if (action == DECANT_OUTLINE_REVEAL)
    {
      builder.path = path = decant_path_new_at (tree, decant_census_moment (census), node);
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

/* Replaces @outline, which may be NULL at first, and is NULL after a failure. */
static gboolean
reveal (DecantOutline **outline, DecantCensus *census, DecantNode node, DecantJob *job)
{
  g_autoptr (DecantOutline) before = *outline;
  g_autoptr (DecantOutline) after =
      decant_outline_new (census, before, DECANT_OUTLINE_REVEAL, node, node, job);

  *outline = after != NULL ? decant_outline_ref (after->count > 0 ? after : before) : NULL;
  return *outline != NULL;
}

DecantOutline *
decant_outline_new_along (DecantCensus *census, const DecantPath *solution, DecantNode focus, DecantJob *job)
{
  const DecantNode *nodes = solution->nodes;
  guint32 last = solution->n_moves - (nodes[solution->n_moves] == DECANT_NO_NODE);
  DecantOutline *outline = NULL;

  if (!reveal (&outline, census, nodes[last], job))
    return NULL;
  for (guint32 i = 0, n_branches = 0; i < last && n_branches < MAX_REVEALED_BRANCHES; i++)
    if (decant_census_parent (census, nodes[i + 1]) != nodes[i])
      {
        n_branches++;
        if (!reveal (&outline, census, nodes[i], job))
          return NULL;
      }
  if (focus != DECANT_NO_NODE && !reveal (&outline, census, focus, job))
    return NULL;
  outline->focus = find_row (outline, focus);
  return outline;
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
  decant_census_unref (((DecantOutline *) outline)->census);
}

void
decant_outline_unref (DecantOutline *outline)
{
  g_atomic_rc_box_release_full (outline, clear_outline);
}
