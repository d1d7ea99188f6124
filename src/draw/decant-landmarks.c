#include "decant-landmarks.h"

#include <math.h>

#include "decant-print.h"

#define STATE_PITCH 22.0
#define SMALL_WIDTH 200.0

static DecantPoint
item_point (const DecantScene *scene, const DecantViewport *viewport, guint32 row, DecantItem item)
{
  DecantPoint point = decant_viewport_project (viewport, decant_scene_middle (scene, row, item));

  return (DecantPoint){ CLAMP (point.x, -20, viewport->width + 20),
                        CLAMP (point.y, -200, viewport->height + 200) };
}

static void
paint_path (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport, const DecantPath *path,
            DecantColor color)
{
  double pitch = scene->metrics.row_pitch * viewport->scale.y;
  guint32 stride = (guint32) MAX (1, 2 / pitch);
  DecantPoint last = { NAN, NAN };
  guint32 first = 0;
  guint32 end = 0;

  decant_scene_rows_in_sight (scene, viewport, &first, &end);
  for (guint32 row = first; row < end; row += stride)
    {
      DecantItem item = decant_scene_path_item (scene, path, row);
      DecantPoint point;

      if (item == DECANT_NO_ITEM)
        break;
      point = item_point (scene, viewport, row, item);
      if (!isnan (last.x) && pitch >= DECANT_EDGE_PITCH && decant_layout_is_tidy (scene->layout))
        {
          cairo_line_to (cr, last.x, (last.y + point.y) / 2);
          cairo_line_to (cr, point.x, (last.y + point.y) / 2);
        }
      cairo_line_to (cr, point.x, point.y);
      last = point;
    }
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  decant_set_line (cr, color, 2.5, 0, 0);
  cairo_stroke (cr);
}

/* Where the rows have room, the solution's states stay readable however wide the tree is. Returns the text on
 * @row and sets its @box, or returns NULL. */
static PangoLayout *
make_label (const DecantScene *scene, const DecantViewport *viewport, guint32 row, DecantBox *box)
{
  DecantItem item = decant_scene_path_item (scene, scene->solution, row);
  g_autoptr (PangoLayout) text = NULL;
  g_autofree char *words = NULL;
  DecantState state;
  DecantPoint point;
  double width = 0;

  if (item == DECANT_NO_ITEM)
    return NULL;
  state = decant_layout_state (scene->layout, item);
  words = decant_state_to_text (decant_tree_puzzle (scene->solution->tree), &state, ' ');
  text = decant_text_new (words, DECANT_LABEL_SIZE, TRUE);
  point = item_point (scene, viewport, row, item);
  width = decant_text_size (text).x + 12;
  *box = (DecantBox){ point.x + (point.x + width + 9 < viewport->width ? 9 : -9 - width), point.y - 9, width,
                      18 };
  return point.x < 0 || point.x > viewport->width || width > viewport->width / 3 ? NULL
                                                                                 : g_steal_pointer (&text);
}

static void
find_labelled_rows (const DecantScene *scene, const DecantViewport *viewport, guint32 *first, guint32 *end)
{
  if (viewport->width >= SMALL_WIDTH && scene->metrics.row_pitch * viewport->scale.y >= STATE_PITCH)
    decant_scene_rows_in_sight (scene, viewport, first, end);
}

static void
paint_labels (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport)
{
  const DecantPalette *palette = &scene->palette;
  guint32 row = 0;
  guint32 end = 0;

  for (find_labelled_rows (scene, viewport, &row, &end); row < end; row++)
    {
      DecantBox box;
      g_autoptr (PangoLayout) text = make_label (scene, viewport, row, &box);
      gboolean is_goal =
          text != NULL && decant_layout_root_depth (scene->layout) + row == scene->solution->n_steps;

      if (text == NULL)
        continue;
      decant_rounded_box (cr, box, 6);
      decant_set_color (cr, palette->paper);
      cairo_fill_preserve (cr);
      decant_set_line (cr, is_goal ? palette->goal : palette->solution, 1.5, 0, 0);
      cairo_stroke (cr);
      decant_set_color (cr, palette->ink);
      decant_text_show (cr, text, box.x + box.width / 2, box.y + box.height / 2, 0.5);
    }
}

DecantItem
decant_landmarks_pick (const DecantScene *scene, const DecantViewport *viewport, double x, double y)
{
  guint32 row = 0;
  guint32 end = 0;

  for (find_labelled_rows (scene, viewport, &row, &end); row < end; row++)
    {
      DecantBox box;
      g_autoptr (PangoLayout) text = make_label (scene, viewport, row, &box);

      if (text != NULL && decant_box_contains (box, x, y))
        return decant_scene_path_item (scene, scene->solution, row);
    }
  return DECANT_NO_ITEM;
}

static void
paint_mark (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport, DecantItem item,
            DecantColor color, double radius, gboolean is_ring)
{
  DecantPoint point;

  if (item == DECANT_NO_ITEM)
    return;
  point = item_point (scene, viewport, decant_layout_row (scene->layout, item), item);
  decant_set_line (cr, color, 2, 0, 0);
  cairo_arc (cr, point.x, point.y, radius, 0, 2 * G_PI);
  (is_ring ? cairo_stroke : cairo_fill) (cr);
}

void
decant_landmarks_paint (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport)
{
  const DecantPalette *palette = &scene->palette;
  const DecantPath *solution = scene->solution;
  double radius = viewport->width < SMALL_WIDTH ? 2 : 4;

  paint_path (cr, scene, viewport, scene->way, palette->selection);
  paint_path (cr, scene, viewport, solution, palette->solution);

  paint_labels (cr, scene, viewport);
  paint_mark (cr, scene, viewport, 0, palette->solution, radius, FALSE);
  if (solution != NULL)
    paint_mark (cr, scene, viewport,
                decant_layout_item (scene->layout, decant_path_node (solution, solution->n_steps)),
                palette->goal, radius + 1, FALSE);
  paint_mark (cr, scene, viewport, decant_layout_item (scene->layout, scene->selected), palette->selection,
              2 * radius, TRUE);
}
