/* What part of a scene is in sight, and the ways to move about in it. */
#pragma once

#include "decant-scene.h"

typedef struct
{
  DecantBox world;    /* the scene's bounds */
  DecantBox frame;    /* the part of the widget that the scene has to itself */
  DecantPoint middle; /* the world point in the middle of the frame */
  double zoom;
  double card_scale; /* the scene's */
} DecantCamera;

/* Below a readable zoom each axis stops shrinking once it fits, so that a tree a million wide and
 * thirty deep is a shape and not a line. */
DecantViewport decant_camera_viewport (const DecantCamera *camera);

void decant_camera_fit (DecantCamera *camera);
gboolean decant_camera_sees_all (const DecantCamera *camera);

/* In pixels of the widget. */
void decant_camera_pan (DecantCamera *camera, double dx, double dy);
void decant_camera_zoom_at (DecantCamera *camera, double zoom, DecantPoint anchor);

/* Returns @factor, made bolder while a large tree is far away: ten million nodes span six decades. */
double decant_camera_stride (const DecantCamera *camera, double factor);

void decant_camera_look_at (DecantCamera *camera, DecantPoint world);

/* Moves as little as will bring @box, in the world, into sight. */
void decant_camera_reveal (DecantCamera *camera, DecantBox box);
