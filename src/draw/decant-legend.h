/* The key to the looks of cards. */
#pragma once

#include "decant-scene.h"

#define DECANT_SAMPLE_WIDTH 22.0
#define DECANT_SAMPLE_HEIGHT 13.0

typedef struct
{
  guint count;
  DecantLook looks[6];
  const char *names[6];
} DecantLegend;

DecantLegend decant_legend_new (const DecantTree *tree, gboolean has_solution, gboolean has_ghosts);

/* Paints the scene's from the top left, in lines of up to @width, and returns its height. With a NULL @cr it
 * only measures. */
double decant_legend_paint (cairo_t *cr, const DecantScene *scene, double width);
