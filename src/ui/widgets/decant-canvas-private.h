#pragma once

#include "decant-camera.h"
#include "decant-canvas.h"

struct _DecantCanvas
{
  GtkWidget parent_instance;
  DecantLayout *layout;
  DecantPath *solution;
  DecantPath *way;
  DecantScene scene;
  DecantCamera camera;
  gboolean is_fitted; /* and so follows the widget's size */
  gboolean is_inset;
  cairo_surface_t *minimap;

  DecantPoint pointer;
  DecantPoint dragged;
  gboolean is_dragging;
  gboolean drags_minimap;
  double zoom_before_pinch;
};

/* Call after moving the camera by hand. */
void decant_canvas_moved (DecantCanvas *self);

/* Of no size while all of the tree is in sight. */
DecantBox decant_canvas_minimap_box (DecantCanvas *self);

void decant_canvas_add_controllers (DecantCanvas *self);
