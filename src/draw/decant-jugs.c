#include "decant-jugs.h"

#include <math.h>

#include "decant-print.h"

#define HEADROOM 26.0
#define LIFT 7.0
#define OPEN_SHARE 0.3 /* of a wall with no brim, which is dotted */
#define SMALLEST_TEXT 12.0

static double
lesser_size (const DecantJugs *jugs)
{
  return MAX (0.85 * jugs->text_size, SMALLEST_TEXT);
}

/* A vessel with no brim is drawn as tall as the tallest, and the scale gives way if it outgrows that. */
static double
tallest_level (const DecantJugs *jugs)
{
  guint32 tallest = MAX (decant_puzzle_largest_size (jugs->puzzle), 1);

  for (guint jug = 0; jug < jugs->puzzle->n_jugs; jug++)
    tallest = MAX (tallest, MAX (jugs->state.level[jug], jugs->before.level[jug]));
  return tallest;
}

static double
drawn_capacity (const DecantJugs *jugs, guint jug)
{
  return decant_puzzle_has_brim (jugs->puzzle, jug) ? jugs->puzzle->capacities.level[jug]
                                                    : tallest_level (jugs);
}

static guint
count_shelves (const DecantJugs *jugs, double width)
{
  DecantState widest = decant_widest_state (jugs->puzzle);
  double narrowest = 4 * lesser_size (jugs);

  for (guint jug = 0; jug < jugs->puzzle->n_jugs; jug++)
    narrowest =
        MAX (narrowest,
             decant_digits_width (DECANT_AMOUNT (jugs->puzzle, widest.level[jug]), jugs->text_size) + 12);

  return (guint) ceil (jugs->puzzle->n_jugs / MAX (1, floor (width / narrowest)));
}

static double
label_height (const DecantJugs *jugs)
{
  return 2.7 * jugs->text_size;
}

double
decant_jugs_height (const DecantJugs *jugs, double width)
{
  guint n_shelves = count_shelves (jugs, width);

  return n_shelves * (HEADROOM + label_height (jugs) + (n_shelves == 1 ? 84 : 30));
}

DecantBox
decant_jugs_cell (const DecantJugs *jugs, guint jug, double width, double height)
{
  guint n_shelves = count_shelves (jugs, width);
  guint jugs_a_shelf = (jugs->puzzle->n_jugs + n_shelves - 1) / n_shelves;
  guint shelf = jug / jugs_a_shelf;
  double cell_width = MIN (width / jugs_a_shelf, MAX (height / n_shelves * 0.6, 8 * jugs->text_size));

  return (DecantBox){ (width - cell_width * jugs_a_shelf) / 2 + jug % jugs_a_shelf * cell_width,
                      shelf * height / n_shelves, cell_width, height / n_shelves };
}

/* The inside of a jug. All are equally wide, so height alone shows the amount. */
static DecantBox
vessel (const DecantJugs *jugs, guint jug, double width, double height)
{
  DecantBox cell = decant_jugs_cell (jugs, jug, width, height);
  double tallest = cell.height - HEADROOM - label_height (jugs);
  double own = tallest * drawn_capacity (jugs, jug) / tallest_level (jugs);
  double inner = MIN (cell.width * 0.6, MAX (tallest * 0.62, 24));

  return (DecantBox){ cell.x + (cell.width - inner) / 2,
                      cell.y + HEADROOM + tallest - own - (jug == jugs->lifted ? LIFT : 0), inner, own };
}

static void
trace_vessel (cairo_t *cr, DecantBox box, double lip)
{
  double radius = MIN (box.width / 6, box.height);

  cairo_move_to (cr, box.x - lip, box.y - lip);
  cairo_line_to (cr, box.x, box.y);
  cairo_arc_negative (cr, box.x + radius, box.y + box.height - radius, radius, G_PI, G_PI_2);
  cairo_arc_negative (cr, box.x + box.width - radius, box.y + box.height - radius, radius, G_PI_2, 0);
  cairo_line_to (cr, box.x + box.width, box.y);
  cairo_line_to (cr, box.x + box.width + lip, box.y - lip);
}

static double
level_now (const DecantJugs *jugs, guint jug)
{
  return jugs->before.level[jug]
         + ((double) jugs->state.level[jug] - jugs->before.level[jug]) * MIN (jugs->progress, 1);
}

static double
surface_of (const DecantJugs *jugs, guint jug, DecantBox box)
{
  return box.y + box.height * (1 - level_now (jugs, jug) / MAX (drawn_capacity (jugs, jug), 1));
}

static void
paint_jug (cairo_t *cr, const DecantJugs *jugs, const DecantPalette *palette, guint jug, DecantBox box)
{
  double surface = surface_of (jugs, jug, box);
  gboolean has_brim = decant_puzzle_has_brim (jugs->puzzle, jug);
  double lip = has_brim && !decant_puzzle_only_receives (jugs->puzzle, jug) ? 3 : 0;
  double open = has_brim ? 0 : box.height * OPEN_SHARE;

  cairo_save (cr);
  trace_vessel (cr, box, lip);
  cairo_clip (cr);
  cairo_set_source_rgba (cr, palette->liquid.red, palette->liquid.green, palette->liquid.blue, 0.08);
  cairo_paint (cr);
  decant_set_color (cr, palette->liquid);
  cairo_rectangle (cr, box.x, surface, box.width, box.y + box.height - surface);
  cairo_fill (cr);
  cairo_restore (cr);

  decant_set_line (cr, jug == jugs->lifted ? palette->selection : palette->dim, jug == jugs->lifted ? 3 : 2,
                   0, 0);
  trace_vessel (cr, (DecantBox){ box.x, box.y + open, box.width, box.height - open }, lip);
  cairo_stroke (cr);
  cairo_set_dash (cr, (const double[]){ 0, 5 }, 2, 0);
  for (guint side = 0; side < 2 && !has_brim; side++)
    {
      cairo_move_to (cr, box.x + side * box.width, box.y + open);
      cairo_rel_line_to (cr, 0, -open);
    }
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_labels (cairo_t *cr, const DecantJugs *jugs, const DecantPalette *palette, guint jug, DecantBox box,
              DecantBox cell)
{
  double x = cell.x + cell.width / 2;
  double bottom = cell.y + cell.height;
  g_autoptr (PangoLayout) name =
      decant_text_new (DECANT_JUG_TITLE (jugs->puzzle, jug), lesser_size (jugs), FALSE);

  decant_set_color (cr, palette->ink);
  decant_draw_digits (cr, DECANT_AMOUNT (jugs->puzzle, (guint32) round (level_now (jugs, jug))),
                      jugs->text_size, TRUE, x, bottom - 1.8 * jugs->text_size);
  decant_set_color (cr, palette->dim);
  decant_text_shorten (name, cell.width - 10);
  decant_text_show (cr, name, x, bottom - 0.6 * jugs->text_size, 0.5);
  decant_draw_digits (cr, decant_print_capacity (jugs->puzzle, jug).text, lesser_size (jugs), FALSE, x,
                      box.y - 0.8 * jugs->text_size);
}

static void
paint_stream (cairo_t *cr, const DecantJugs *jugs, const DecantPalette *palette, double width, double height)
{
  DecantMove move = decant_step_between (&jugs->before, &jugs->state, jugs->puzzle->n_jugs).move;
  DecantBox source = vessel (jugs, move.from != DECANT_OUTSIDE ? move.from : move.to, width, height);
  DecantBox target = move.to != DECANT_OUTSIDE ? vessel (jugs, move.to, width, height)
                                               : (DecantBox){ source.x + source.width + 9, source.y };
  double x = target.x + target.width / 2;
  double lip = x > source.x ? source.x + source.width : source.x;
  double peak = MIN (source.y, target.y) - HEADROOM;

  if (move.from == DECANT_OUTSIDE)
    cairo_move_to (cr, x, peak);
  else
    {
      cairo_move_to (cr, lip, source.y);
      cairo_curve_to (cr, (lip + x) / 2, peak, x, peak, x, target.y);
    }
  cairo_line_to (cr, x,
                 move.to != DECANT_OUTSIDE ? surface_of (jugs, move.to, target) : source.y + source.height);
  decant_set_line (cr, palette->liquid, 1 + 4 * sin (jugs->progress * G_PI), 0, 0);
  cairo_stroke (cr);
}

void
decant_jugs_paint (cairo_t *cr, const DecantJugs *jugs, const DecantPalette *palette, double width,
                   double height)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (jugs->progress < 1 && !decant_state_equal (&jugs->before, &jugs->state))
    paint_stream (cr, jugs, palette, width, height);
  for (guint jug = 0; jug < jugs->puzzle->n_jugs; jug++)
    {
      DecantBox box = vessel (jugs, jug, width, height);

      paint_jug (cr, jugs, palette, jug, box);
      paint_labels (cr, jugs, palette, jug, box, decant_jugs_cell (jugs, jug, width, height));
    }
}
