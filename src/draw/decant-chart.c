#include "decant-chart.h"

#include <math.h>

#include "decant-print.h"

#define TEXT_SIZE 12.0
#define TOP 24.0
#define BOTTOM 20.0
#define WIDEST_SLOT 44.0

static double
left_of (const DecantChart *chart)
{
  return decant_number_width (chart->tallest, TEXT_SIZE) + 12;
}

static double
slot_of (const DecantChart *chart, double width)
{
  return MIN ((width - left_of (chart) - 8) / chart->n_bars, WIDEST_SLOT);
}

static void
paint_bar (cairo_t *cr, const DecantBar *bar, const DecantPalette *palette, DecantBox box,
           gboolean has_figure)
{
  double middle = box.x + box.width / 2;

  if (!bar->is_present)
    {
      decant_set_color (cr, palette->line);
      if (box.width >= 8)
        decant_draw_text (cr, "×", TEXT_SIZE, FALSE, middle, box.y - 6, 0.5);
      return;
    }
  decant_set_color (cr, bar->is_marked ? palette->goal : palette->liquid);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  if (bar->is_marked)
    cairo_arc (cr, middle, box.y - (has_figure ? 19 : 6), CLAMP (box.width / 2, 1.5, 3), 0, 2 * G_PI);
  cairo_fill (cr);
  decant_set_color (cr, palette->ink);
  if (has_figure)
    decant_draw_number (cr, bar->y, TEXT_SIZE, bar->is_marked, middle, box.y - 8);
}

void
decant_chart_paint (cairo_t *cr, const DecantChart *chart, const DecantPalette *palette, double width,
                    double height)
{
  double left = left_of (chart);
  double slot = slot_of (chart, width);
  double base = height - BOTTOM;
  double gap = slot > 5 ? slot / 6 : 0;
  double label_width =
      decant_digits_width (
          decant_print_decimal ((chart->first_x + chart->n_bars * chart->run) | 1, chart->places).text,
          TEXT_SIZE)
      + 8;
  gboolean has_figures = slot > decant_number_width (chart->tallest, TEXT_SIZE) + 3;
  guint stride = (guint) ceil (label_width * (label_width > slot ? 2 : 1) / MAX (slot, 0.1));

  decant_set_color (cr, decant_palette_tint (palette, palette->line, 0.5));
  cairo_rectangle (cr, left, base, slot * chart->n_bars, 1);
  if (!has_figures)
    cairo_rectangle (cr, left, TOP, slot * chart->n_bars, 0.5);
  cairo_fill (cr);
  decant_set_color (cr, palette->dim);
  if (!has_figures)
    decant_draw_number (cr, chart->tallest, TEXT_SIZE, FALSE, left / 2 - 2, TOP);

  for (guint i = 0; i < chart->n_bars; i++)
    {
      double tall = MAX ((base - TOP) * chart->bars[i].y / MAX (chart->tallest, 1), 2);
      double middle = left + (i + 0.5) * slot;

      paint_bar (cr, &chart->bars[i], palette,
                 (DecantBox){ left + i * slot + gap / 2, base - tall, slot - gap, tall }, has_figures);
      decant_set_color (cr, palette->dim);
      if (i % stride == 0 && middle + label_width / 2 <= width + 4)
        decant_draw_digits (cr, decant_print_decimal (chart->first_x + i * chart->run, chart->places).text,
                            TEXT_SIZE, FALSE, middle, base + BOTTOM / 2 + 1);
    }
}

const DecantBar *
decant_chart_pick (const DecantChart *chart, double width, double x)
{
  double index = floor ((x - left_of (chart)) / slot_of (chart, width));

  return index >= 0 && index < chart->n_bars && chart->bars[(guint) index].is_present
             ? &chart->bars[(guint) index]
             : NULL;
}
