/* A bar chart of whole numbers. Where there are too many, a bar stands for the tallest of its run. */
#pragma once

#include <glib.h>

#define DECANT_MAX_BARS 240

typedef struct
{
  gboolean is_present;
  gboolean is_marked;
  guint32 x;
  guint32 y;
} DecantBar;

typedef struct
{
  guint32 first_x;
  guint32 run; /* values of x in a bar */
  guint n_bars;
  guint32 tallest;
  guint places; /* x is counted in the last of these decimal places */
  DecantBar bars[DECANT_MAX_BARS];
} DecantChart;

void decant_chart_init (DecantChart *chart, guint32 first_x, guint32 last_x);

/* Call before adding. Where x has decimal @places, bars then stand at multiples of @unit. */
void decant_chart_use_decimals (DecantChart *chart, guint places, guint32 unit);

void decant_chart_add (DecantChart *chart, guint32 x, guint32 y, gboolean is_marked);

/* For a histogram: makes the bar of @x one taller. */
void decant_chart_count (DecantChart *chart, guint32 x, gboolean is_marked);
