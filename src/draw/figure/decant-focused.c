#include "decant-focused.h"

#include <math.h>

#include "decant-narration.h"
#include "decant-scene.h"

#define LARGEST_STRETCH 16.0

typedef struct
{
  DecantGrid grid;
  const DecantFit *fit;
  const DecantVicinity *vicinity;
  double row_pitch;
} Placer;

static const DecantSpot *
spot_at (const Placer *placer, guint index)
{
  return decant_vicinity_spot (placer->vicinity, index);
}

/* Where the gap begins. */
static double
gap_along (const Placer *placer)
{
  guint32 n_head = placer->vicinity->n_head;

  return n_head > 0 ? n_head * placer->row_pitch - placer->grid.before : 0;
}

/* Where the cards at @depth begin. */
static double
row_along (const Placer *placer, guint32 depth)
{
  const DecantVicinity *vicinity = placer->vicinity;

  if (vicinity->gap == 0 || depth < vicinity->n_head)
    return depth * placer->row_pitch;
  return gap_along (placer) + placer->fit->gap_length + DECANT_AFTER_GAP + placer->grid.before
         + (depth - spot_at (placer, vicinity->gap)->depth - 1) * placer->row_pitch;
}

static DecantPlace
end_of (const Placer *placer, const DecantSpot *spot)
{
  return (DecantPlace){ spot->across, spot->is_in_gap
                                          ? gap_along (placer) + placer->fit->gap_length / 2
                                          : row_along (placer, spot->depth) + placer->grid.length };
}

static gboolean
is_solving (const Placer *placer, const DecantSpot *spot)
{
  return !spot->branch.is_skipped
         && decant_path_passes (placer->grid.subject->solution, spot->branch.node, spot->depth);
}

static DecantLook
edge_look (const Placer *placer, const DecantSpot *from, const DecantSpot *to)
{
  if (is_solving (placer, from) && is_solving (placer, to))
    return DECANT_LOOK_SOLUTION;
  if (to->branch.is_skipped)
    return DECANT_LOOK_GHOST;
  return to->is_on_way ? DECANT_LOOK_SELECTED : 0;
}

static void
add_card (const Placer *placer, const DecantSpot *spot)
{
  const DecantSubject *subject = placer->grid.subject;
  const DecantTree *tree = decant_subject_tree (subject);
  DecantMoment moment = decant_census_moment (subject->census);
  const DecantSpot *parent = spot_at (placer, spot->parent);
  DecantNode node = spot->branch.node;
  DecantLook look = edge_look (placer, parent, spot);
  DecantPlace start = { spot->across, row_along (placer, spot->depth) };
  guint64 thing = spot->branch.is_skipped
                      ? decant_skip_thing (decant_tree_puzzle (tree), parent->branch.node, spot->branch.move)
                      : node;
  g_autofree char *cost = node != DECANT_NO_NODE ? decant_narrate_cost (tree, moment, node) : NULL;
  DecantCard card = { DECANT_LOOK_GOAL, node, .cost = cost, .is_blank = subject->is_blank && node != 0 };

  card.state = node != DECANT_NO_NODE ? decant_tree_state (tree, node)
                                      : decant_branch_state (tree, parent->branch.node, spot->branch.move);
  if (node != DECANT_NO_NODE)
    card.look = decant_node_look (tree, moment, subject->solution, node, spot->depth)
                | (node == subject->selected ? DECANT_LOOK_SELECTED : 0);
  if (spot->branch.is_skipped)
    {
      card.look = DECANT_LOOK_GHOST;
      card.node = decant_branch_original (tree, parent->branch.node, spot->branch.move, subject->originals);
    }

  if (spot->depth > 0)
    decant_grid_add_edge (&placer->grid, decant_key (DECANT_ROLE_EDGE, thing), end_of (placer, parent), start,
                          look)
        ->is_crossing =
        node == DECANT_NO_NODE || decant_census_parent (subject->census, node) != parent->branch.node;
  start.along += placer->grid.length / 2;
  decant_grid_add_card (&placer->grid, thing, start, &card, spot->depth > 0 ? &spot->branch.move : NULL,
                        look);
}

static DecantPiece *
add_pill (const Placer *placer, guint64 key, DecantPlace middle, PangoLayout *text, gboolean leads_to_goal)
{
  const DecantBox *area = &placer->grid.area;
  DecantBox box = decant_grid_box (&placer->grid, middle, decant_pill_size (text));

  box.x = CLAMP (box.x, area->x, area->x + area->width - box.width);
  return decant_figure_add (placer->grid.figure,
                            (DecantPiece){ DECANT_PIECE_PILL, key, box,
                                           .look = leads_to_goal ? DECANT_LOOK_SOLUTION : 0, .text = text });
}

/* Returns where it ends. */
static DecantPlace
add_more (const Placer *placer, const DecantSpot *spot, gboolean leads_to_goal)
{
  DecantNode node = spot->branch.node;
  PangoLayout *text = decant_more_label (spot->n_more, leads_to_goal);
  double length = placer->grid.runs_down ? DECANT_PILL_HEIGHT : decant_pill_size (text).x;
  DecantPlace start = { spot->more_across, row_along (placer, spot->depth + 1) + 2 };
  DecantPiece *pill = add_pill (placer, decant_key (DECANT_ROLE_MORE, node),
                                (DecantPlace){ start.across, start.along + length / 2 }, text, leads_to_goal);

  pill->click = spot->next_child != DECANT_NO_NODE ? DECANT_CLICK_SELECTS : DECANT_CLICK_TURNS_CHILDREN;
  pill->node = spot->next_child != DECANT_NO_NODE ? spot->next_child : node;
  decant_grid_add_edge (&placer->grid, decant_key (DECANT_ROLE_MORE_EDGE, node), end_of (placer, spot), start,
                        spot->has_more_children ? 0 : DECANT_LOOK_GHOST)
      ->bend += 2;
  return (DecantPlace){ start.across, start.along + length + 2 };
}

static void
add_gap (const Placer *placer)
{
  const DecantVicinity *vicinity = placer->vicinity;
  const DecantSpot *gap = spot_at (placer, vicinity->gap);
  const DecantSpot *above = spot_at (placer, gap->parent);
  DecantPiece *pill = NULL;

  if (vicinity->n_head > 0)
    decant_grid_add_edge (&placer->grid, decant_key (DECANT_ROLE_GAP_EDGE, 0), end_of (placer, above),
                          end_of (placer, gap), edge_look (placer, above, gap))
        ->bend = 1;
  pill = add_pill (placer, decant_key (DECANT_ROLE_GAP, 0), end_of (placer, gap),
                   decant_gap_label (vicinity->n_head > 0 ? gap->depth - above->depth : 0, above->n_hidden,
                                     placer->grid.runs_down),
                   vicinity->goal_holder == gap->parent);
  pill->click = DECANT_CLICK_SELECTS;
  pill->node = gap->branch.node;
  pill->n_hidden = above->n_hidden;
}

/* Returns whether it added a wedge. */
static gboolean
add_count (const Placer *placer, guint index)
{
  const DecantVicinity *vicinity = placer->vicinity;
  const DecantSpot *spot = spot_at (placer, index);
  gboolean leads_to_goal = index == vicinity->goal_holder;
  DecantPlace end = spot->n_more > 0 ? add_more (placer, spot, leads_to_goal) : end_of (placer, spot);
  DecantPiece *wedge = NULL;

  if (spot->n_hidden == 0 || (vicinity->gap != 0 && index == spot_at (placer, vicinity->gap)->parent))
    return FALSE;
  wedge = decant_grid_add_wedge (&placer->grid, spot->branch.node, end, spot->n_hidden, leads_to_goal);
  wedge->click = spot->n_more > 0 ? DECANT_CLICK_NOTHING : wedge->click;
  return TRUE;
}

/* Centres the rows across, and lets them breathe where they do not fill the length. */
static void
settle (Placer *placer, guint32 last_depth, guint n_rows)
{
  DecantGrid *grid = &placer->grid;
  const DecantVicinity *vicinity = placer->vicinity;
  DecantPlace room = decant_grid_room (grid);
  double spare_across = room.across - (vicinity->right - vicinity->left);
  double spare_along =
      room.along - DECANT_GRID_MARGIN - row_along (placer, last_depth) - grid->length - grid->after;
  double stretch = floor (CLAMP (spare_along / n_rows, 0, LARGEST_STRETCH));

  grid->before += floor (stretch / 2);
  placer->row_pitch += stretch;
  grid->offset = (DecantPlace){ fmax ((spare_across - grid->ruler * grid->runs_down) / 2, grid->overhang)
                                    - vicinity->left,
                                DECANT_GRID_MARGIN };
}

DecantFocused
decant_focused_add (DecantFigure *figure, const DecantFit *fit)
{
  g_auto (DecantVicinity) vicinity = { 0 };
  Placer placer = { fit->grid, fit, &vicinity, decant_grid_row_pitch (&fit->grid) };
  DecantRoom room = decant_fit_room (fit);
  DecantFocused focused = { 0 };
  guint32 ruled = G_MAXUINT32;

  placer.grid.figure = figure;
  figure->runs_down = fit->grid.runs_down;
  decant_vicinity_init (&vicinity, fit->grid.subject, &room);
  focused.first_depth = vicinity.gap != 0 ? spot_at (&placer, vicinity.gap)->depth + 1 : 0;
  focused.last_depth = spot_at (&placer, vicinity.spots->len - 1)->depth;
  focused.has_all_moves = vicinity.has_all_moves;
  settle (&placer, focused.last_depth, vicinity.n_head + focused.last_depth - focused.first_depth + 1);

  if (vicinity.gap != 0)
    add_gap (&placer);
  for (guint i = 0; i < vicinity.spots->len; i++)
    {
      const DecantSpot *spot = spot_at (&placer, i);

      if (add_count (&placer, i) && i == vicinity.goal_holder)
        focused.moves_to_goal = fit->grid.subject->solution->n_steps - spot->depth - (spot->n_more > 0);
      if (spot->is_in_gap)
        continue;
      add_card (&placer, spot);
      if (spot->depth != ruled)
        decant_grid_add_depth (&placer.grid, row_along (&placer, spot->depth) + placer.grid.length / 2,
                               spot->depth);
      ruled = spot->depth;
    }
  return focused;
}
