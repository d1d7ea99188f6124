#include "decant-walk.h"

#include "decant-narration.h"

typedef struct
{
  const DecantScene *scene;
  const DecantTree *tree;
  DecantNodeVisitor visit;
  gpointer data;
} Walk;

static void
add_edge (const Walk *walk, DecantStyledNode *styled, DecantLook look, DecantNode parent,
          DecantItem placed_under)
{
  const DecantLayout *layout = walk->scene->layout;
  DecantItem from = decant_layout_item (layout, parent);
  DecantState before = decant_tree_state (walk->tree, parent);

  if (from == DECANT_NO_ITEM)
    return;
  styled->edges[styled->n_edges++] = (DecantEdge){
    look, decant_step_between (&before, &styled->card.state, decant_tree_puzzle (walk->tree)->n_jugs).move,
    from, decant_scene_middle (walk->scene, decant_layout_row (layout, from), from), from != placed_under
  };
}

/* Until ucs or astar finds the best way to a node, that node hangs from another parent than the tree's. */
static void
add_edges (const Walk *walk, DecantStyledNode *styled, guint32 depth)
{
  const DecantScene *scene = walk->scene;
  DecantItem above = decant_layout_parent (scene->layout, styled->item);
  DecantNode node = decant_layout_node (scene->layout, styled->item);
  DecantNode parent = decant_layout_node (scene->layout, above);
  DecantNode solving = decant_path_passes (scene->solution, node, depth) && node != DECANT_NO_NODE
                           ? scene->solution->nodes[depth - 1]
                           : DECANT_NO_NODE;
  DecantLook look = node == DECANT_NO_NODE ? DECANT_LOOK_GHOST : 0;

  if (node != DECANT_NO_NODE && decant_tree_has_priorities (walk->tree))
    parent = decant_replay_parent (walk->tree, scene->moment, node);
  if (node != DECANT_NO_NODE && scene->way != NULL
      && (decant_path_passes (scene->way, node, depth) || node == scene->way->nodes[scene->way->n_moves]))
    look = DECANT_LOOK_SELECTED;
  add_edge (walk, styled, parent == solving ? DECANT_LOOK_SOLUTION : look, parent, above);
  if (solving != DECANT_NO_NODE && solving != parent)
    add_edge (walk, styled, DECANT_LOOK_SOLUTION, solving, above);
}

static gboolean
visit_item (const Walk *walk, guint32 row, DecantItem item)
{
  const DecantScene *scene = walk->scene;
  DecantNode node = decant_layout_node (scene->layout, item);
  g_autofree char *cost = NULL;
  DecantStyledNode styled;

  if (!decant_scene_shows (scene, item))
    return TRUE;
  cost = node != DECANT_NO_NODE && !scene->is_blank ? decant_narrate_cost (walk->tree, scene->moment, node)
                                                    : NULL;
  styled.item = item;
  styled.middle = decant_scene_middle (scene, row, item);
  styled.card =
      (DecantCard){ decant_scene_look (scene, row, item), decant_layout_original (scene->layout, item),
                    decant_layout_state (scene->layout, item), cost };
  styled.card.is_blank = scene->is_blank && node != 0;
  styled.n_edges = 0;
  if (row > 0)
    add_edges (walk, &styled, decant_layout_root_depth (scene->layout) + row);
  return walk->visit (walk->data, &styled);
}

/* A shortest solution other than the tree's may end in a state that the search stopped short of. That one
 * stands, without a number, after the last of its row. */
static gboolean
visit_unfound_goal (const Walk *walk, guint32 row)
{
  const DecantScene *scene = walk->scene;
  const DecantPath *path = scene->solution;
  DecantStyledNode styled = { decant_layout_count (scene->layout) };

  if (path == NULL || row == 0 || decant_layout_root_depth (scene->layout) + row != path->n_moves
      || path->nodes[path->n_moves] != DECANT_NO_NODE)
    return TRUE;
  styled.middle = decant_scene_middle (scene, row, decant_layout_row_start (scene->layout, row + 1) - 1);
  styled.middle.x += scene->metrics.column_pitch;
  styled.card = (DecantCard){ DECANT_LOOK_GOAL, DECANT_NO_NODE, path->end };
  add_edge (walk, &styled, DECANT_LOOK_SOLUTION, path->nodes[path->n_moves - 1], DECANT_NO_ITEM);
  return styled.n_edges == 0 || walk->visit (walk->data, &styled);
}

static gboolean
visit_row (const Walk *walk, const DecantViewport *viewport, guint32 row)
{
  const DecantScene *scene = walk->scene;
  const DecantItem marked[] = { decant_scene_path_item (scene, scene->way, row),
                                decant_scene_path_item (scene, scene->solution, row) };
  DecantItem start = decant_layout_row_start (scene->layout, row);
  DecantItem stop = decant_layout_row_start (scene->layout, row + 1);
  DecantItem first = start;
  DecantItem end = stop;

  /* The edges of the neighbours just out of sight, and of the marked paths, can cross the viewport. */
  if (viewport != NULL)
    {
      double left = viewport->origin.x / scene->metrics.column_pitch - 1;

      first = decant_layout_first_from (scene->layout, row, start, left);
      end = decant_layout_first_from (scene->layout, row, first,
                                      left + viewport->width / viewport->scale.x / scene->metrics.column_pitch
                                          + 2);
      first -= first > start;
      end += end < stop;
    }
  for (DecantItem item = first; item < end; item++)
    if (!visit_item (walk, row, item))
      return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
    if (marked[i] - start < stop - start && marked[i] - first >= end - first
        && !visit_item (walk, row, marked[i]))
      return FALSE;
  return visit_unfound_goal (walk, row);
}

void
decant_walk (const DecantScene *scene, const DecantViewport *viewport, DecantNodeVisitor visit, gpointer data)
{
  Walk walk = { scene, decant_layout_tree (scene->layout), visit, data };
  guint32 row = 0;
  guint32 end = decant_layout_n_rows (scene->layout);

  if (viewport != NULL)
    decant_scene_rows_in_sight (scene, viewport, &row, &end);
  while (row < end && visit_row (&walk, viewport, row))
    row++;
}
