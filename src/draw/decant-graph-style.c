#include "decant-graph-style.h"

#include <glib/gi18n.h>

#define LINE_HEIGHT 24.0
#define INDENT 12.0
#define SAMPLE_WIDTH 24.0
#define SAMPLE_HEIGHT 13.0
#define GAP 16.0

DecantStroke
decant_arc_stroke (const DecantPalette *palette, DecantArcKind kind)
{
  const DecantStroke strokes[DECANT_N_ARC_KINDS] = {
    [DECANT_ARC_BACK] = { decant_palette_tint (palette, palette->line, 0.45), 0.9 },
    [DECANT_ARC_FORWARD] = { palette->dim, 0.9 },
    [DECANT_ARC_TREE] = { palette->mass, 2 },
    [DECANT_ARC_SELECTED] = { palette->selection, 2 },
    [DECANT_ARC_SOLUTION] = decant_edge_stroke (palette, DECANT_LOOK_SOLUTION, FALSE),
  };

  return strokes[kind];
}

double
decant_arc_head_size (DecantStroke stroke)
{
  return 4.5 + 2.2 * stroke.width;
}

DecantPalette
decant_unreached_palette (const DecantPalette *palette)
{
  DecantPalette faded = *palette;

  faded.ink = palette->dim;
  faded.line = decant_palette_tint (palette, palette->line, 0.45);
  faded.liquid = decant_palette_tint (palette, palette->liquid, 0.5);
  return faded;
}

typedef struct
{
  const char *name;
  DecantArcKind kind; /* DECANT_N_ARC_KINDS for a card */
  DecantLook look;
} Entry;

static void
paint_sample (cairo_t *cr, const DecantPalette *palette, const Entry *entry, DecantPoint at)
{
  DecantPalette colors = entry->look == 0 ? decant_unreached_palette (palette) : *palette;
  DecantStroke stroke;

  if (entry->kind == DECANT_N_ARC_KINDS)
    {
      decant_card_paint_frame (cr, &colors, entry->look,
                               (DecantBox){ at.x, at.y - SAMPLE_HEIGHT / 2, SAMPLE_WIDTH, SAMPLE_HEIGHT }, 7);
      return;
    }
  stroke = decant_arc_stroke (palette, entry->kind);
  decant_set_line (cr, stroke.color, stroke.width, 0, 0);
  cairo_move_to (cr, at.x, at.y);
  cairo_rel_line_to (cr, SAMPLE_WIDTH - decant_arc_head_size (stroke) / 2, 0);
  cairo_stroke (cr);
  decant_arrowhead (cr, at, (DecantPoint){ at.x + SAMPLE_WIDTH, at.y }, decant_arc_head_size (stroke));
}

double
decant_graph_legend_paint (cairo_t *cr, const DecantPalette *palette, gboolean has_solution, double width)
{
  const Entry entries[] = {
    { _ ("Solution"), DECANT_ARC_SOLUTION },
    { _ ("Search tree"), DECANT_ARC_TREE },
    /* Translators: moves in the state graph, to a greater depth; and to the same or a lesser one. */
    { _ ("One deeper"), DECANT_ARC_FORWARD },
    { _ ("Back or across"), DECANT_ARC_BACK },
    { _ ("Not expanded"), DECANT_N_ARC_KINDS, DECANT_LOOK_QUEUED },
    { _ ("Not reached"), DECANT_N_ARC_KINDS },
  };
  DecantPoint at = { INDENT, LINE_HEIGHT / 2 };

  for (guint i = !has_solution; i < G_N_ELEMENTS (entries); i++)
    {
      g_autoptr (PangoLayout) text = decant_text_new (entries[i].name, DECANT_LABEL_SIZE, FALSE);
      double entry_width = SAMPLE_WIDTH + 6 + decant_text_size (text).x;

      if (at.x > INDENT && at.x + entry_width > width)
        at = (DecantPoint){ INDENT, at.y + LINE_HEIGHT };
      if (cr != NULL)
        {
          paint_sample (cr, palette, &entries[i], at);
          decant_set_color (cr, palette->dim);
          decant_text_show (cr, text, at.x + SAMPLE_WIDTH + 6, at.y, 0);
        }
      at.x += entry_width + GAP;
    }
  return at.y + LINE_HEIGHT / 2;
}
