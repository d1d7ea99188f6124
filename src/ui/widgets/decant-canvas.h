/* A whole tree to pan and zoom in. It emits "node-chosen", with a node, when the person clicks one. */
#pragma once

#include <gtk/gtk.h>

#include "decant-scene.h"

#define DECANT_TYPE_CANVAS (decant_canvas_get_type ())
G_DECLARE_FINAL_TYPE (DecantCanvas, decant_canvas, DECANT, CANVAS, GtkWidget)

/* @layout may be NULL. Another layout of the same tree keeps the selected node where it is. */
void decant_canvas_set_layout (DecantCanvas *self, DecantLayout *layout);

/* These are about the layout's tree. A newly selected node is brought into sight. */
void decant_canvas_set_marks (DecantCanvas *self, DecantPath *solution, DecantPath *way, DecantNode selected,
                              DecantMoment moment);

void decant_canvas_zoom_by (DecantCanvas *self, double factor);
void decant_canvas_fit (DecantCanvas *self);
void decant_canvas_zoom_to_selection (DecantCanvas *self);
