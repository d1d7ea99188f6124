/* Paints a tree of any size, as far as a viewport shows it. */
#pragma once

#include "decant-scene.h"

/* Paints what is in sight, over a background that the caller has filled with paper. @density is the
 * device's pixels for each of the viewport's. */
void decant_diagram_paint (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport,
                           double density);

/* Returns the item whose card, dot or label is painted at a point, or DECANT_NO_ITEM. */
DecantItem decant_diagram_pick (const DecantScene *scene, const DecantViewport *viewport, double x, double y);

/* The strip at the left where depths are written. */
double decant_diagram_gutter (const DecantScene *scene);
void decant_diagram_paint_depths (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport);

/* Where the move into a card is written. */
DecantBox decant_diagram_label_box (DecantBox card, double text_width);
