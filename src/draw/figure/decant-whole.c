#include "decant-whole.h"

#include <math.h>

#include "decant-grid.h"
#include "decant-walk.h"

#define SMALLEST_CELL (50.0 * 50.0)
#define LARGEST_ZOOM 1.5
#define LARGEST_STRETCH 1.35

typedef struct
{
  DecantGrid grid;
  const DecantLayout *layout;
  DecantSpan span;
  DecantPlace pitch;
  gboolean has_wedges; /* for what a limit on depth leaves out */
  guint32 last_row;    /* that has a card */
} Whole;

static DecantPlace
measure (const Whole *whole)
{
  const DecantGrid *grid = &whole->grid;

  return (DecantPlace){ (whole->span.right - whole->span.left) * whole->pitch.across + grid->pitch
                            + 2 * grid->overhang,
                        (decant_layout_n_rows (whole->layout) - 1) * whole->pitch.along + grid->length
                            + whole->has_wedges * grid->after + 2 * DECANT_GRID_MARGIN };
}

/* Returns how far the tree could be magnified and still fit. */
static double
try_grid (Whole *whole, DecantGrid grid)
{
  DecantPlace room = decant_grid_room (&grid);

  whole->grid = grid;
  whole->pitch = (DecantPlace){ grid.pitch, decant_grid_row_pitch (&grid) };
  return fmin (room.across / measure (whole).across, room.along / measure (whole).along);
}

/* The tree turns sideways before its cards get compact, and its rows close up last. */
static double
choose_grid (Whole *whole, const DecantSubject *subject, DecantBox area)
{
  static const struct
  {
    gboolean runs_down, is_compact, is_tight;
  } choices[] = { { TRUE }, { FALSE }, { TRUE, TRUE }, { FALSE, TRUE }, { TRUE, TRUE, TRUE } };
  const DecantTree *tree = decant_subject_tree (subject);
  DecantWidths widths = decant_widths_measure (tree, 0);
  double zoom = 0;

  for (guint i = 0; i < G_N_ELEMENTS (choices) && zoom < 1; i++)
    {
      DecantMetrics metrics = decant_metrics_new (
          tree, (DecantCardStyle){ .is_compact = choices[i].is_compact, .has_badge = TRUE });
      DecantGrid grid = decant_grid_new (subject, area, &metrics, widths, choices[i].runs_down, FALSE);

      if (choices[i].is_tight)
        decant_grid_tighten (&grid);
      if (subject->direction != (grid.runs_down ? DECANT_DIRECTION_RIGHT : DECANT_DIRECTION_DOWN))
        zoom = try_grid (whole, grid);
    }
  return zoom;
}

static double
stretch (double pitch, double n_pitches, double spare)
{
  return n_pitches > 0 ? fmin (pitch * LARGEST_STRETCH, pitch + spare / n_pitches) : pitch;
}

/* Spare room goes to larger cards, and then between them. */
static void
spread (Whole *whole, double largest_zoom)
{
  DecantGrid *grid = &whole->grid;
  DecantPlace room = decant_grid_room (grid);
  DecantPlace size = measure (whole);
  double row_pitch = whole->pitch.along;

  grid->zoom = fmin (1 + (largest_zoom - 1) * 0.7, LARGEST_ZOOM);
  whole->pitch.across = stretch (whole->pitch.across, whole->span.right - whole->span.left,
                                 (room.across / grid->zoom - size.across) * 0.8);
  whole->pitch.along = stretch (row_pitch, decant_layout_n_rows (whole->layout) - 1,
                                (room.along / grid->zoom - size.along) * 0.8);
  grid->before += floor ((whole->pitch.along - row_pitch) / 3);

  size = measure (whole);
  grid->offset.across = fmax ((room.across - size.across * grid->zoom - grid->ruler * grid->runs_down) / 2, 0)
                        + (grid->pitch / 2 + grid->overhang) * grid->zoom;
  grid->offset.along =
      (room.along - size.along * grid->zoom) / 2 + (grid->length / 2 + DECANT_GRID_MARGIN) * grid->zoom;
}

/* The scene's world is in columns and rows. */
static DecantPlace
place_of (const Whole *whole, DecantPoint cell, double shift)
{
  return (DecantPlace){ (cell.x - whole->span.left) * whole->pitch.across,
                        cell.y * whole->pitch.along + shift * whole->grid.length };
}

static gboolean
add_node (gpointer data, const DecantStyledNode *node)
{
  Whole *whole = data;
  const DecantEdge *last = node->n_edges > 0 ? &node->edges[node->n_edges - 1] : NULL;
  guint64 thing = node->card.node;

  whole->last_row = (guint32) node->middle.y;
  if (node->card.look & DECANT_LOOK_GHOST && last != NULL)
    thing = decant_skip_thing (decant_tree_puzzle (whole->grid.figure->tree),
                               decant_layout_node (whole->layout, last->from), last->move);
  for (guint i = 0; i < node->n_edges; i++)
    {
      DecantPiece *edge = decant_grid_add_edge (
          &whole->grid, decant_key (i == 0 ? DECANT_ROLE_EDGE : DECANT_ROLE_SECOND_EDGE, thing),
          place_of (whole, node->edges[i].start, 0.5), place_of (whole, node->middle, -0.5),
          node->edges[i].look);

      edge->is_crossing = edge->is_straight = node->edges[i].is_crossing;
    }
  decant_grid_add_card (&whole->grid, thing, place_of (whole, node->middle, 0), &node->card,
                        last != NULL ? &last->move : NULL, last != NULL ? last->look : 0);
  if (whole->has_wedges && node->middle.y + 1 == decant_layout_n_rows (whole->layout)
      && thing == node->card.node && thing != DECANT_NO_NODE
      && decant_census_below (whole->grid.subject->census, node->card.node) > 0)
    decant_grid_add_wedge (&whole->grid, node->card.node, place_of (whole, node->middle, 0.5),
                           decant_census_below (whole->grid.subject->census, node->card.node),
                           (node->card.look & DECANT_LOOK_SOLUTION) != 0);
  return TRUE;
}

static void
add_tree (Whole *whole, DecantFigure *figure, const DecantScene *scene, double largest_zoom)
{
  DecantScene cells = *scene;

  cells.metrics.column_pitch = cells.metrics.row_pitch = 1;
  whole->grid.figure = figure;
  figure->is_whole = TRUE;
  figure->runs_down = whole->grid.runs_down;
  spread (whole, largest_zoom);
  decant_walk (&cells, NULL, add_node, whole);
  if (!whole->grid.subject->is_bare)
    whole->last_row = decant_layout_n_rows (whole->layout) - 1;
  for (guint32 row = 0; row <= whole->last_row; row++)
    decant_grid_add_depth (&whole->grid, row * whole->pitch.along,
                           decant_layout_root_depth (whole->layout) + row);
}

gboolean
decant_whole_add (DecantFigure *figure, const DecantSubject *subject, DecantBox area)
{
  DecantView view = { .n_rows = subject->n_rows,
                      .duplicates = subject->has_duplicates,
                      .max_items = (guint32) (area.width * area.height / SMALLEST_CELL) + 1 };
  g_autoptr (DecantLayout) layout = view.n_rows > 0 || decant_tree_count (figure->tree) <= view.max_items
                                        ? decant_layout_new (figure->tree, &view, NULL)
                                        : NULL;
  g_autoptr (DecantPath) way = NULL;
  Whole whole = { .layout = layout };
  DecantScene scene;
  double zoom = 0;

  if (layout == NULL)
    return FALSE;
  decant_scene_init (&scene, layout);
  decant_scene_set_moment (&scene, decant_census_moment (subject->census));
  if (subject->selected < scene.found && !decant_subject_solves_by (subject, subject->selected))
    way = decant_path_new_at (figure->tree, scene.moment, subject->selected);
  scene.way = way;
  scene.solution = subject->solution;
  scene.selected = subject->selected;
  scene.is_blank = subject->is_blank;
  whole.span = decant_scene_span (&scene);
  zoom = choose_grid (&whole, subject, area);
  if (zoom >= 1)
    add_tree (&whole, figure, &scene, zoom);
  return zoom >= 1;
}

DecantPoint
decant_whole_add_scene (DecantFigure *figure, const DecantSubject *subject, const DecantScene *scene,
                        gboolean has_wedges)
{
  Whole whole = { .layout = scene->layout, .span = decant_scene_span (scene), .has_wedges = has_wedges };
  DecantWidths widths =
      decant_widths_measure (decant_subject_tree (subject), decant_layout_root_depth (scene->layout));
  gboolean runs_down = subject->direction != DECANT_DIRECTION_RIGHT;
  DecantPlace size;

  try_grid (&whole,
            decant_grid_new (subject, (DecantBox){ 0 }, &scene->metrics, widths, runs_down, has_wedges));
  size = measure (&whole);
  size.across += whole.grid.ruler;
  whole.grid.area.width = ceil (runs_down ? size.across : size.along);
  whole.grid.area.height = ceil (runs_down ? size.along : size.across);
  if (figure != NULL)
    add_tree (&whole, figure, scene, 1);
  return (DecantPoint){ whole.grid.area.width, whole.grid.area.height };
}
