/* A tree to read and walk through. It shows what its viewpoint holds, and glides from one figure to the next.
 *
 * It emits "node-chosen", with a node, when the person moves. Whoever handles that selects the node. */
#pragma once

#include <gtk/gtk.h>

#include "decant-figure.h"
#include "decant-viewpoint.h"

#define DECANT_TYPE_EXPLORER (decant_explorer_get_type ())
G_DECLARE_FINAL_TYPE (DecantExplorer, decant_explorer, DECANT, EXPLORER, GtkWidget)

DecantViewpoint *decant_explorer_viewpoint (DecantExplorer *self);

/* Where any glide will end; NULL if nothing is shown. It lasts until the viewpoint or the size changes. */
const DecantFigure *decant_explorer_figure (DecantExplorer *self);

/* Makes the piece under the pointer stand out. A point outside the widget is on none. */
void decant_explorer_point_at (DecantExplorer *self, double x, double y);
