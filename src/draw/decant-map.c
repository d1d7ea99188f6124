#include "decant-map-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-amounts.h"

#define RESOLUTION 512 /* states closer than one part in this are one point */

const char *
decant_map_obstacle (const DecantPuzzle *puzzle)
{
  gboolean keeps_total = decant_puzzle_keeps_total (puzzle);

  if (decant_puzzle_is_endless (puzzle))
    return _ ("These states have no edge, as a tap feeds a vessel with no brim. A map needs one.");
  if (puzzle->n_jugs == (keeps_total ? 3 : 2))
    return NULL;
  if (puzzle->n_jugs < (keeps_total ? 3 : 2))
    return _ ("These states lie on a line, not in a plane. A map needs three jugs that only pour, or two "
              "with a tap or drain.");
  return _ ("These states need more than two dimensions. A map needs three jugs that only pour, or two with "
            "a tap or drain.");
}

/* Keeps the part of the outline where @sign × (a + b − @sum) is not negative. */
static void
cut_outline (DecantMap *map, double sum, double sign)
{
  DecantPoint kept[G_N_ELEMENTS (map->corners)];
  guint count = 0;

  for (guint i = 0; i < map->n_corners; i++)
    {
      DecantPoint from = map->corners[i];
      DecantPoint to = map->corners[(i + 1) % map->n_corners];
      double inside = sign * (from.x + from.y - sum);
      double next = sign * (to.x + to.y - sum);

      if (inside >= 0)
        kept[count++] = from;
      if (inside * next < 0)
        kept[count++] = (DecantPoint){ from.x + (to.x - from.x) * inside / (inside - next),
                                       from.y + (to.y - from.y) * inside / (inside - next) };
    }
  memcpy (map->corners, kept, count * sizeof *kept);
  map->n_corners = count;
}

static void
find_outline (DecantMap *map)
{
  guint32 capacity[3] = { 0 };
  guint rest = 2;

  for (guint jug = 0; jug < map->puzzle.n_jugs; jug++)
    capacity[jug] = decant_puzzle_size (&map->puzzle, jug);

  for (guint jug = 2; map->puzzle.n_jugs == 3 && jug-- > 0;)
    if (capacity[jug] >= capacity[rest])
      rest = jug;
  map->jug[0] = rest == 0 ? 1 : 0;
  map->jug[1] = rest == 2 ? 1 : 2;
  map->jug[2] = rest;
  map->total = (double) decant_state_total (&map->puzzle.start);

  map->n_corners = 4;
  map->corners[1].x = map->corners[2].x = capacity[map->jug[0]];
  map->corners[2].y = map->corners[3].y = capacity[map->jug[1]];
  if (map->puzzle.n_jugs == 2)
    return;
  cut_outline (map, map->total, -1);
  cut_outline (map, map->total - capacity[rest], +1);
}

DecantBox
decant_map_bounds (const DecantMap *map, const cairo_matrix_t *matrix)
{
  DecantPoint low = { INFINITY, INFINITY };
  DecantPoint high = { -INFINITY, -INFINITY };

  for (guint i = 0; i < map->n_corners; i++)
    {
      DecantPoint corner = map->corners[i];

      cairo_matrix_transform_point (matrix, &corner.x, &corner.y);
      low = (DecantPoint){ MIN (low.x, corner.x), MIN (low.y, corner.y) };
      high = (DecantPoint){ MAX (high.x, corner.x), MAX (high.y, corner.y) };
    }
  return (DecantBox){ low.x, low.y, high.x - low.x, high.y - low.y };
}

enum
{
  POINT_PLAIN = 1 << 0,
  POINT_GOAL = 1 << 1,
  POINT_FORBIDDEN = 1 << 2,
};

/* @taken has the kinds that each point already shows. */
static void
add_point (DecantMap *map, guint8 *taken, const DecantState *state, guint8 kind)
{
  DecantPoint point = decant_map_point (map, state);
  DecantBox box = map->extent;
  guint column = (guint) ((point.x - box.x) / MAX (box.width, 1) * RESOLUTION);
  guint row = (guint) ((point.y - box.y) / MAX (box.height, 1) * RESOLUTION);

  if ((taken[row * (RESOLUTION + 1) + column] & kind) == 0)
    g_array_append_vals (kind == POINT_FORBIDDEN ? map->forbidden : map->states, state, 1);
  taken[row * (RESOLUTION + 1) + column] |= kind;
}

static void
add_forbidden_neighbours (DecantMap *map, guint8 *taken, const DecantState *state)
{
  const DecantPuzzle *puzzle = &map->puzzle;

  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      DecantState after = *state;

      decant_puzzle_pour (puzzle, puzzle->moves.move[i], &after);
      if (decant_puzzle_forbids (puzzle, &after) && !decant_state_equal (&after, &puzzle->start))
        add_point (map, taken, &after, POINT_FORBIDDEN);
    }
}

DecantMap *
decant_map_new (DecantTree *tree, DecantJob *job)
{
  g_autoptr (DecantTree) explored = decant_explore (tree, 0, job);
  g_autofree guint8 *taken = g_new0 (guint8, (gsize) (RESOLUTION + 1) * (RESOLUTION + 1));
  DecantMap *map = g_new0 (DecantMap, 1);

  map->puzzle = *decant_tree_puzzle (tree);
  map->states = g_array_new (FALSE, FALSE, sizeof (DecantState));
  map->forbidden = g_array_new (FALSE, FALSE, sizeof (DecantState));
  map->n_reachable = decant_tree_count (explored);
  map->cut = decant_tree_result (explored)->cut;
  find_outline (map);
  map->extent = decant_map_bounds (map, &(cairo_matrix_t){ .xx = 1, .yy = 1 });

  for (DecantNode node = 0; node < map->n_reachable && decant_job_continues (job, node, map->n_reachable);
       node++)
    {
      DecantState state = decant_tree_state (explored, node);

      add_point (map, taken, &state,
                 decant_goal_is_met (&map->puzzle.goal, &state) ? POINT_GOAL : POINT_PLAIN);
      if (map->puzzle.n_forbidden > 0)
        add_forbidden_neighbours (map, taken, &state);
    }
  return map;
}

DecantCut
decant_map_cut (const DecantMap *map)
{
  return map->cut;
}

void
decant_map_free (DecantMap *map)
{
  g_array_unref (map->states);
  g_array_unref (map->forbidden);
  g_free (map);
}
