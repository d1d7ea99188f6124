#include "decant-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-figure-paint.h"
#include "decant-print.h"

#define CARD_SPACING 14.0 /* two rings of selection and of the goal fit between cards */
#define BESIDE_EDGE 5.0
#define LABEL_LIFT 14.5
#define WEDGE_DROP 14.0
#define RULER_HEIGHT 22.0

static double
take_width (PangoLayout *text)
{
  double width = ceil (decant_text_size (text).x);

  g_object_unref (text);
  return width;
}

static PangoLayout *
name_depth (guint32 depth, gboolean is_first)
{
  return is_first ? decant_label_new (FALSE, _ ("Depth %'u"), depth) : decant_label_new (FALSE, "%'u", depth);
}

DecantWidths
decant_widths_measure (const DecantTree *tree, guint32 first_depth)
{
  /* Digits differ in width, so each of the largest numbers gets a little to spare. */
  return (DecantWidths){ ceil (decant_widest_move (decant_tree_puzzle (tree))) + 2,
                         ceil (decant_number_width (decant_tree_count (tree), DECANT_LABEL_SIZE)) + 10,
                         take_width (decant_label_new (TRUE, "%'u", decant_tree_count (tree))) * 1.1
                             + DECANT_WEDGE_ROOM,
                         fmax (take_width (name_depth (first_depth, TRUE)),
                               take_width (name_depth (decant_tree_result (tree)->depth + 1, FALSE)) * 1.1),
                         first_depth };
}

DecantGrid
decant_grid_new (const DecantSubject *subject, DecantBox area, const DecantMetrics *metrics,
                 DecantWidths widths, gboolean runs_down, gboolean has_wedges)
{
  DecantGrid grid = { NULL,         subject,  *metrics, runs_down, .first_depth = widths.first_depth,
                      .area = area, .zoom = 1 };
  double number = metrics->badge_width > 0 ? 0 : widths.number;
  double wedge = has_wedges ? widths.wedge : 0;

  if (runs_down)
    {
      grid.pitch = fmax (fmax (metrics->width, wedge) + CARD_SPACING, widths.move + number + 3 * BESIDE_EDGE);
      grid.overhang = fmax (fmax (widths.move, number) + BESIDE_EDGE - grid.pitch / 2, 0) + 4;
      grid.length = metrics->height;
      grid.before = 24;
      grid.after = has_wedges ? 24 : 10;
      grid.ruler = widths.depth + 12;
      return grid;
    }
  grid.pitch = fmax (metrics->height + CARD_SPACING - 3, number > 0 ? 38 : 0);
  grid.overhang = 4;
  grid.length = metrics->width;
  grid.before = fmax (widths.move, number) + 16;
  grid.after = fmax (wedge + 14, widths.depth + 8 - grid.length - grid.before);
  grid.ruler = RULER_HEIGHT;
  return grid;
}

void
decant_grid_tighten (DecantGrid *grid)
{
  grid->before = DECANT_LABEL_HEIGHT + 1;
  grid->after = 3;
}

DecantPlace
decant_grid_room (const DecantGrid *grid)
{
  return grid->runs_down ? (DecantPlace){ grid->area.width - grid->ruler, grid->area.height }
                         : (DecantPlace){ grid->area.height - grid->ruler, grid->area.width };
}

static DecantPoint
locate (const DecantGrid *grid, DecantPlace place)
{
  double across = grid->ruler + grid->offset.across + place.across * grid->zoom;
  double along = grid->offset.along + place.along * grid->zoom;

  return (DecantPoint){ grid->area.x + (grid->runs_down ? across : along),
                        grid->area.y + (grid->runs_down ? along : across) };
}

/* On whole pixels, so that outlines are sharp. */
DecantBox
decant_grid_box (const DecantGrid *grid, DecantPlace place, DecantPoint size)
{
  DecantPoint middle = locate (grid, place);

  return (DecantBox){ round (middle.x - size.x * grid->zoom / 2), round (middle.y - size.y * grid->zoom / 2),
                      size.x * grid->zoom, size.y * grid->zoom };
}

/* A move stands on one side of the edge into its card, and a number on the other. */
static DecantPiece *
add_beside_edge (const DecantGrid *grid, DecantPlace card, PangoLayout *text, gboolean is_move)
{
  double side = is_move ? 1 : -1;
  double border = card.along - grid->length / 2;

  if (grid->runs_down)
    return decant_figure_add_text (
        grid->figure, text,
        locate (grid, (DecantPlace){ card.across + side * BESIDE_EDGE,
                                     border - fmin (LABEL_LIFT, grid->before - 8) }),
        !is_move, grid->zoom);
  return decant_figure_add_text (grid->figure, text,
                                 locate (grid, (DecantPlace){ card.across - side * 9.5, border - 9 }), 1,
                                 grid->zoom);
}

void
decant_grid_add_card (const DecantGrid *grid, guint64 thing, DecantPlace place, const DecantCard *card,
                      const DecantMove *move, DecantLook edge_look)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (grid->figure->tree);
  DecantPiece *piece = decant_figure_add (
      grid->figure,
      (DecantPiece){
          DECANT_PIECE_CARD, decant_key (DECANT_ROLE_CARD, thing),
          decant_grid_box (grid, place, (DecantPoint){ grid->metrics.width, grid->metrics.height }),
          grid->zoom, .look = card->look,
          .click = card->node != DECANT_NO_NODE ? DECANT_CLICK_SELECTS : DECANT_CLICK_NOTHING,
          .node = card->node, .state = card->state, .metrics = grid->metrics, .is_blank = card->is_blank });

  g_strlcpy (piece->cost, card->cost != NULL ? card->cost : "", sizeof piece->cost);
  if (move == NULL)
    return;

  piece = add_beside_edge (
      grid, place,
      decant_label_new (edge_look == DECANT_LOOK_SOLUTION, "%s",
                        grid->subject->hides_moves ? "____" : DECANT_BRIEF_MOVE (puzzle, *move)),
      TRUE);
  piece->key = decant_key (DECANT_ROLE_MOVE, thing);
  piece->look = edge_look;
  if (grid->metrics.badge_width == 0 && card->node != DECANT_NO_NODE)
    add_beside_edge (
        grid, place,
        decant_label_new (FALSE, "%s%u", card->look & DECANT_LOOK_GHOST ? "=" : "#", card->node + 1), FALSE)
        ->key = decant_key (DECANT_ROLE_NUMBER, thing);
}

DecantPiece *
decant_grid_add_edge (const DecantGrid *grid, guint64 key, DecantPlace from, DecantPlace to, DecantLook look)
{
  DecantPoint start = locate (grid, from);
  DecantPoint end = locate (grid, to);
  gboolean is_marked = (look & (DECANT_LOOK_SOLUTION | DECANT_LOOK_SELECTED)) != 0;

  start = (DecantPoint){ floor (start.x) + 0.5, floor (start.y) + 0.5 };
  end = (DecantPoint){ floor (end.x) + 0.5, floor (end.y) + 0.5 };
  return decant_figure_add (grid->figure,
                            (DecantPiece){ is_marked ? DECANT_PIECE_MARKED_EDGE : DECANT_PIECE_EDGE,
                                           key,
                                           { start.x, start.y, end.x - start.x, end.y - start.y },
                                           grid->zoom,
                                           .look = look,
                                           .bend = grid->before });
}

DecantPiece *
decant_grid_add_wedge (const DecantGrid *grid, DecantNode node, DecantPlace place, guint32 count,
                       gboolean holds_goal)
{
  PangoLayout *text = decant_label_new (holds_goal, "%'u", count);
  DecantPoint size = { DECANT_WEDGE_ROOM + decant_text_size (text).x, DECANT_LABEL_HEIGHT };

  place.along += grid->runs_down ? WEDGE_DROP : size.x / 2 + 4;
  place.across -= grid->runs_down ? 3 : 0;
  return decant_figure_add (grid->figure,
                            (DecantPiece){ DECANT_PIECE_WEDGE, decant_key (DECANT_ROLE_WEDGE, node),
                                           decant_grid_box (grid, place, size), grid->zoom,
                                           .look = holds_goal ? DECANT_LOOK_SOLUTION : 0, .text = text,
                                           .click = DECANT_CLICK_SELECTS, .node = node, .n_hidden = count });
}

void
decant_grid_add_depth (const DecantGrid *grid, double along, guint32 depth)
{
  PangoLayout *text = name_depth (depth, depth == grid->first_depth);
  double half = decant_text_size (text).x / 2;
  DecantPoint at = locate (grid, (DecantPlace){ 0, along });

  if (grid->runs_down)
    at.x = grid->area.x + grid->ruler - 2;
  else
    at = (DecantPoint){ CLAMP (at.x, grid->area.x + half, grid->area.x + grid->area.width - half),
                        grid->area.y + RULER_HEIGHT / 2 + 2 };
  decant_figure_add_text (grid->figure, text, at, grid->runs_down ? 1 : 0.5, 1)->key =
      decant_key (DECANT_ROLE_DEPTH, depth);
}
