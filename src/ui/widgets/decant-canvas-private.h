#pragma once

#include "decant-camera.h"
#include "decant-canvas.h"

#ifndef DECANT_CANVAS_COMPILATION
#error "This header is private to the canvas."
#endif

struct _DecantCanvas
{
  GtkWidget parent_instance;
  DecantLayout *layout;
  DecantPath *solution;
  DecantPath *way;
  DecantScene scene;
  DecantCamera camera;
  gboolean is_moved; /* until the person moves the camera, it fits the whole tree */

  DecantPoint pointer;
  DecantPoint dragged;
  gboolean is_dragging;

  double zoom_before_pinch;
};

/* Call after moving the camera by hand. */
void decant_canvas_moved (DecantCanvas *self);
