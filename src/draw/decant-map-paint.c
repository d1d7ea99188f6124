/* Paints a map, and finds what is painted at a point. */
#include "decant-map-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-amounts-words.h"
#include "decant-words.h"

#define MAX_SEGMENTS 400
#define MARGIN 56.0
#define CAPTION_HEIGHT 44.0

typedef struct
{
  const DecantMap *map;
  cairo_matrix_t matrix;
  DecantPoint middle;
  double spacing;
} Projection;

static Projection
project_into (const DecantMap *map, double width, double height)
{
  Projection projection = { map, .middle = { width / 2, (height - CAPTION_HEIGHT) / 2 } };
  gboolean is_triangular = map->puzzle.n_jugs == 3;
  cairo_matrix_t *matrix = &projection.matrix;
  DecantBox box;
  double scale = 0;

  cairo_matrix_init (matrix, 1, 0, is_triangular ? 0.5 : 0, is_triangular ? -sqrt (0.75) : -1, 0, 0);
  box = decant_map_bounds (map, matrix);
  scale = MIN (MAX (width - 2 * MARGIN, 1) / MAX (box.width, 1),
               MAX (height - CAPTION_HEIGHT - 2 * MARGIN, 1) / MAX (box.height, 1));
  cairo_matrix_init (matrix, scale, 0, matrix->xy * scale, matrix->yy * scale,
                     projection.middle.x - (box.x + box.width / 2) * scale,
                     projection.middle.y - (box.y + box.height / 2) * scale);
  projection.spacing = scale * decant_puzzle_divisor (&map->puzzle);
  return projection;
}

static DecantPoint
project (const Projection *projection, DecantPoint point)
{
  cairo_matrix_transform_point (&projection->matrix, &point.x, &point.y);
  return point;
}

static DecantPoint
project_state (const Projection *projection, const DecantState *state)
{
  return project (projection, decant_map_point (projection->map, state));
}

/* Traces the part of the line "jug @axis holds @level" that lies within the outline. */
static void
trace_level (cairo_t *cr, const Projection *projection, guint axis, double level)
{
  const DecantMap *map = projection->map;
  double target = axis == 2 ? map->total - level : level;

  cairo_new_sub_path (cr);
  for (guint i = 0; i < map->n_corners; i++)
    {
      DecantPoint from = map->corners[i];
      DecantPoint to = map->corners[(i + 1) % map->n_corners];
      double here = from.x * (axis != 1) + from.y * (axis != 0) - target;
      double there = to.x * (axis != 1) + to.y * (axis != 0) - target;
      double share = here == there ? 0 : here / (here - there);
      DecantPoint point = project (
          projection, (DecantPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share });

      if (here * there <= 0)
        cairo_line_to (cr, point.x, point.y);
    }
}

static void
paint_ground (cairo_t *cr, const Projection *projection, const DecantPalette *palette)
{
  const DecantMap *map = projection->map;
  const DecantPuzzle *puzzle = &map->puzzle;
  DecantPrefilter goal = decant_goal_prefilter (&puzzle->goal);
  guint32 unit = decant_puzzle_divisor (puzzle);

  for (guint i = 0; i < map->n_corners; i++)
    cairo_line_to (cr, project (projection, map->corners[i]).x, project (projection, map->corners[i]).y);
  cairo_close_path (cr);
  decant_set_color (cr, decant_palette_tint (palette, palette->liquid, 0.07));
  cairo_fill_preserve (cr);
  decant_set_line (cr, palette->line, 1.5, 0, 0);
  cairo_stroke (cr);

  for (guint axis = 0; axis < MIN (puzzle->n_jugs, 3) && projection->spacing >= 8; axis++)
    {
      /* The outline may be a small corner of what the jugs could hold. */
      double lowest[] = { map->extent.x, map->extent.y,
                          MAX (0, map->total - map->extent.x - map->extent.width - map->extent.y
                                      - map->extent.height) };

      for (guint i = 0; i <= (map->extent.width + map->extent.height) / unit; i++)
        trace_level (cr, projection, axis, lowest[axis] + (double) i * unit);
    }
  decant_set_line (cr, decant_palette_tint (palette, palette->line, 0.45), 0.8, 0, 0);
  cairo_stroke (cr);

  for (guint axis = 0; axis < puzzle->n_jugs && puzzle->goal.needed == 1 && goal.needed == 1; axis++)
    if (goal.wanted[map->jug[axis]] != DECANT_ANY_LEVEL)
      trace_level (cr, projection, axis, (double) goal.wanted[map->jug[axis]]);
  decant_set_line (cr, palette->goal, 1.5, 6, 4);
  cairo_stroke (cr);
}

/* Odd, so that a path that alternates between directions shows them all. */
static guint32
stride_along (const DecantPath *path)
{
  return path == NULL ? 1 : (path->n_steps / MAX_SEGMENTS) | 1;
}

/* The arrowhead goes between two grid points, where no dot can hide it. */
static void
paint_direction (cairo_t *cr, const Projection *projection, DecantPoint from, DecantPoint to, guint32 amount)
{
  double n_cells = (double) amount / decant_puzzle_divisor (&projection->map->puzzle);
  double share = (floor (n_cells / 2) + 0.6) / n_cells;

  decant_arrowhead (cr, from,
                    (DecantPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share }, 12);
}

static void
paint_path (cairo_t *cr, const Projection *projection, const DecantPalette *palette, const DecantPath *path)
{
  gboolean is_short = path->n_steps <= 60;

  decant_set_line (cr, palette->solution, is_short ? 2.5 : 0.7, 0, 0);
  for (guint32 moves = 1; moves <= path->n_steps; moves += stride_along (path))
    {
      DecantState before = decant_path_state (path, moves - 1);
      DecantState after = decant_path_state (path, moves);
      DecantPoint from = project_state (projection, &before);
      DecantPoint to = project_state (projection, &after);

      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      cairo_stroke (cr);
      if (is_short)
        paint_direction (cr, projection, from, to, decant_path_step (path, moves).amount);
    }
}

/* Every state but an inner start is on the outline, so its label goes on the far side of it. */
static void
paint_state_label (cairo_t *cr, const Projection *projection, const DecantState *state, gboolean is_bold)
{
  g_autofree char *label =
      decant_state_to_text (&projection->map->puzzle, state, projection->map->puzzle.places > 0 ? ' ' : ',');
  const DecantMap *map = projection->map;
  DecantPoint point = project_state (projection, state);
  double height = state->level[map->jug[1]];
  DecantBox box = map->extent;
  gboolean is_right = point.x > projection->middle.x;

  if (height == box.y || height == box.y + box.height)
    decant_draw_text (cr, label, 12, is_bold, point.x, point.y + (height == box.y ? 20 : -20), 0.5);
  else
    decant_draw_text (cr, label, 12, is_bold, point.x + (is_right ? 15 : -15), point.y, is_right ? 0 : 1);
}

static void
paint_dot (cairo_t *cr, DecantPoint point, double radius, gboolean is_ring)
{
  cairo_new_path (cr);
  cairo_arc (cr, point.x, point.y, radius, 0, 2 * G_PI);
  (is_ring ? cairo_stroke : cairo_fill) (cr);
}

static void
paint_states (cairo_t *cr, const Projection *projection, const DecantPalette *palette)
{
  const DecantMap *map = projection->map;
  g_autofree char *longest =
      decant_state_to_text (&map->puzzle, (DecantState[]){ decant_widest_state (&map->puzzle) }, ' ');
  gboolean has_labels = projection->spacing > 7.0 * (double) strlen (longest);
  double radius = CLAMP (projection->spacing / 5, 1.5, 4.5);

  for (guint i = 0; i < map->states->len; i++)
    {
      const DecantState *state = &g_array_index (map->states, DecantState, i);
      gboolean is_goal = decant_goal_is_met (&map->puzzle.goal, state);
      DecantPoint point = project_state (projection, state);

      decant_set_line (cr, is_goal ? palette->goal : palette->dim, 1.8, 0, 0);
      if (i == 0)
        cairo_rectangle (cr, point.x - 6, point.y - 6, 12, 12);
      else
        cairo_arc (cr, point.x, point.y, radius, 0, 2 * G_PI);
      cairo_fill (cr);
      if (is_goal)
        paint_dot (cr, point, radius + 3.5, TRUE);
      if (has_labels || i == 0)
        paint_state_label (cr, projection, state, is_goal || i == 0);
    }
}

static void
paint_forbidden (cairo_t *cr, const Projection *projection, const DecantPalette *palette)
{
  const GArray *states = projection->map->forbidden;
  double arm = CLAMP (projection->spacing / 4, 3, 6);

  for (guint i = 0; i < states->len; i++)
    {
      DecantPoint point = project_state (projection, &g_array_index (states, DecantState, i));

      for (int lean = -1; lean <= 1; lean += 2)
        {
          cairo_move_to (cr, point.x - arm, point.y - lean * arm);
          cairo_line_to (cr, point.x + arm, point.y + lean * arm);
        }
    }
  decant_set_line (cr, palette->ink, 2, 0, 0);
  cairo_stroke (cr);
}

static void
paint_caption (cairo_t *cr, const DecantMap *map, const DecantPalette *palette, const DecantPath *path,
               double width, double height)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoLayout) layout = NULL;

  g_string_printf (text,
                   _ ("%s fills to the right, and %s upward. The square is the start; rings meet the goal."),
                   DECANT_JUG_TITLE (&map->puzzle, map->jug[0]), DECANT_JUG (&map->puzzle, map->jug[1]));
  if (map->forbidden->len > 0)
    decant_words_append (text, g_strdup (_ ("Crosses are forbidden.")));
  decant_words_append (text, decant_narrate_reach (map->n_reachable, map->cut));
  if (stride_along (path) > 1)
    decant_words_append (text, g_strdup_printf (_ ("One move in %'u is drawn."), stride_along (path)));
  layout = decant_text_new (text->str, 12, FALSE);
  decant_text_wrap (layout, width - 24);
  decant_set_color (cr, palette->dim);
  decant_text_show (cr, layout, width / 2, height - 8 - decant_text_size (layout).y / 2, 0.5);
}

void
decant_map_paint (cairo_t *cr, const DecantMap *map, const DecantPalette *palette, const DecantPath *path,
                  guint32 cursor, double width, double height)
{
  Projection projection = project_into (map, width, height);

  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_ground (cr, &projection, palette);
  if (path != NULL)
    paint_path (cr, &projection, palette, path);
  paint_forbidden (cr, &projection, palette);
  paint_states (cr, &projection, palette);
  if (path != NULL && cursor <= path->n_steps)
    {
      DecantState state = decant_path_state (path, cursor);

      decant_set_line (cr, palette->selection, 2.5, 0, 0);
      paint_dot (cr, project_state (&projection, &state), 11.5, TRUE);
    }
  paint_caption (cr, map, palette, path, width, height);
}

gboolean
decant_map_pick (const DecantMap *map, double width, double height, DecantPoint point, DecantState *state)
{
  static const double reach = 14;
  Projection projection = project_into (map, width, height);
  double nearest = reach;

  for (guint i = 0; i < map->states->len; i++)
    {
      DecantPoint dot = project_state (&projection, &g_array_index (map->states, DecantState, i));
      double distance = hypot (dot.x - point.x, dot.y - point.y);

      if (distance < nearest)
        *state = g_array_index (map->states, DecantState, i);
      nearest = MIN (nearest, distance);
    }
  return nearest < reach;
}
