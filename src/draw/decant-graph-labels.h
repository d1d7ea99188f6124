/* The names of the moves from one state, each on its line and clear of all cards and other names. */
#pragma once

#include "decant-graph-layout.h"

void decant_graph_labels_paint (cairo_t *cr, const DecantGraphLayout *layout, const DecantPuzzle *puzzle,
                                const DecantPalette *palette, DecantVertex vertex);
