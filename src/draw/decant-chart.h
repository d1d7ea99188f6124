/* Paints a bar chart. */
#pragma once

#include "decant-bars.h"
#include "decant-pen.h"

/* A marked bar has a dot on it as well as its own colour, and a missing one is a cross. */
void decant_chart_paint (cairo_t *cr, const DecantChart *chart, const DecantPalette *palette, double width,
                         double height);

/* Returns the bar at @x, or NULL. */
const DecantBar *decant_chart_pick (const DecantChart *chart, double width, double x);
