#include "decant-diagram.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-narration.h"
#include "decant-silhouette.h"
#include "decant-words.h"

#define JUG_SCALE 0.62
#define BEND_BELOW_PARENT 13.0
#define BEND_RADIUS 6.0
#define DEPTH_SIZE 11.0

/* Draws in world units, but from the viewport's corner, so that coordinates stay small. */
typedef struct
{
  cairo_t *cr;
  const DecantScene *scene;
  const DecantViewport *viewport;
  const DecantTree *tree;
  double width;
  PangoLayout *labels[DECANT_MAX_MOVES + 1][2]; /* by place, and whether bold */
} Painter;

static DecantPoint
locate (const Painter *painter, guint32 level, DecantItem item)
{
  DecantPoint world = decant_scene_middle (painter->scene, level, item);

  return (DecantPoint){ world.x - painter->viewport->origin.x, world.y - painter->viewport->origin.y };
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
  double turn = CLAMP (to - from, -BEND_RADIUS, BEND_RADIUS);

  if (is_straight)
    {
      trace_straight (painter, (DecantPoint){ parent.x, top }, (DecantPoint){ child.x, bend + BEND_RADIUS });
      cairo_move_to (cr, to, bend + BEND_RADIUS);
    }
  else
    {
      cairo_move_to (cr, from, top);
      cairo_line_to (cr, from, bend);
      cairo_line_to (cr, to - turn, bend);
      cairo_curve_to (cr, to - turn / 2, bend, to, bend + fabs (turn) / 2, to, bend + fabs (turn));
    }
  cairo_line_to (cr, to, bottom);
}

/* Until ucs or astar finds the best way to a node, that node hangs from an edge not in the tree. */
static gboolean
has_edge_yet (const Painter *painter, DecantItem item)
{
  DecantNode node = decant_layout_node (painter->scene->layout, item);

  return node == DECANT_NO_NODE || !decant_replay_is_best_first (painter->tree)
         || decant_replay_parent (painter->tree, painter->scene->moment, node)
                == decant_tree_parent (painter->tree, node);
}

static void
paint_edges (const Painter *painter, guint32 level, DecantItem first, DecantItem end, gboolean of_ghosts)
{
  const DecantScene *scene = painter->scene;

  decant_set_line (painter->cr, scene->palette.line, of_ghosts ? 1 : 1.2, 1, of_ghosts ? 2.5 : 0);
  for (DecantItem item = first; item < end; item++)
    if ((decant_layout_node (scene->layout, item) == DECANT_NO_NODE) == of_ghosts
        && decant_scene_shows (scene, item) && has_edge_yet (painter, item))
      {
        DecantPoint parent = locate (painter, level - 1, decant_layout_parent (scene->layout, item));

        trace_edge (painter, parent, locate (painter, level, item), !decant_layout_is_tidy (scene->layout));
        cairo_stroke (painter->cr);
      }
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
  PangoLayout **text =
      &painter->labels[decant_moves_place (&decant_tree_puzzle (painter->tree)->moves, move)][is_solution];
  DecantBox box;

  if (*text == NULL)
    {
      g_autofree char *label = decant_words_move_label (move);

      *text = decant_text_new (label, DECANT_LABEL_SIZE, is_solution);
    }
  box = decant_diagram_label_box (card, decant_text_size (*text).x);
  decant_set_color (painter->cr, painter->scene->palette.paper);
  cairo_rectangle (painter->cr, box.x, box.y, box.width, box.height);
  cairo_fill (painter->cr);
  decant_set_color (painter->cr,
                    is_solution ? painter->scene->palette.solution : painter->scene->palette.dim);
  decant_text_show (painter->cr, *text, box.x + box.width / 2, box.y + box.height / 2, 0.5);
}

/* Returns what a node hides: its count if it is folded, "…" at the edge of a view, or NULL. */
static char *
describe_hidden (const Painter *painter, DecantItem item, DecantNode node)
{
  const DecantLayout *layout = painter->scene->layout;
  DecantNode children[DECANT_MAX_MOVES];
  guint n_folds = 0;
  const DecantFold *folds = decant_layout_folds (layout, &n_folds);

  for (guint i = 0; i < n_folds; i++)
    if (folds[i].item == item)
      return g_strdup_printf ("+%'u", folds[i].n_hidden);
  return !decant_layout_has_children (layout, item)
                 && decant_tree_children (painter->tree, node, children) > 0
             ? g_strdup ("…")
             : NULL;
}

static void
paint_hidden (const Painter *painter, DecantItem item, DecantNode node, DecantBox card)
{
  const DecantScene *scene = painter->scene;
  g_autofree char *hidden = describe_hidden (painter, item, node);

  if (hidden != NULL)
    {
      g_autoptr (PangoLayout) text = decant_text_new (hidden, DECANT_LABEL_SIZE, TRUE);
      double width = decant_text_size (text).x + 12;
      DecantBox pill = { card.x + (card.width - width) / 2, card.y + card.height + 4, width, 15 };

      decant_set_color (painter->cr, scene->palette.dim);
      decant_rounded_box (painter->cr, pill, 7);
      cairo_fill (painter->cr);
      decant_set_color (painter->cr, scene->palette.paper);
      decant_text_show (painter->cr, text, pill.x + width / 2, pill.y + pill.height / 2, 0.5);
    }
}

static void
paint_card (const Painter *painter, DecantCard card, DecantBox box)
{
  card.has_jugs = painter->viewport->scale.x >= JUG_SCALE;
  card.is_blank = painter->scene->is_blank && card.node != 0;
  decant_card_paint (painter->cr, &painter->scene->palette, &painter->scene->metrics,
                     decant_tree_puzzle (painter->tree), &card, box);
}

static void
paint_item (Painter *painter, guint32 level, DecantItem item)
{
  const DecantScene *scene = painter->scene;
  DecantNode node = decant_layout_node (scene->layout, item);
  DecantBox box = decant_scene_card (scene, locate (painter, level, item));
  DecantLook look = decant_scene_look (scene, level, item);
  g_autofree char *cost =
      node != DECANT_NO_NODE ? decant_narrate_cost (painter->tree, scene->moment, node) : NULL;

  if (level > 0 && (look & (DECANT_LOOK_SOLUTION | DECANT_LOOK_GOAL)))
    paint_move (painter,
                decant_path_step (scene->solution, decant_layout_root_depth (scene->layout) + level).move,
                box, TRUE);
  else if (level > 0 && has_edge_yet (painter, item))
    paint_move (painter, decant_layout_move (scene->layout, item), box, FALSE);
  paint_card (painter,
              (DecantCard){ look, decant_layout_original (scene->layout, item),
                            decant_layout_state (scene->layout, item), cost },
              box);
  if (node != DECANT_NO_NODE)
    paint_hidden (painter, item, node, box);
}

/* A shortest solution other than the tree's may cross between branches, and may end in a state that
 * the search stopped short of. That one is drawn, without a number, after the last of its level. */
static void
paint_path_edge (Painter *painter, const DecantPath *path, guint32 level, DecantColor color)
{
  const DecantScene *scene = painter->scene;
  DecantItem above = decant_scene_path_item (scene, path, level - 1);
  DecantItem item = decant_scene_path_item (scene, path, level);
  gboolean is_beside = above != DECANT_NO_ITEM
                       && decant_layout_root_depth (scene->layout) + level == path->n_moves
                       && path->nodes[path->n_moves] == DECANT_NO_NODE;
  gboolean is_crossing =
      is_beside || (item != DECANT_NO_ITEM && decant_layout_parent (scene->layout, item) != above);
  DecantPoint point;

  if (above == DECANT_NO_ITEM || (!is_beside && (item == DECANT_NO_ITEM || !has_edge_yet (painter, item))))
    return;
  point =
      locate (painter, level, is_beside ? decant_layout_level_start (scene->layout, level + 1) - 1 : item);
  point.x += is_beside ? scene->metrics.column_pitch : 0;

  decant_set_line (painter->cr, color, 3, 7, is_crossing ? 4 : 0);
  trace_edge (painter, locate (painter, level - 1, above), point,
              is_crossing || !decant_layout_is_tidy (scene->layout));
  cairo_stroke (painter->cr);
  if (is_beside && fabs (point.x - painter->width / 2) < painter->width / 2 + scene->metrics.width)
    {
      paint_move (painter, decant_path_step (path, path->n_moves).move, decant_scene_card (scene, point),
                  TRUE);
      paint_card (painter, (DecantCard){ DECANT_LOOK_GOAL, DECANT_NO_NODE, path->end },
                  decant_scene_card (scene, point));
    }
}

static void
paint_level (Painter *painter, guint32 level, gboolean edges)
{
  const DecantScene *scene = painter->scene;
  DecantItem start = decant_layout_level_start (scene->layout, level);
  double left = painter->viewport->origin.x / scene->metrics.column_pitch - 1;
  DecantItem first = decant_layout_first_from (scene->layout, level, start, left);
  DecantItem end = decant_layout_first_from (scene->layout, level, first,
                                             left + painter->width / scene->metrics.column_pitch + 2);

  for (DecantItem item = first; !edges && item < end; item++)
    if (decant_scene_shows (scene, item))
      paint_item (painter, level, item);
  if (!edges || level == 0)
    return;

  /* The edges of neighbours just out of sight cross the viewport. */
  first = MAX (first, start + 1) - 1;
  end = MIN (end + 1, decant_layout_level_start (scene->layout, level + 1));
  if (decant_layout_has_ghosts (scene->layout))
    paint_edges (painter, level, first, end, TRUE);
  paint_edges (painter, level, first, end, FALSE);
  paint_path_edge (painter, scene->way, level, scene->palette.selection);
  paint_path_edge (painter, scene->solution, level, scene->palette.solution);
}

static void
paint_pointer (const Painter *painter, DecantItem ghost)
{
  const DecantLayout *layout = painter->scene->layout;
  DecantItem original = decant_layout_item (layout, decant_layout_original (layout, ghost));
  DecantPoint from = locate (painter, decant_layout_level (layout, ghost), ghost);
  DecantPoint to;

  if (original == DECANT_NO_ITEM || fabs (from.x) + fabs (from.y) > 20000)
    return;
  to = decant_point_toward (from, locate (painter, decant_layout_level (layout, original), original));
  from.y -= painter->scene->metrics.height / 2;
  to.y += painter->scene->metrics.height / 2 * (to.y < from.y ? 1 : -1);
  decant_set_line (painter->cr, painter->scene->palette.selection, 1.8, 5, 3);
  cairo_move_to (painter->cr, from.x, from.y);
  cairo_curve_to (painter->cr, from.x, from.y - 30, to.x, to.y + (to.y < from.y ? 40 : -30), to.x, to.y);
  cairo_stroke (painter->cr);
  decant_arrowhead (painter->cr, (DecantPoint){ to.x, to.y + (to.y < from.y ? 1 : -1) }, to, 10);
}

void
decant_diagram_paint (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport, double density)
{
  Painter painter = { cr, scene, viewport, decant_layout_tree (scene->layout),
                      viewport->width / viewport->scale.x };
  guint32 first = 0;
  guint32 end = 0;

  if (MIN (viewport->scale.x, viewport->scale.y) < scene->card_scale)
    {
      decant_silhouette_paint (cr, scene, viewport, density);
      return;
    }

  cairo_save (cr);
  cairo_scale (cr, viewport->scale.x, viewport->scale.y);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  decant_scene_levels_in_sight (scene, viewport, &first, &end);
  for (guint32 level = first; level < end; level++)
    paint_level (&painter, level, TRUE);
  for (guint32 level = first; level < end; level++)
    paint_level (&painter, level, FALSE);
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
              decant_layout_root_depth (scene->layout) + decant_layout_n_levels (scene->layout), DEPTH_SIZE))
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
  decant_scene_levels_in_sight (scene, viewport, &first, &end);
  for (guint32 level = first / stride * stride; level < end; level += stride)
    {
      double y = decant_viewport_project (viewport, (DecantPoint){ 0, level * scene->metrics.row_pitch }).y;

      if (y > 26 && y < viewport->height)
        decant_draw_number (cr, decant_layout_root_depth (scene->layout) + level, DEPTH_SIZE, TRUE,
                            gutter / 2, y);
    }
}
