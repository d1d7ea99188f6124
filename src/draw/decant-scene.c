#include "decant-scene.h"

#include <math.h>

/* A small tree keeps its cards for longer, as a screenful of them is still quick to draw. */
#define READABLE_SCALE 0.55
#define SMALLEST_CARD_SCALE 0.3
#define FEW_ITEMS 150

#define MARGIN 22.0
#define PICK_PIXELS 4.0

void
decant_scene_init (DecantScene *scene, const DecantLayout *layout)
{
  const DecantTree *tree = decant_layout_tree (layout);

  *scene = (DecantScene){ layout,
                          decant_metrics_new (tree, (DecantCardStyle){ .has_badge = TRUE }),
                          decant_layout_count (layout) <= FEW_ITEMS ? SMALLEST_CARD_SCALE : READABLE_SCALE,
                          decant_palette_get (FALSE, FALSE),
                          .selected = DECANT_NO_NODE,
                          .pointed = DECANT_NO_ITEM };
  decant_scene_set_moment (scene, decant_replay_end (tree));
}

void
decant_scene_set_moment (DecantScene *scene, DecantMoment moment)
{
  scene->moment = moment;
  scene->found = decant_replay_found (decant_layout_tree (scene->layout), moment);
}

gboolean
decant_scene_shows (const DecantScene *scene, DecantItem item)
{
  const DecantTree *tree = decant_layout_tree (scene->layout);
  DecantNode node = decant_layout_node (scene->layout, item);

  if (node != DECANT_NO_NODE)
    return node < scene->found;
  if (decant_moment_equal (scene->moment, decant_replay_end (tree)))
    return TRUE;

  node = decant_layout_node (scene->layout, decant_layout_parent (scene->layout, item));
  return node < scene->found && decant_replay_was_taken (tree, scene->moment, node)
         && decant_replay_was_tried (tree, scene->moment, node,
                                     decant_moves_place (&decant_tree_puzzle (tree)->moves,
                                                         decant_layout_move (scene->layout, item)));
}

DecantLook
decant_node_look (const DecantTree *tree, DecantMoment moment, const DecantPath *solution, DecantNode node,
                  guint32 depth)
{
  DecantLook look = node == 0 ? DECANT_LOOK_START : 0;

  if (decant_path_passes (solution, node, depth))
    look |= depth == solution->n_steps ? DECANT_LOOK_GOAL : DECANT_LOOK_SOLUTION;
  return decant_replay_was_taken (tree, moment, node) && depth != decant_tree_depth_limit (tree)
             ? look
             : look | DECANT_LOOK_QUEUED;
}

DecantLook
decant_scene_look (const DecantScene *scene, guint32 row, DecantItem item)
{
  DecantNode node = decant_layout_node (scene->layout, item);

  if (node == DECANT_NO_NODE)
    return DECANT_LOOK_GHOST;
  return decant_node_look (decant_layout_tree (scene->layout), scene->moment, scene->solution, node,
                           decant_layout_root_depth (scene->layout) + row)
         | (node == scene->selected ? DECANT_LOOK_SELECTED : 0);
}

DecantItem
decant_scene_path_item (const DecantScene *scene, const DecantPath *path, guint32 row)
{
  guint32 depth = decant_layout_root_depth (scene->layout) + row;

  return path != NULL && depth <= path->n_moves && path->nodes[depth] < scene->found
             ? decant_layout_item (scene->layout, path->nodes[depth])
             : DECANT_NO_ITEM;
}

DecantPoint
decant_scene_middle (const DecantScene *scene, guint32 row, DecantItem item)
{
  return (DecantPoint){ decant_layout_x (scene->layout, row, item) * scene->metrics.column_pitch,
                        row * scene->metrics.row_pitch };
}

DecantBox
decant_scene_card (const DecantScene *scene, DecantPoint middle)
{
  return (DecantBox){ middle.x - scene->metrics.width / 2, middle.y - scene->metrics.height / 2,
                      scene->metrics.width, scene->metrics.height };
}

DecantSpan
decant_scene_span (const DecantScene *scene)
{
  DecantSpan span = decant_layout_whole_span (scene->layout);

  span.right += scene->solution != NULL && scene->solution->nodes[scene->solution->n_moves] == DECANT_NO_NODE;
  return span;
}

DecantBox
decant_scene_bounds (const DecantScene *scene)
{
  DecantSpan span = decant_scene_span (scene);
  DecantBox bounds = decant_scene_card (scene, (DecantPoint){ span.left * scene->metrics.column_pitch, 0 });

  bounds.width += (span.right - span.left) * scene->metrics.column_pitch;
  bounds.height += (decant_layout_n_rows (scene->layout) - 1) * scene->metrics.row_pitch;
  return decant_box_grow (bounds, MARGIN);
}

DecantItem
decant_scene_pick (const DecantScene *scene, const DecantViewport *viewport, double x, double y)
{
  const DecantLayout *layout = scene->layout;
  const DecantMetrics *metrics = &scene->metrics;
  DecantPoint world = decant_viewport_unproject (viewport, x, y);
  double row = CLAMP (round (world.y / metrics->row_pitch), 0, decant_layout_n_rows (layout) - 1);
  double column = world.x / metrics->column_pitch;
  DecantItem first = decant_layout_row_start (layout, (guint32) row);
  DecantItem item = decant_layout_first_from (layout, (guint32) row, first, column);
  DecantPoint middle;

  if (item == decant_layout_row_start (layout, (guint32) row + 1)
      || (item > first
          && column - decant_layout_x (layout, (guint32) row, item - 1)
                 < decant_layout_x (layout, (guint32) row, item) - column))
    item--;
  middle = decant_scene_middle (scene, (guint32) row, item);
  return fabs (middle.x - world.x) <= MAX (metrics->width / 2, PICK_PIXELS / viewport->scale.x)
                 && fabs (middle.y - world.y) <= MAX (metrics->height / 2, PICK_PIXELS / viewport->scale.y)
                 && decant_scene_shows (scene, item)
             ? item
             : DECANT_NO_ITEM;
}

void
decant_scene_rows_in_sight (const DecantScene *scene, const DecantViewport *viewport, guint32 *first,
                            guint32 *end)
{
  double n_rows = decant_layout_n_rows (scene->layout);
  double top = floor (viewport->origin.y / scene->metrics.row_pitch);
  double bottom =
      ceil ((viewport->origin.y + viewport->height / viewport->scale.y) / scene->metrics.row_pitch) + 1;

  *first = (guint32) CLAMP (top, 0, n_rows);
  *end = (guint32) CLAMP (bottom, 0, n_rows);
}
