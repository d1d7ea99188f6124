#include "decant-shapes.h"

#include <math.h>

#define SAFE_DISTANCE 8000.0

void
decant_rounded_box (cairo_t *cr, DecantBox box, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - radius, box.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.x + box.width - radius, box.y + box.height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x + radius, box.y + box.height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
decant_arrowhead (cairo_t *cr, DecantPoint from, DecantPoint tip, double size)
{
  double angle = atan2 (tip.y - from.y, tip.x - from.x);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - size * cos (angle - 0.45), tip.y - size * sin (angle - 0.45));
  cairo_line_to (cr, tip.x - size * cos (angle + 0.45), tip.y - size * sin (angle + 0.45));
  cairo_fill (cr);
}

void
decant_set_line (cairo_t *cr, DecantColor color, double width, double dash, double gap)
{
  decant_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, (double[]){ dash, gap }, gap > 0 ? 2 : 0, 0);
}

void
decant_elbow (cairo_t *cr, double from, DecantPoint to)
{
  double turn = CLAMP (to.x - from, -DECANT_BEND_RADIUS, DECANT_BEND_RADIUS);

  cairo_line_to (cr, from, to.y);
  cairo_line_to (cr, to.x - turn, to.y);
  cairo_curve_to (cr, to.x - turn / 2, to.y, to.x, to.y + fabs (turn) / 2, to.x, to.y + fabs (turn));
}

DecantPoint
decant_point_toward (DecantPoint near, DecantPoint far)
{
  double share = MIN (1, SAFE_DISTANCE / hypot (far.x - near.x, far.y - near.y));

  return (DecantPoint){ near.x + (far.x - near.x) * share, near.y + (far.y - near.y) * share };
}
