#pragma once

#include "decant-camera.h"
#include "decant-canvas.h"

#ifndef DECANT_CANVAS_COMPILATION
#error "This header is private to the canvas."
#endif

/* Until the person moves the camera, it follows the widget's size. */
typedef enum
{
  DECANT_FRAMING_OPENING,
  DECANT_FRAMING_WHOLE,
  DECANT_FRAMING_FREE,
} DecantFraming;

struct _DecantCanvas
{
  GtkWidget parent_instance;
  DecantLayout *layout;
  DecantPath *solution;
  DecantPath *way;
  DecantScene scene;
  DecantCamera camera;
  DecantFraming framing;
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
