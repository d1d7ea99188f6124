#include "decant-diagram.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-landmarks.h"
#include "decant-silhouette.h"
#include "decant-walk.h"
#include "decant-words.h"

#define JUG_SCALE 0.62
#define BEND_BELOW_PARENT 13.0
#define DEPTH_SIZE DECANT_LABEL_SIZE

/* Draws in world units, but from the viewport's corner, so that coordinates stay small. */
typedef struct
{
  cairo_t *cr;
  const DecantScene *scene;
  const DecantViewport *viewport;
  const DecantTree *tree;
  double width;
  gboolean paints_marked;                       /* edges, which go over the others */
  PangoLayout *labels[DECANT_MAX_MOVES + 1][2]; /* by place, and whether bold */
} Painter;

static DecantPoint
from_corner (const Painter *painter, DecantPoint world)
{
  return (DecantPoint){ world.x - painter->viewport->origin.x, world.y - painter->viewport->origin.y };
}

static DecantPoint
locate (const Painter *painter, guint32 row, DecantItem item)
{
  return from_corner (painter, decant_scene_middle (painter->scene, row, item));
}

static double
rein_in (const Painter *painter, double x)
{
  return CLAMP (x, -100, painter->width + 100);
}

static void
trace_straight (const Painter *painter, DecantPoint from, DecantPoint to)
{
  double left = rein_in (painter, from.x);
  double right = rein_in (painter, to.x);
  double slope = fabs (to.x - from.x) < 1 ? 0 : (to.y - from.y) / (to.x - from.x);

  if (left == right && left != from.x)
    return;
  cairo_move_to (painter->cr, left, from.y + (left - from.x) * slope);
  cairo_line_to (painter->cr, right, to.y + (right - to.x) * slope);
}

static void
trace_edge (const Painter *painter, DecantPoint parent, DecantPoint child, gboolean is_straight)
{
  cairo_t *cr = painter->cr;
  double top = parent.y + painter->scene->metrics.height / 2;
  double bottom = child.y - painter->scene->metrics.height / 2;
  double bend = top + BEND_BELOW_PARENT;
  double from = rein_in (painter, parent.x);
  double to = rein_in (painter, child.x);

  if (is_straight)
    {
      trace_straight (painter, (DecantPoint){ parent.x, top },
                      (DecantPoint){ child.x, bend + DECANT_BEND_RADIUS });
      cairo_move_to (cr, to, bend + DECANT_BEND_RADIUS);
    }
  else
    {
      cairo_move_to (cr, from, top);
      decant_elbow (cr, from, (DecantPoint){ to, bend });
    }
  cairo_line_to (cr, to, bottom);
}

DecantBox
decant_diagram_label_box (DecantBox card, double text_width)
{
  return (DecantBox){ card.x + (card.width - text_width) / 2 - 2, card.y - DECANT_LABEL_HEIGHT - 6,
                      text_width + 4, DECANT_LABEL_HEIGHT - 2 };
}

static void
paint_move (Painter *painter, DecantMove move, DecantBox card, gboolean is_solution)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (painter->tree);
  PangoLayout **text = &painter->labels[decant_moves_place (&puzzle->moves, move)][is_solution];
  DecantBox box;

  if (*text == NULL)
    *text = decant_text_new (DECANT_BRIEF_MOVE (puzzle, move), DECANT_LABEL_SIZE, is_solution);
  box = decant_diagram_label_box (card, decant_text_size (*text).x);
  decant_set_color (painter->cr, painter->scene->palette.paper);
  cairo_rectangle (painter->cr, box.x, box.y, box.width, box.height);
  cairo_fill (painter->cr);
  decant_set_color (painter->cr,
                    is_solution ? painter->scene->palette.solution : painter->scene->palette.dim);
  decant_text_show (painter->cr, *text, box.x + box.width / 2, box.y + box.height / 2, 0.5);
}

static gboolean
paint_node (gpointer data, const DecantStyledNode *node)
{
  Painter *painter = data;
  const DecantScene *scene = painter->scene;
  DecantPoint middle = from_corner (painter, node->middle);
  DecantBox box = decant_scene_card (scene, middle);
  DecantCard card = node->card;

  if (fabs (middle.x - painter->width / 2) > painter->width / 2 + scene->metrics.column_pitch)
    return TRUE;

  /* There is room for one move above a card, and the solution's comes last. */
  if (node->n_edges > 0)
    paint_move (painter, node->edges[node->n_edges - 1].move, box,
                node->edges[node->n_edges - 1].look == DECANT_LOOK_SOLUTION);
  card.has_jugs = painter->viewport->scale.x >= JUG_SCALE;
  decant_card_paint (painter->cr, &scene->palette, &scene->metrics, decant_tree_puzzle (painter->tree), &card,
                     box);

  return TRUE;
}

static gboolean
paint_edges (gpointer data, const DecantStyledNode *node)
{
  const Painter *painter = data;

  for (const DecantEdge *edge = node->edges; edge < node->edges + node->n_edges; edge++)
    if (((edge->look & (DECANT_LOOK_SOLUTION | DECANT_LOOK_SELECTED)) != 0) == painter->paints_marked)
      {
        DecantStroke stroke = decant_edge_stroke (&painter->scene->palette, edge->look, edge->is_crossing);

        decant_set_line (painter->cr, stroke.color, stroke.width, stroke.dash, stroke.gap);
        trace_edge (painter, from_corner (painter, edge->start), from_corner (painter, node->middle),
                    edge->is_crossing || !decant_layout_is_tidy (painter->scene->layout));
        cairo_stroke (painter->cr);
      }
  return TRUE;
}

static void
paint_pointer (const Painter *painter, DecantItem ghost)
{
  const DecantLayout *layout = painter->scene->layout;
  DecantItem original = decant_layout_item (layout, decant_layout_original (layout, ghost));
  DecantPoint from = locate (painter, decant_layout_row (layout, ghost), ghost);
  DecantPoint to;

  if (original == DECANT_NO_ITEM || fabs (from.x) + fabs (from.y) > 20000)
    return;
  to = decant_point_toward (from, locate (painter, decant_layout_row (layout, original), original));
  from.y -= painter->scene->metrics.height / 2;
  to.y += painter->scene->metrics.height / 2 * (to.y < from.y ? 1 : -1);
  decant_set_line (painter->cr, painter->scene->palette.selection, 1.8, 5, 3);
  cairo_move_to (painter->cr, from.x, from.y);
  cairo_curve_to (painter->cr, from.x, from.y - 30, to.x, to.y + (to.y < from.y ? 40 : -30), to.x, to.y);
  cairo_stroke (painter->cr);
  decant_arrowhead (painter->cr, (DecantPoint){ to.x, to.y + (to.y < from.y ? 1 : -1) }, to, 10);
}

static gboolean
is_far (const DecantScene *scene, const DecantViewport *viewport)
{
  return MIN (viewport->scale.x, viewport->scale.y) < scene->card_scale;
}

DecantItem
decant_diagram_pick (const DecantScene *scene, const DecantViewport *viewport, double x, double y)
{
  DecantItem labelled =
      is_far (scene, viewport) ? decant_landmarks_pick (scene, viewport, x, y) : DECANT_NO_ITEM;

  return labelled != DECANT_NO_ITEM ? labelled : decant_scene_pick (scene, viewport, x, y);
}

void
decant_diagram_paint (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport, double density)
{
  Painter painter = { cr, scene, viewport, decant_layout_tree (scene->layout),
                      viewport->width / viewport->scale.x };

  if (is_far (scene, viewport))
    {
      decant_silhouette_paint (cr, scene, viewport, density);
      return;
    }

  cairo_save (cr);
  cairo_scale (cr, viewport->scale.x, viewport->scale.y);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  decant_walk (scene, viewport, paint_edges, &painter);
  painter.paints_marked = TRUE;
  decant_walk (scene, viewport, paint_edges, &painter);
  decant_walk (scene, viewport, paint_node, &painter);
  if (scene->pointed != DECANT_NO_ITEM)
    paint_pointer (&painter, scene->pointed);
  cairo_restore (cr);

  for (guint place = 0; place <= DECANT_MAX_MOVES; place++)
    {
      g_clear_object (&painter.labels[place][0]);
      g_clear_object (&painter.labels[place][1]);
    }
}

double
decant_diagram_gutter (const DecantScene *scene)
{
  return MAX (
      44, ceil (decant_number_width (
              decant_layout_root_depth (scene->layout) + decant_layout_n_rows (scene->layout), DEPTH_SIZE))
              + 12);
}

void
decant_diagram_paint_depths (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport)
{
  const DecantPalette *palette = &scene->palette;
  double gutter = decant_diagram_gutter (scene);
  guint32 stride = 1;
  guint32 first = 0;
  guint32 end = 0;

  /* 1, 2, 5, 10, 20, 50, … */
  for (guint i = 0; stride * scene->metrics.row_pitch * viewport->scale.y < 22 && stride < G_MAXINT32 / 5;
       i++)
    stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;

  decant_set_color (cr, decant_palette_tint (palette, palette->ink, 0.035));
  cairo_rectangle (cr, 0, 0, gutter, viewport->height);
  cairo_fill (cr);
  decant_set_color (cr, palette->dim);
  decant_draw_text (cr, _ ("Depth"), DEPTH_SIZE, FALSE, gutter / 2, 11, 0.5);
  decant_scene_rows_in_sight (scene, viewport, &first, &end);
  for (guint32 row = first / stride * stride; row < end; row += stride)
    {
      double y = decant_viewport_project (viewport, (DecantPoint){ 0, row * scene->metrics.row_pitch }).y;

      if (y > 26 && y < viewport->height)
        decant_draw_number (cr, decant_layout_root_depth (scene->layout) + row, DEPTH_SIZE, TRUE, gutter / 2,
                            y);
    }
}
