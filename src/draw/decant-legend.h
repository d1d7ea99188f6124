#pragma once

#include "decant-scene.h"

/* Paints the key to the scene's looks from the top left, in lines of up to @width, and returns its
 * height. With a NULL @cr it only measures. */
double decant_legend_paint (cairo_t *cr, const DecantScene *scene, double width);
