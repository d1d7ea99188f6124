/* The points, boxes and lines that all the painters use. Sizes are in pixels at 100%. */
#pragma once

#include "decant-palette.h"

#define DECANT_BEND_RADIUS 6.0

typedef struct
{
  double x, y;
} DecantPoint;
typedef struct
{
  double x, y, width, height;
} DecantBox;

void decant_rounded_box (cairo_t *cr, DecantBox box, double radius);

/* Fills an arrowhead with its point at @tip, as if coming from @from. */
void decant_arrowhead (cairo_t *cr, DecantPoint from, DecantPoint tip, double size);

/* A @gap of 0 is a solid line. */
void decant_set_line (cairo_t *cr, DecantColor color, double width, double dash, double gap);

/* Continues the path down at the x of @from, across to @to, and round that corner. */
void decant_elbow (cairo_t *cr, double from, DecantPoint to);

/* Cairo misdraws far coordinates, so a line to @far is cut at a safe distance from @near. */
DecantPoint decant_point_toward (DecantPoint near, DecantPoint far);

static inline DecantBox
decant_box_grow (DecantBox box, double margin)
{
  return (DecantBox){ box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin };
}

static inline gboolean
decant_box_contains (DecantBox box, double x, double y)
{
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}
