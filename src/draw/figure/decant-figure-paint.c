#include "decant-figure-paint.h"

#include <math.h>

#define JUGS_TEXT_SIZE 15.0
#define LOOP_REACH 60.0

/* A piece is painted from its own corner, at its own zoom. */
typedef struct
{
  cairo_t *cr;
  const DecantFigure *figure;
  const DecantPiece *piece;
  DecantPalette palette;
  DecantBox box;
  gboolean is_pointed;
} Brush;

static DecantColor
text_color (const Brush *brush)
{
  if (brush->piece->look & DECANT_LOOK_SOLUTION)
    return brush->palette.solution;
  return brush->piece->look & DECANT_LOOK_SELECTED ? brush->palette.ink : brush->palette.dim;
}

static void
paint_text (const Brush *brush)
{
  decant_set_color (brush->cr, text_color (brush));
  decant_text_show (brush->cr, brush->piece->text, brush->box.width / 2, brush->box.height / 2, 0.5);
}

static void
paint_rule (const Brush *brush)
{
  decant_set_color (brush->cr, decant_palette_tint (&brush->palette, brush->palette.ink, 0.04));
  cairo_rectangle (brush->cr, 0, 0, brush->box.width, brush->box.height);
  cairo_fill (brush->cr);
}

static void
paint_edge (const Brush *brush)
{
  cairo_t *cr = brush->cr;
  const DecantPiece *piece = brush->piece;
  DecantStroke stroke = decant_edge_stroke (&brush->palette, piece->look, piece->is_crossing);
  gboolean runs_down = brush->figure->runs_down;
  double across = runs_down ? brush->box.width : brush->box.height;
  double along = runs_down ? brush->box.height : brush->box.width;
  double bend = along - piece->bend;

  if (!runs_down)
    cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
  cairo_move_to (cr, 0, 0);
  if (piece->is_straight)
    cairo_line_to (cr, across, bend + DECANT_BEND_RADIUS);
  else
    decant_elbow (cr, 0, (DecantPoint){ across, bend });
  cairo_line_to (cr, across, along);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  decant_set_line (cr, stroke.color, stroke.width, stroke.dash, stroke.gap);
  cairo_stroke (cr);
}

static void
paint_loop (const Brush *brush)
{
  DecantPoint end = { brush->box.width, brush->box.height };
  DecantPoint out =
      brush->figure->runs_down ? (DecantPoint){ -LOOP_REACH, 0 } : (DecantPoint){ 0, -LOOP_REACH };

  decant_set_line (brush->cr, brush->palette.selection, 2, 6, 3);
  cairo_move_to (brush->cr, 0, 0);
  cairo_curve_to (brush->cr, out.x, out.y, end.x + out.x, end.y + out.y, end.x + out.x / 6,
                  end.y + out.y / 6);
  cairo_stroke (brush->cr);
  decant_arrowhead (brush->cr, (DecantPoint){ end.x + out.x, end.y + out.y }, end, 11);
}

static void
paint_card (const Brush *brush)
{
  const DecantPiece *piece = brush->piece;
  DecantCard card = { piece->look, piece->node,    piece->state, piece->cost[0] != '\0' ? piece->cost : NULL,
                      TRUE,        piece->is_blank };

  if (brush->is_pointed && !(piece->look & DECANT_LOOK_SELECTED))
    {
      decant_set_color (brush->cr, decant_palette_tint (&brush->palette, brush->palette.mass, 0.25));
      decant_rounded_box (brush->cr, decant_box_grow (brush->box, 4.5), 10);
      cairo_fill (brush->cr);
    }
  decant_card_paint (brush->cr, &brush->palette, &piece->metrics, decant_tree_puzzle (brush->figure->tree),
                     &card, brush->box);
}

/* It grows with the number of digits in its count. */
static void
paint_wedge (const Brush *brush)
{
  cairo_t *cr = brush->cr;
  const DecantPiece *piece = brush->piece;
  double size = MIN (5 + 0.8 * log10 (MAX (piece->n_hidden, 1)), 9);
  DecantPoint middle = { DECANT_WEDGE_ROOM - 4 - size, brush->box.height / 2 };

  decant_set_color (cr, piece->look & DECANT_LOOK_SOLUTION ? brush->palette.solution : brush->palette.line);
  if (brush->figure->runs_down)
    decant_arrowhead (cr, middle, (DecantPoint){ middle.x, middle.y - size * 0.75 }, size * 1.7);
  else
    decant_arrowhead (cr, middle, (DecantPoint){ middle.x - size * 0.75, middle.y }, size * 1.7);
  decant_set_color (cr, text_color (brush));
  decant_text_show (cr, piece->text, DECANT_WEDGE_ROOM, middle.y, 0);
}

static void
paint_pill (const Brush *brush)
{
  DecantLook look = brush->piece->look;
  DecantStroke stroke = decant_card_stroke (&brush->palette, look);

  decant_rounded_box (brush->cr, brush->box, MIN (brush->box.height / 2, 11));
  decant_set_color (brush->cr, decant_palette_tint (&brush->palette, stroke.color,
                                                    (look & DECANT_LOOK_GHOST ? 0 : 0.16)
                                                        + (brush->is_pointed ? 0.14 : 0)));
  cairo_fill_preserve (brush->cr);
  decant_set_line (brush->cr, stroke.color, look & DECANT_LOOK_GHOST ? stroke.width : 0, stroke.dash,
                   stroke.gap);
  cairo_stroke (brush->cr);
  paint_text (brush);
}

static void
paint_sample (const Brush *brush)
{
  decant_card_paint_frame (brush->cr, &brush->palette, brush->piece->look, brush->box,
                           MIN (brush->piece->metrics.badge_width, 7));
}

guint32
decant_profile_depth_at (const DecantProfile *profile, DecantBox box, double x)
{
  return (guint32) CLAMP ((x - box.x) / box.width * profile->n_depths, 0, profile->n_depths - 1);
}

static void
mark_depth (const Brush *brush, guint32 depth, DecantColor color, double radius)
{
  double x = (depth + 0.5) / brush->figure->profile.n_depths * brush->box.width;

  cairo_arc (brush->cr, x, brush->box.height / 2, radius, 0, 2 * G_PI);
  decant_set_color (brush->cr, color);
  cairo_fill_preserve (brush->cr);
  decant_set_line (brush->cr, brush->palette.paper, 1.2, 0, 0);
  cairo_stroke (brush->cr);
}

static void
paint_profile (const Brush *brush)
{
  const DecantProfile *profile = &brush->figure->profile;
  double step = brush->box.width / profile->n_bars;

  for (guint64 bar = 0; bar < profile->n_bars; bar++)
    {
      double height = MAX (profile->heights[bar] * brush->box.height, 2);
      gboolean is_shown = (bar + 1) * profile->n_depths / profile->n_bars > profile->first_shown
                          && bar * profile->n_depths / profile->n_bars <= profile->last_shown;

      decant_set_color (brush->cr,
                        decant_palette_tint (&brush->palette, brush->palette.mass, is_shown ? 0.7 : 0.3));
      cairo_rectangle (brush->cr, (double) bar * step, (brush->box.height - height) / 2,
                       step - (profile->n_bars == profile->n_depths), height);
      cairo_fill (brush->cr);
    }
  if (profile->goal < profile->n_depths)
    mark_depth (brush, profile->goal, brush->palette.goal, profile->goal == profile->focus ? 7 : 4.5);
  mark_depth (brush, profile->focus, brush->palette.selection, 4.5);
}

DecantJugs
decant_figure_jugs (const DecantTree *tree, DecantState state)
{
  return (DecantJugs){ decant_tree_puzzle (tree), state, state, 1, DECANT_MAX_JUGS, JUGS_TEXT_SIZE };
}

static void
paint_jugs (const Brush *brush)
{
  DecantJugs jugs = decant_figure_jugs (brush->figure->tree, brush->piece->state);

  decant_jugs_paint (brush->cr, &jugs, &brush->palette, brush->box.width, brush->box.height);
}

static void (*const painters[DECANT_N_PIECE_KINDS]) (const Brush *brush) = {
  paint_rule, paint_edge,   paint_edge,    paint_loop, paint_card, paint_wedge,
  paint_pill, paint_sample, paint_profile, paint_text, paint_jugs,
};

/* A skipped move and the node that it repeats light up together. */
static gboolean
is_pointed (const DecantPiece *piece, const DecantPiece *pointed)
{
  return piece == pointed
         || (pointed != NULL && pointed->click == DECANT_CLICK_SELECTS && piece->kind == DECANT_PIECE_CARD
             && piece->node == pointed->node && !(piece->look & DECANT_LOOK_GHOST));
}

void
decant_figure_paint (cairo_t *cr, const DecantFigure *figure, const DecantPalette *palette,
                     const DecantPiece *pointed)
{
  for (DecantPieceKind kind = 0; kind < DECANT_N_PIECE_KINDS; kind++)
    for (guint i = 0; i < figure->pieces->len; i++)
      {
        const DecantPiece *piece = decant_figure_piece (figure, i);

        if (piece->kind != kind || piece->fade >= 1)
          continue;
        cairo_save (cr);
        cairo_translate (cr, piece->box.x, piece->box.y);
        cairo_scale (cr, piece->zoom, piece->zoom);
        painters[kind](&(Brush){ cr,
                                 figure,
                                 piece,
                                 decant_palette_fade (palette, piece->fade),
                                 { 0, 0, piece->box.width / piece->zoom, piece->box.height / piece->zoom },
                                 is_pointed (piece, pointed) });
        cairo_restore (cr);
      }
}
