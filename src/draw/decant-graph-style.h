/* How a state graph's arcs and states look, and the legend that says so. */
#pragma once

#include "decant-card.h"

/* From the faintest up. */
typedef enum
{
  DECANT_ARC_BACK, /* or within a depth */
  DECANT_ARC_FORWARD,
  DECANT_ARC_TREE,
  DECANT_ARC_SELECTED,
  DECANT_ARC_SOLUTION,
  DECANT_N_ARC_KINDS,
} DecantArcKind;

DecantStroke decant_arc_stroke (const DecantPalette *palette, DecantArcKind kind);
double decant_arc_head_size (DecantStroke stroke);

/* For the card of a state that the search has not reached. */
DecantPalette decant_unreached_palette (const DecantPalette *palette);

/* Paints from 0, 0, wrapping at @width, and returns the height. With a NULL @cr it only measures. */
double decant_graph_legend_paint (cairo_t *cr, const DecantPalette *palette, gboolean has_solution,
                                  double width);
