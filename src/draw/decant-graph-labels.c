#include "decant-graph-labels.h"

#include <math.h>

#include "decant-card.h"
#include "decant-print.h"

/* A place costs the points between it and the state, and these. */
#define COST_OF_PIXEL_ASIDE 12.0
#define COST_OF_HIDING_LINE 60.0
#define STEP_ASIDE 4
#define FARTHEST_ASIDE 280
#define HEAD_ROOM 7.0

typedef struct
{
  const DecantGraphLayout *layout;
  DecantVertex vertex;
  DecantBox taken[DECANT_GRAPH_MAX_DRAWN]; /* a move for each other state at most */
  guint n_taken;
} Labels;

typedef struct
{
  DecantBox box;
  DecantPoint anchor; /* on the line */
  double cost;
} Place;

static gboolean
overlaps_any (DecantBox box, const DecantBox *others, guint n_others)
{
  for (const DecantBox *other = others; other < others + n_others; other++)
    if (box.x < other->x + other->width && other->x < box.x + box.width && box.y < other->y + other->height
        && other->y < box.y + box.height)
      return TRUE;
  return FALSE;
}

static gboolean
is_free (const Labels *labels, DecantBox box)
{
  const DecantGraphLayout *layout = labels->layout;

  return box.x >= 1 && box.y >= 1 && box.x + box.width < layout->size.x && box.y + box.height < layout->size.y
         && !overlaps_any (decant_box_grow (box, 5), layout->cards, layout->n_cards)
         && !overlaps_any (decant_box_grow (box, 2), labels->taken, labels->n_taken);
}

/* Counts the other moves that pass under @box, and the heads that it would hide. */
static guint
count_hidden (const Labels *labels, const DecantGraphLine *own, DecantBox box)
{
  guint count = 0;

  for (guint i = 0; i < labels->layout->lines->len; i++)
    {
      const DecantGraphLine *line = decant_graph_layout_line (labels->layout, i);
      int end = decant_graph_line_leaves (line, labels->vertex);
      DecantPoint tip = decant_graph_line_point (line, !end, 0);
      gboolean passes = FALSE;

      if (end < 0)
        continue;
      for (guint point = 0; line != own && !passes && point < line->points->len; point++)
        {
          DecantPoint at = decant_graph_line_point (line, 0, point);

          passes = decant_box_contains (box, at.x, at.y);
        }
      count += passes + decant_box_contains (decant_box_grow (box, HEAD_ROOM), tip.x, tip.y);
    }
  return count;
}

static Place
find_place (const Labels *labels, const DecantGraphLine *line, int end, DecantPoint size)
{
  static const DecantPoint sides[] = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } };
  Place best = { .cost = INFINITY };

  for (int aside = 0; aside <= FARTHEST_ASIDE && aside * COST_OF_PIXEL_ASIDE < best.cost; aside += STEP_ASIDE)
    for (guint point = 0; point < line->points->len; point++)
      for (guint side = 0; side < (aside > 0 ? G_N_ELEMENTS (sides) : 1); side++)
        {
          DecantPoint at = decant_graph_line_point (line, end, point);
          Place place = { { at.x + sides[side].x * aside - size.x / 2,
                            at.y + sides[side].y * aside - size.y / 2, size.x, size.y },
                          at,
                          fabs (point - fmin (line->points->len / 2.0, 14)) + aside * COST_OF_PIXEL_ASIDE };

          if (place.cost >= best.cost || !is_free (labels, place.box))
            continue;
          place.cost += COST_OF_HIDING_LINE * count_hidden (labels, line, place.box);
          if (place.cost < best.cost)
            best = place;
        }
  return best;
}

/* Short lines have the fewest places, so they choose first. */
static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) (*(DecantGraphLine *const *) a)->points->len
         - (int) (*(DecantGraphLine *const *) b)->points->len;
}

void
decant_graph_labels_paint (cairo_t *cr, const DecantGraphLayout *layout, const DecantPuzzle *puzzle,
                           const DecantPalette *palette, DecantVertex vertex)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_object_unref);
  Labels labels = { layout, vertex };

  for (guint i = 0; i < layout->lines->len; i++)
    if (decant_graph_line_leaves (decant_graph_layout_line (layout, i), vertex) >= 0)
      g_ptr_array_add (lines, decant_graph_layout_line (layout, i));
  g_ptr_array_sort (lines, compare_lengths);

  decant_set_line (cr, palette->selection, 1, 0, 0);
  for (guint i = 0; i < lines->len; i++)
    {
      const DecantGraphLine *line = lines->pdata[i];
      int end = decant_graph_line_leaves (line, vertex);
      g_autoptr (PangoLayout) text =
          decant_text_new (DECANT_BRIEF_MOVE (puzzle, line->moves[end]), DECANT_LABEL_SIZE, TRUE);
      Place place = find_place (&labels, line, end,
                                (DecantPoint){ decant_text_size (text).x + 8, DECANT_LABEL_HEIGHT });

      if (isinf (place.cost))
        continue;
      labels.taken[labels.n_taken++] = place.box;
      g_ptr_array_add (texts, g_steal_pointer (&text));
      cairo_move_to (cr, place.anchor.x, place.anchor.y);
      cairo_line_to (cr, place.box.x + place.box.width / 2, place.box.y + place.box.height / 2);
      cairo_stroke (cr);
    }
  for (guint i = 0; i < labels.n_taken; i++)
    {
      DecantBox box = labels.taken[i];

      decant_rounded_box (cr, box, 5);
      decant_set_color (cr, decant_palette_tint (palette, palette->selection, 0.12));
      cairo_fill_preserve (cr);
      decant_set_color (cr, palette->selection);
      cairo_stroke (cr);
      decant_set_color (cr, palette->ink);
      decant_text_show (cr, texts->pdata[i], box.x + box.width / 2, box.y + box.height / 2, 0.5);
    }
}
