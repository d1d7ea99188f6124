#pragma once

#include "decant-scene.h"

/* With fewer pixels than this between rows, a silhouette has no edges. */
#define DECANT_EDGE_PITCH 9.0

/* Paints over a silhouette: the start, the solution and the selection. */
void decant_landmarks_paint (cairo_t *cr, const DecantScene *scene, const DecantViewport *viewport);

/* Returns the item whose label is at a point, or DECANT_NO_ITEM. */
DecantItem decant_landmarks_pick (const DecantScene *scene, const DecantViewport *viewport, double x,
                                  double y);
