#pragma once

#include "decant-scene.h"

/* Paints a tree too small to read, at a cost that follows the pixels and not the nodes. Every node
 * in sight darkens a pixel. @density is the device's pixels for each of the viewport's. */
void decant_silhouette_paint (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport,
                              double density);
