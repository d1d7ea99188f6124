#include "decant-card.h"

#include <math.h>

#include "decant-narration.h"
#include "decant-words.h"

#define NUMBER_SIZE 11.0
#define COST_SIZE 10.5
#define LEVEL_SIZE 13.0
#define LINE_HEIGHT 34.0
#define JUG_HEIGHT 16.0
#define JUG_WIDTH 10.0
#define PADDING 4.0
#define RADIUS 7.0
#define WIDEST_LINE 360.0

static double
widest_label (const DecantPuzzle *puzzle)
{
  DecantMove last_of_kind[DECANT_N_MOVE_KINDS] = { { puzzle->n_jugs - 1, puzzle->n_jugs - 1 },
                                                   { DECANT_OUTSIDE, puzzle->n_jugs - 1 },
                                                   { puzzle->n_jugs - 1, DECANT_OUTSIDE } };
  double widest = 0;

  for (guint kind = 0; kind < DECANT_N_MOVE_KINDS; kind++)
    if (decant_moves_count_kind (&puzzle->moves, kind) > 0)
      {
        g_autofree char *label = g_strdup (decant_print_move (puzzle, last_of_kind[kind]).text);
        g_autoptr (PangoLayout) layout = decant_text_new (label, DECANT_LABEL_SIZE, TRUE);

        widest = MAX (widest, decant_text_size (layout).x);
      }
  return widest;
}

static double
widest_cost (const DecantTree *tree)
{
  g_autofree char *cost = decant_narrate_longest_cost (tree);
  g_autoptr (PangoLayout) layout = decant_text_new (cost, COST_SIZE, FALSE);

  return decant_text_size (layout).x;
}

DecantMetrics
decant_metrics_for (const DecantTree *tree)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantMetrics metrics = { 0 };
  guint n_lines = 0;

  metrics.cell_width = MAX (
      ceil (decant_digits_width (DECANT_AMOUNT (puzzle, decant_puzzle_largest_capacity (puzzle)), LEVEL_SIZE))
          + 6,
      15);
  n_lines = (guint) ceil (puzzle->n_jugs / floor (WIDEST_LINE / metrics.cell_width));
  metrics.jugs_a_line = (puzzle->n_jugs + n_lines - 1) / n_lines;
  metrics.badge_width = MAX (ceil (decant_number_width (decant_tree_count (tree), NUMBER_SIZE)) + 10, 22);
  metrics.width = MAX (metrics.badge_width + metrics.jugs_a_line * metrics.cell_width + 2 * PADDING,
                       ceil (widest_label (puzzle)) + 8);
  if (decant_tree_has_priorities (tree))
    {
      metrics.cost_height = COST_SIZE + 4;
      metrics.width = MAX (metrics.width, metrics.badge_width + ceil (widest_cost (tree)) + 2 * PADDING);
    }
  metrics.height = n_lines * LINE_HEIGHT + metrics.cost_height + 2 * PADDING;
  metrics.column_pitch = metrics.width + 16;
  metrics.row_pitch = metrics.height + 40;
  return metrics;
}

DecantStroke
decant_card_stroke (const DecantPalette *palette, DecantLook look)
{
  DecantColor color = look & DECANT_LOOK_SOLUTION ? palette->solution : palette->line;

  if (look & DECANT_LOOK_GOAL)
    return (DecantStroke){ palette->goal, 2 };
  if (look & DECANT_LOOK_GHOST)
    return (DecantStroke){ color, 1, 1, 2.5 };
  if (look & DECANT_LOOK_QUEUED)
    return (DecantStroke){ color, 1.3, 5, 3 };
  return (DecantStroke){ color, look & DECANT_LOOK_SOLUTION ? 2 : 1.1 };
}

DecantStroke
decant_edge_stroke (const DecantPalette *palette, DecantLook look, gboolean is_crossing)
{
  if (look & (DECANT_LOOK_SOLUTION | DECANT_LOOK_SELECTED))
    return (DecantStroke){ look & DECANT_LOOK_SOLUTION ? palette->solution : palette->selection, 3, 7,
                           is_crossing ? 4 : 0 };
  return look & DECANT_LOOK_GHOST ? (DecantStroke){ palette->line, 1, 1, 2.5 }
                                  : (DecantStroke){ palette->line, 1.2 };
}

static gboolean
has_strong_badge (DecantLook look)
{
  return (look & (DECANT_LOOK_GOAL | DECANT_LOOK_SOLUTION)) != 0;
}

static void
paint_badge (cairo_t *cr, DecantBox box, double width, double radius)
{
  cairo_move_to (cr, box.x + width, box.y);
  cairo_line_to (cr, box.x + width, box.y + box.height);
  cairo_arc (cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_fill (cr);
}

void
decant_card_paint_frame (cairo_t *cr, const DecantPalette *palette, DecantLook look, DecantBox box,
                         double badge_width)
{
  DecantStroke stroke = decant_card_stroke (palette, look);
  DecantColor color = stroke.color;
  double radius = MIN (RADIUS, box.height / 4);
  gboolean is_strong = has_strong_badge (look);

  if (look & DECANT_LOOK_SELECTED)
    {
      decant_set_line (cr, palette->selection, 2.5, 0, 0);
      decant_rounded_box (cr, decant_box_grow (box, look & DECANT_LOOK_GOAL ? 6.5 : 4), radius + 4);
      cairo_stroke (cr);
    }
  decant_set_color (cr, decant_palette_tint (palette, color, is_strong ? 0.08 : 0));
  decant_rounded_box (cr, box, radius);
  cairo_fill (cr);
  if (is_strong || !(look & (DECANT_LOOK_QUEUED | DECANT_LOOK_GHOST)))
    {
      decant_set_color (cr, decant_palette_tint (palette, color, is_strong ? 1 : 0.28));
      paint_badge (cr, box, badge_width, radius);
    }

  decant_set_line (cr, color, stroke.width, stroke.dash, stroke.gap);
  decant_rounded_box (cr, box, radius);
  cairo_stroke (cr);
  if (look & DECANT_LOOK_GOAL)
    {
      cairo_set_line_width (cr, 1.2);
      decant_rounded_box (cr, decant_box_grow (box, 3.2), radius + 3);
      cairo_stroke (cr);
    }
  if (look & DECANT_LOOK_START)
    decant_arrowhead (cr, (DecantPoint){ box.x - 9, box.y + box.height / 2 },
                      (DecantPoint){ box.x - 1, box.y + box.height / 2 }, box.height < LINE_HEIGHT ? 8 : 13);
}

static void
paint_number (cairo_t *cr, const DecantPalette *palette, const DecantCard *card, DecantPoint middle)
{
  decant_set_color (cr, has_strong_badge (card->look) ? palette->paper : palette->dim);
  if (card->look & DECANT_LOOK_GHOST)
    {
      cairo_set_dash (cr, NULL, 0, 0);
      cairo_move_to (cr, middle.x + 4, middle.y - 2);
      cairo_curve_to (cr, middle.x + 7, middle.y - 6, middle.x + 5, middle.y - 9, middle.x - 2, middle.y - 9);
      cairo_stroke (cr);
      decant_arrowhead (cr, (DecantPoint){ middle.x, middle.y - 9 },
                        (DecantPoint){ middle.x - 6, middle.y - 9 }, 5.5);
      middle.y += 6;
    }
  if (card->node != DECANT_NO_NODE)
    decant_draw_number (cr, card->node + 1, NUMBER_SIZE, !(card->look & DECANT_LOOK_GHOST), middle.x,
                        middle.y);
}

static DecantPoint
cell_corner (const DecantMetrics *metrics, DecantBox box, guint jug)
{
  guint line = jug / metrics->jugs_a_line;
  double spare = box.width - metrics->badge_width - metrics->jugs_a_line * metrics->cell_width;

  return (DecantPoint){ box.x + metrics->badge_width + spare / 2
                            + (jug % metrics->jugs_a_line + 0.5) * metrics->cell_width,
                        box.y + PADDING + line * LINE_HEIGHT };
}

static void
paint_jugs (cairo_t *cr, const DecantPalette *palette, const DecantMetrics *metrics,
            const DecantPuzzle *puzzle, const DecantCard *card, DecantBox box)
{
  double unit = JUG_HEIGHT / MAX (decant_puzzle_largest_capacity (puzzle), 1);
  double strength = card->look & DECANT_LOOK_GHOST ? 0.45 : 1;

  for (guint jug = 0; jug < puzzle->n_jugs && !card->is_blank; jug++)
    {
      DecantPoint corner = cell_corner (metrics, box, jug);

      cairo_rectangle (cr, corner.x - JUG_WIDTH / 2, corner.y + JUG_HEIGHT + 1, JUG_WIDTH,
                       -unit * card->state.level[jug]);
    }
  decant_set_color (cr, decant_palette_tint (palette, palette->liquid, strength));
  cairo_fill (cr);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      DecantPoint corner = cell_corner (metrics, box, jug);
      double height = unit * puzzle->capacities.level[jug];

      cairo_move_to (cr, corner.x - JUG_WIDTH / 2, corner.y + JUG_HEIGHT + 1 - height);
      cairo_rel_line_to (cr, 0, height);
      cairo_rel_line_to (cr, JUG_WIDTH, 0);
      cairo_rel_line_to (cr, 0, -height);
    }
  decant_set_line (cr, decant_palette_tint (palette, palette->dim, strength), 0.9, 0, 0);
  cairo_stroke (cr);
}

void
decant_card_paint (cairo_t *cr, const DecantPalette *palette, const DecantMetrics *metrics,
                   const DecantPuzzle *puzzle, const DecantCard *card, DecantBox box)
{
  gboolean is_ghost = (card->look & DECANT_LOOK_GHOST) != 0;

  decant_card_paint_frame (cr, palette, card->look, box, metrics->badge_width);
  paint_number (cr, palette, card,
                (DecantPoint){ box.x + metrics->badge_width / 2 + (has_strong_badge (card->look) ? 0 : 1),
                               box.y + box.height / 2 });
  if (card->has_jugs)
    paint_jugs (cr, palette, metrics, puzzle, card, box);
  decant_set_color (cr, palette->dim);
  if (card->cost != NULL && !card->is_blank)
    decant_draw_text (cr, card->cost, COST_SIZE, FALSE, box.x + (box.width + metrics->badge_width) / 2,
                      box.y + box.height - PADDING - metrics->cost_height / 2, 0.5);

  decant_set_line (cr, is_ghost || card->is_blank ? palette->dim : palette->ink, 0.6, 0, 0);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      DecantPoint corner = cell_corner (metrics, box, jug);

      if (card->is_blank)
        {
          cairo_move_to (cr, corner.x - metrics->cell_width / 2 + 2, corner.y + LINE_HEIGHT - 1);
          cairo_rel_line_to (cr, metrics->cell_width - 4, 0);
          cairo_stroke (cr);
        }
      else
        decant_draw_digits (cr, DECANT_AMOUNT (puzzle, card->state.level[jug]), LEVEL_SIZE, !is_ghost,
                            corner.x, corner.y + (card->has_jugs ? LINE_HEIGHT - 7 : LINE_HEIGHT / 2));
    }
}
