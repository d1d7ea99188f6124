#include "decant-bars.h"

void
decant_chart_init (DecantChart *chart, guint32 first_x, guint32 last_x)
{
  guint32 run = (last_x - first_x) / DECANT_MAX_BARS + 1;

  *chart = (DecantChart){ first_x, run, (last_x - first_x) / run + 1 };
}

void
decant_chart_use_decimals (DecantChart *chart, guint places, guint32 unit)
{
  guint64 span = (guint64) chart->n_bars * chart->run;

  chart->places = places;
  if (places == 0)
    return;
  chart->run = (chart->run + unit - 1) / unit * unit;
  chart->n_bars = (span - 1) / chart->run + 1;
}

void
decant_chart_add (DecantChart *chart, guint32 x, guint32 y, gboolean is_marked)
{
  DecantBar *bar = &chart->bars[(x - chart->first_x) / chart->run];

  if (!bar->is_present || y > bar->y)
    *bar = (DecantBar){ TRUE, is_marked || bar->is_marked, x, y };
  chart->tallest = MAX (chart->tallest, y);
}

void
decant_chart_count (DecantChart *chart, guint32 x, gboolean is_marked)
{
  decant_chart_add (chart, x, chart->bars[(x - chart->first_x) / chart->run].y + 1, is_marked);
}
