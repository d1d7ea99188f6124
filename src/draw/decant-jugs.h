/* The jugs, to scale, with their levels. */
#pragma once

#include "decant-pen.h"
#include "decant-puzzle.h"

typedef struct
{
  const DecantPuzzle *puzzle;
  DecantState before; /* one move from the state, while @progress is below 1 */
  DecantState state;
  double progress;
  guint lifted;     /* the jug picked up in a game, or DECANT_MAX_JUGS */
  double text_size; /* follows the system's */
} DecantJugs;

/* The height that the jugs need at @width, as many jugs go on several shelves. */
double decant_jugs_height (const DecantJugs *jugs, double width);

/* The place of one jug with its labels. */
DecantBox decant_jugs_cell (const DecantJugs *jugs, guint jug, double width, double height);

void decant_jugs_paint (cairo_t *cr, const DecantJugs *jugs, const DecantPalette *palette, double width,
                        double height);
