/* Decides what a pane shows of a tree. No text is under 12 pixels, overlaps or is cut, and every node is
 * either drawn or counted. */
#pragma once

#include "decant-figure.h"

/* The whole tree if it can be read at @size, else the focused view. Returns NULL if not one card fits. */
DecantFigure *decant_compose (const DecantSubject *subject, DecantPoint size);
