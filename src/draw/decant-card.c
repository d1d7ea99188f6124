#include "decant-card.h"

#include <math.h>

#include "decant-narration.h"
#include "decant-words.h"

#define NUMBER_SIZE DECANT_LABEL_SIZE
#define COST_SIZE DECANT_LABEL_SIZE
#define LEVEL_SIZE 13.0
#define LINE_HEIGHT 34.0
#define COMPACT_LINE_HEIGHT 20.0
#define JUG_HEIGHT 16.0
#define JUG_WIDTH 10.0
#define PADDING 4.0
#define RADIUS 7.0
#define WIDEST_LINE 360.0

static double
measure_move (const DecantPuzzle *puzzle, DecantMove move)
{
  g_autoptr (PangoLayout) layout =
      decant_text_new (DECANT_BRIEF_MOVE (puzzle, move), DECANT_LABEL_SIZE, TRUE);

  return decant_text_size (layout).x;
}

/* The longest label is that of the last jug, or of one with a name; a pour has the two longest. */
double
decant_widest_move (const DecantPuzzle *puzzle)
{
  guint8 longest[2] = { puzzle->n_jugs - 1, puzzle->n_jugs - 1 };
  double widths[2] = { 0, 0 };
  double widest = 0;

  for (guint8 jug = 0; jug < puzzle->n_jugs; jug++)
    {
      double width = puzzle->names[jug][0] != '\0' ? measure_move (puzzle, (DecantMove){ jug, jug }) : 0;
      guint lesser = widths[1] < widths[0];

      if (width > widths[lesser])
        {
          widths[lesser] = width;
          longest[lesser] = jug;
        }
    }
  for (guint kind = 0; kind < DECANT_N_MOVE_KINDS; kind++)
    if (decant_moves_count_kind (&puzzle->moves, kind) > 0)
      {
        guint8 first = longest[widths[1] > widths[0]];
        DecantMove moves[] = { { longest[0], longest[1] },
                               { DECANT_OUTSIDE, first },
                               { first, DECANT_OUTSIDE } };

        widest = MAX (widest, measure_move (puzzle, moves[kind]));
      }
  return widest;
}

/* 0 if the cards have no line for one. */
static double
widest_cost (const DecantTree *tree)
{
  g_autofree char *cost = decant_narrate_longest_cost (tree);
  g_autoptr (PangoLayout) layout = cost != NULL ? decant_text_new (cost, COST_SIZE, FALSE) : NULL;

  return layout != NULL ? decant_text_size (layout).x : 0;
}

static DecantText
print_level (const DecantPuzzle *puzzle, guint max_digits, guint32 level)
{
  DecantText whole = decant_print_amount (puzzle, level, FALSE);
  gsize length = strlen (whole.text);
  DecantText tail;

  /* The gauge shows the size, so the digits kept are those that tell near levels apart. */
  if (max_digits == 0 || length <= max_digits + 1)
    return whole;
  g_snprintf (tail.text, sizeof tail.text, "…%s", whole.text + length - max_digits);
  return tail;
}

static double
line_height (const DecantMetrics *metrics)
{
  return metrics->is_compact ? COMPACT_LINE_HEIGHT : LINE_HEIGHT;
}

static double
line_width (const DecantMetrics *metrics, guint n_cells)
{
  double width = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    width += metrics->cell_width[cell];
  return width;
}

/* Jugs that stand above each other share a width. */
static void
size_cells (DecantMetrics *metrics, const DecantPuzzle *puzzle, guint n_lines)
{
  metrics->jugs_a_line = (puzzle->n_jugs + n_lines - 1) / n_lines;
  memset (metrics->cell_width, 0, sizeof metrics->cell_width);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      DecantText widest = print_level (puzzle, metrics->max_digits, decant_widest_state (puzzle).level[jug]);
      double *width = &metrics->cell_width[jug % metrics->jugs_a_line];

      *width = fmax (*width, fmax (ceil (decant_digits_width (widest.text, LEVEL_SIZE)) + 7,
                                   metrics->is_compact ? 18 : 16));
    }
}

DecantMetrics
decant_metrics_new (const DecantTree *tree, DecantCardStyle style)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantMetrics metrics = { .is_compact = style.is_compact, .max_digits = style.max_digits };
  guint n_lines = MAX (style.n_lines, 1);
  double cost = widest_cost (tree);

  size_cells (&metrics, puzzle, n_lines);
  while (style.n_lines == 0 && line_width (&metrics, metrics.jugs_a_line) > WIDEST_LINE)
    size_cells (&metrics, puzzle, ++n_lines);
  n_lines = (puzzle->n_jugs + metrics.jugs_a_line - 1) / MAX (metrics.jugs_a_line, 1);

  if (style.has_badge)
    metrics.badge_width = MAX (ceil (decant_number_width (decant_tree_count (tree), NUMBER_SIZE)) + 11, 22);
  metrics.width = metrics.badge_width + line_width (&metrics, metrics.jugs_a_line) + 2 * PADDING;
  if (!style.is_compact)
    metrics.width = MAX (metrics.width, ceil (decant_widest_move (puzzle)) + 8);
  if (cost > 0)
    {
      metrics.cost_height = COST_SIZE + 5;
      metrics.width = MAX (metrics.width, metrics.badge_width + ceil (cost) + 2 * PADDING);
    }
  metrics.height =
      n_lines * line_height (&metrics) + metrics.cost_height + (style.is_compact ? 6 : 2 * PADDING);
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
      decant_rounded_box (cr, decant_box_grow (box, look & DECANT_LOOK_GOAL ? 6 : 4), radius + 4);
      cairo_stroke (cr);
    }
  decant_set_color (cr, decant_palette_tint (palette, color, is_strong ? 0.08 : 0));
  decant_rounded_box (cr, box, radius);
  cairo_fill (cr);
  if (badge_width > 0 && (is_strong || !(look & (DECANT_LOOK_QUEUED | DECANT_LOOK_GHOST))))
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
                      (DecantPoint){ box.x - 1, box.y + box.height / 2 }, box.height < LINE_HEIGHT ? 9 : 13);
}

static void
paint_number (cairo_t *cr, const DecantPalette *palette, const DecantCard *card, DecantPoint middle)
{
  g_autofree char *repeated = card->look & DECANT_LOOK_GHOST ? g_strdup_printf ("=%u", card->node + 1) : NULL;

  decant_set_color (cr, has_strong_badge (card->look) ? palette->paper : palette->dim);
  if (card->node != DECANT_NO_NODE && repeated != NULL)
    decant_draw_text (cr, repeated, NUMBER_SIZE, FALSE, middle.x + 2, middle.y, 0.5);
  else if (card->node != DECANT_NO_NODE)
    decant_draw_number (cr, card->node + 1, NUMBER_SIZE, TRUE, middle.x, middle.y);
}

/* The top of the middle of a jug's cell. */
static DecantPoint
cell_corner (const DecantMetrics *metrics, DecantBox box, guint jug)
{
  guint line = jug / metrics->jugs_a_line;
  guint cell = jug % metrics->jugs_a_line;
  double spare = box.width - metrics->badge_width - line_width (metrics, metrics->jugs_a_line);

  return (DecantPoint){ box.x + metrics->badge_width + spare / 2 + line_width (metrics, cell)
                            + metrics->cell_width[cell] / 2,
                        box.y + (metrics->is_compact ? 3 : PADDING) + line * line_height (metrics) };
}

/* Each gauge is as full as its own jug. */
static void
paint_gauges (cairo_t *cr, const DecantPalette *palette, const DecantMetrics *metrics,
              const DecantPuzzle *puzzle, const DecantCard *card, DecantBox box)
{
  for (guint jug = 0; jug < puzzle->n_jugs && !card->is_blank; jug++)
    {
      DecantPoint corner = cell_corner (metrics, box, jug);
      double width = metrics->cell_width[jug % metrics->jugs_a_line] - 2;
      double height = MAX (
          (COMPACT_LINE_HEIGHT - 2) * card->state.level[jug] / MAX (decant_puzzle_size (puzzle, jug), 1), 2);

      if (card->state.level[jug] > 0)
        decant_rounded_box (
            cr,
            (DecantBox){ corner.x - width / 2, corner.y + COMPACT_LINE_HEIGHT - 1 - height, width, height },
            MIN (height / 2, 2.5));
    }
  decant_set_color (
      cr, decant_palette_tint (palette, palette->liquid, card->look & DECANT_LOOK_GHOST ? 0.18 : 0.36));
  cairo_fill (cr);
}

static void
paint_jugs (cairo_t *cr, const DecantPalette *palette, const DecantMetrics *metrics,
            const DecantPuzzle *puzzle, const DecantCard *card, DecantBox box)
{
  double unit = JUG_HEIGHT / MAX (decant_puzzle_largest_size (puzzle), 1);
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
      double height =
          decant_puzzle_has_brim (puzzle, jug) ? unit * puzzle->capacities.level[jug] : JUG_HEIGHT;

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
  if (metrics->badge_width > 0)
    paint_number (cr, palette, card,
                  (DecantPoint){ box.x + metrics->badge_width / 2 + (has_strong_badge (card->look) ? 0 : 1),
                                 box.y + box.height / 2 });
  if (metrics->is_compact)
    paint_gauges (cr, palette, metrics, puzzle, card, box);
  else if (card->has_jugs)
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
          cairo_move_to (cr, corner.x - metrics->cell_width[jug % metrics->jugs_a_line] / 2 + 2,
                         corner.y + line_height (metrics) - 1);
          cairo_rel_line_to (cr, metrics->cell_width[jug % metrics->jugs_a_line] - 4, 0);
          cairo_stroke (cr);
        }
      else
        decant_draw_digits (
            cr, print_level (puzzle, metrics->max_digits, card->state.level[jug]).text, LEVEL_SIZE, !is_ghost,
            corner.x,
            corner.y
                + (card->has_jugs && !metrics->is_compact ? LINE_HEIGHT - 7 : line_height (metrics) / 2));
    }
}
