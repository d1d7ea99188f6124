#include "decant-graph-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-error.h"
#include "decant-graph-labels.h"
#include "decant-graph-style.h"

#define GAP_DOWN 35.0
#define GAP_BESIDE_LABEL 30.0

struct _DecantGraphPicture
{
  DecantGraph *graph;
  DecantDirection direction;
  DecantMetrics metrics;
  DecantGraphLayout *layout;
};

static gboolean
check_size (const DecantGraph *graph, GError **error)
{
  guint32 depth = decant_graph_greatest_depth (graph);

  if (decant_graph_count (graph) > DECANT_GRAPH_MAX_DRAWN)
    depth = decant_graph_depth (graph, DECANT_GRAPH_MAX_DRAWN) - 1;
  else if (decant_graph_cut (graph) == DECANT_CUT_MEMORY)
    return decant_refuse_for_memory (error, _ ("Finding the state graph"));
  else if (decant_graph_cut (graph) == DECANT_CUT_NONE)
    return TRUE;
  g_set_error (error, DECANT_ERROR, DECANT_ERROR_TOO_LARGE,
               _ ("The state graph has too many states to be read. It fits to depth %u."), depth);
  return FALSE;
}

DecantGraphPicture *
decant_graph_picture_new (DecantGraph *graph, DecantDirection direction, DecantJob *job, GError **error)
{
  const DecantTree *tree = decant_graph_tree (graph);
  DecantGraphPicture picture = { .direction = direction };

  if (!check_size (graph, error))
    return NULL;
  picture.metrics = decant_metrics_new (tree, (DecantCardStyle){ .is_compact = TRUE, .has_badge = TRUE });

  /* Costs belong to the search, not to the states. */
  picture.metrics.height -= picture.metrics.cost_height;
  picture.metrics.cost_height = 0;
  picture.layout = decant_graph_layout_new (
      graph, direction, (DecantPoint){ picture.metrics.width, picture.metrics.height },
      direction == DECANT_DIRECTION_RIGHT ? decant_widest_move (decant_tree_puzzle (tree)) + GAP_BESIDE_LABEL
                                          : GAP_DOWN,
      job, error);
  if (picture.layout == NULL)
    return NULL;
  picture.graph = decant_graph_ref (graph);
  return g_memdup2 (&picture, sizeof picture);
}

DecantGraphPicture *
decant_graph_picture_new_for_pane (DecantGraph *graph, DecantPoint pane, DecantJob *job, GError **error)
{
  g_autoptr (DecantGraphPicture) down = decant_graph_picture_new (graph, DECANT_DIRECTION_DOWN, job, error);
  g_autoptr (DecantGraphPicture) right =
      down != NULL ? decant_graph_picture_new (graph, DECANT_DIRECTION_RIGHT, job, error) : NULL;

  if (right != NULL && decant_graph_picture_fit (down, pane) >= decant_graph_picture_fit (right, pane))
    return g_steal_pointer (&down);
  return g_steal_pointer (&right);
}

void
decant_graph_picture_free (DecantGraphPicture *picture)
{
  decant_graph_layout_free (picture->layout);
  decant_graph_unref (picture->graph);
  g_free (picture);
}

const DecantGraph *
decant_graph_picture_graph (const DecantGraphPicture *picture)
{
  return picture->graph;
}

DecantPoint
decant_graph_picture_size (const DecantGraphPicture *picture)
{
  return picture->layout->size;
}

DecantBox
decant_graph_picture_card (const DecantGraphPicture *picture, DecantVertex vertex)
{
  g_return_val_if_fail (vertex < picture->layout->n_cards, picture->layout->cards[0]);

  return picture->layout->cards[vertex];
}

double
decant_graph_picture_fit (const DecantGraphPicture *picture, DecantPoint pane)
{
  double across = pane.x / picture->layout->size.x;
  double down = pane.y / picture->layout->size.y;

  return fmin (across, down) >= 1 ? fmin (across, down) : fmin (across, 1) * fmin (down, 1);
}

DecantVertex
decant_graph_picture_pick (const DecantGraphPicture *picture, DecantPoint point)
{
  for (DecantVertex vertex = 0; vertex < picture->layout->n_cards; vertex++)
    if (decant_box_contains (decant_box_grow (picture->layout->cards[vertex], 3), point.x, point.y))
      return vertex;
  return DECANT_NO_VERTEX;
}

DecantVertex
decant_graph_picture_neighbour (const DecantGraphPicture *picture, DecantVertex vertex, DecantPoint toward)
{
  DecantBox from = decant_graph_picture_card (picture, vertex);
  gboolean is_within_depth = (toward.x != 0) != (picture->direction == DECANT_DIRECTION_RIGHT);
  guint32 depth = decant_graph_depth (picture->graph, vertex);
  DecantVertex nearest = DECANT_NO_VERTEX;
  double least = INFINITY;

  /* Steps go along one depth, or to the next, so that every state can be reached. */
  for (DecantVertex other = 0; other < picture->layout->n_cards; other++)
    {
      DecantPoint offset = { picture->layout->cards[other].x - from.x,
                             picture->layout->cards[other].y - from.y };
      int span = ABS ((int) decant_graph_depth (picture->graph, other) - (int) depth);

      if (span == !is_within_depth && offset.x * toward.x + offset.y * toward.y > 1
          && hypot (offset.x, offset.y) < least)
        {
          least = hypot (offset.x, offset.y);
          nearest = other;
        }
    }
  return nearest;
}

static DecantArcKind
kind_of_arc (const DecantGraph *graph, const DecantGraphMarks *marks, const DecantGraphLine *line, int end)
{
  DecantArc arc = { line->ends[end], line->ends[!end], line->moves[end] };

  if (!line->has_arc[end])
    return DECANT_ARC_BACK;
  if (decant_graph_is_on_path (graph, marks->solution, arc))
    return DECANT_ARC_SOLUTION;
  if (arc.from == marks->selected)
    return DECANT_ARC_SELECTED;
  if (decant_graph_is_tree_edge (graph, marks->moment, arc))
    return DECANT_ARC_TREE;
  return decant_graph_depth (graph, arc.to) > decant_graph_depth (graph, arc.from) ? DECANT_ARC_FORWARD
                                                                                   : DECANT_ARC_BACK;
}

/* Returns how many points from @end lie under a head of @size. */
static guint
points_under_head (const DecantGraphLine *line, int end, double size)
{
  DecantPoint tip = decant_graph_line_point (line, end, 0);
  guint count = 1;

  for (; count < line->points->len / 2; count++)
    {
      DecantPoint at = decant_graph_line_point (line, end, count);

      if (hypot (at.x - tip.x, at.y - tip.y) > size / 2)
        break;
    }
  return count;
}

/* A line has the style of its stronger arc. The weaker one's head is small, so that the way is clear. */
static void
paint_line (cairo_t *cr, const DecantPalette *palette, const DecantGraphLine *line,
            const DecantArcKind *kinds)
{
  DecantStroke stroke = decant_arc_stroke (palette, MAX (kinds[0], kinds[1]));
  guint hidden[2] = { 0, 0 };

  decant_set_line (cr, stroke.color, stroke.width, 0, 0);
  for (int end = 0; end < 2; end++)
    if (line->has_arc[!end])
      {
        double size = kinds[!end] >= kinds[end] ? decant_arc_head_size (stroke) : 4 + stroke.width;

        hidden[end] = points_under_head (line, end, size);
        decant_arrowhead (cr, decant_graph_line_point (line, end, hidden[end]),
                          decant_graph_line_point (line, end, 0), size);
      }
  for (guint point = hidden[0]; point + hidden[1] < line->points->len; point++)
    cairo_line_to (cr, decant_graph_line_point (line, 0, point).x,
                   decant_graph_line_point (line, 0, point).y);
  cairo_stroke (cr);
}

static void
paint_lines (cairo_t *cr, const DecantGraphPicture *picture, const DecantPalette *palette,
             const DecantGraphMarks *marks)
{
  guint n_lines = picture->layout->lines->len;
  g_autofree DecantArcKind *kinds = g_new0 (DecantArcKind, 2 * (gsize) n_lines);

  for (guint i = 0; i < 2 * n_lines; i++)
    kinds[i] =
        kind_of_arc (picture->graph, marks, decant_graph_layout_line (picture->layout, i / 2), i % 2 != 0);
  for (DecantArcKind kind = 0; kind < DECANT_N_ARC_KINDS; kind++)
    for (gsize i = 0; i < n_lines; i++)
      if (MAX (kinds[2 * i], kinds[2 * i + 1]) == kind)
        paint_line (cr, palette, decant_graph_layout_line (picture->layout, i), &kinds[2 * i]);
}

static void
paint_card (cairo_t *cr, const DecantGraphPicture *picture, const DecantPalette *palette,
            const DecantGraphMarks *marks, DecantVertex vertex)
{
  const DecantGraph *graph = picture->graph;
  const DecantTree *tree = decant_graph_tree (graph);
  gboolean is_found = decant_graph_is_found (graph, marks->moment, vertex);
  gint64 place = decant_graph_place_on_path (graph, marks->solution, vertex);
  DecantPalette colors = is_found || place >= 0 ? *palette : decant_unreached_palette (palette);
  DecantCard card = { vertex == 0 ? DECANT_LOOK_START : 0,
                      is_found ? decant_graph_node (graph, vertex) : DECANT_NO_NODE,
                      decant_graph_state (graph, vertex), .is_blank = marks->is_blank && vertex != 0 };

  if (place >= 0)
    card.look |= place == marks->solution->n_steps ? DECANT_LOOK_GOAL : DECANT_LOOK_SOLUTION;
  if (is_found && !decant_replay_was_taken (tree, marks->moment, card.node))
    card.look |= DECANT_LOOK_QUEUED;
  if (vertex == marks->selected)
    card.look |= DECANT_LOOK_SELECTED;
  decant_card_paint (cr, &colors, &picture->metrics, decant_tree_puzzle (tree), &card,
                     picture->layout->cards[vertex]);
}

void
decant_graph_picture_paint (cairo_t *cr, const DecantGraphPicture *picture, const DecantPalette *palette,
                            const DecantGraphMarks *marks)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_lines (cr, picture, palette, marks);
  for (DecantVertex vertex = 0; vertex < picture->layout->n_cards; vertex++)
    paint_card (cr, picture, palette, marks, vertex);
  decant_graph_labels_paint (cr, picture->layout, decant_tree_puzzle (decant_graph_tree (picture->graph)),
                             palette, marks->selected);
  cairo_restore (cr);
}
