#include "decant-camera.h"

#include <math.h>

#define PADDING 14.0
#define MAX_ZOOM 4.0
#define MAX_FITTED_ZOOM 1.25

static DecantPoint
fitting_scale (const DecantCamera *camera)
{
  return (DecantPoint){ MAX (camera->frame.width - 2 * PADDING, 1) / camera->world.width,
                        MAX (camera->frame.height - 2 * PADDING, 1) / camera->world.height };
}

static double
fitting_zoom (const DecantCamera *camera)
{
  DecantPoint fit = fitting_scale (camera);

  return fmin (fmin (fit.x, fit.y), MAX_FITTED_ZOOM);
}

static DecantPoint
scale_of (const DecantCamera *camera)
{
  DecantPoint fit = fitting_scale (camera);

  return (DecantPoint){ fmax (camera->zoom, fmin (fit.x, camera->card_scale)),
                        fmax (camera->zoom, fmin (fit.y, camera->card_scale)) };
}

DecantViewport
decant_camera_viewport (const DecantCamera *camera)
{
  const DecantBox *frame = &camera->frame;
  DecantPoint scale = scale_of (camera);
  DecantPoint origin = { camera->middle.x - (frame->x + frame->width / 2) / scale.x,
                         camera->middle.y - (frame->y + frame->height / 2) / scale.y };

  return (DecantViewport){ origin, scale, frame->x + frame->width, frame->y + frame->height };
}

/* An axis that fits stays centred; on any other, the scene's edge can come a little way in. */
static double
confine (double middle, double start, double length, double pixels, double scale)
{
  double visible = pixels / scale;
  double slack = MAX (visible / 8, PADDING / scale);

  return length <= visible - 1.99 * PADDING / scale
             ? start + length / 2
             : CLAMP (middle, start + visible / 2 - slack, start + length - visible / 2 + slack);
}

void
decant_camera_look_at (DecantCamera *camera, DecantPoint world)
{
  DecantPoint scale;

  camera->zoom = CLAMP (camera->zoom, fmin (fitting_zoom (camera), camera->card_scale), MAX_ZOOM);
  scale = scale_of (camera);
  camera->middle.x = confine (world.x, camera->world.x, camera->world.width, camera->frame.width, scale.x);
  camera->middle.y = confine (world.y, camera->world.y, camera->world.height, camera->frame.height, scale.y);
}

void
decant_camera_fit (DecantCamera *camera)
{
  camera->zoom = fitting_zoom (camera);
  decant_camera_look_at (camera, camera->middle);
}

gboolean
decant_camera_sees_all (const DecantCamera *camera)
{
  DecantPoint fit = fitting_scale (camera);

  return camera->zoom <= fmin (fit.x, fit.y) * 1.0001;
}

void
decant_camera_pan (DecantCamera *camera, double dx, double dy)
{
  DecantPoint scale = scale_of (camera);

  decant_camera_look_at (camera,
                         (DecantPoint){ camera->middle.x + dx / scale.x, camera->middle.y + dy / scale.y });
}

void
decant_camera_zoom_at (DecantCamera *camera, double zoom, DecantPoint anchor)
{
  DecantViewport viewport = decant_camera_viewport (camera);
  DecantPoint world = decant_viewport_unproject (&viewport, anchor.x, anchor.y);
  DecantPoint moved;

  camera->zoom = zoom;
  decant_camera_look_at (camera, camera->middle);
  viewport = decant_camera_viewport (camera);
  moved = decant_viewport_project (&viewport, world);
  decant_camera_pan (camera, moved.x - anchor.x, moved.y - anchor.y);
}

/* A far target goes to the middle; a near one just inside the edge. */
static double
shift_to_show (double start, double end, double frame_start, double frame_length)
{
  double shift = start < frame_start ? start - frame_start : fmax (0, end - frame_start - frame_length);

  return fabs (shift) > frame_length / 2 ? (start + end) / 2 - frame_start - frame_length / 2 : shift;
}

void
decant_camera_reveal (DecantCamera *camera, DecantBox box)
{
  DecantViewport viewport = decant_camera_viewport (camera);
  DecantPoint start = decant_viewport_project (&viewport, (DecantPoint){ box.x, box.y });
  DecantPoint end =
      decant_viewport_project (&viewport, (DecantPoint){ box.x + box.width, box.y + box.height });

  decant_camera_pan (camera, shift_to_show (start.x, end.x, camera->frame.x, camera->frame.width),
                     shift_to_show (start.y, end.y, camera->frame.y, camera->frame.height));
}

double
decant_camera_stride (const DecantCamera *camera, double factor)
{
  return camera->zoom < 0.02 ? factor * factor : factor;
}
