/* Paints a figure, for the screen and for exports alike. */
#pragma once

#include "decant-figure.h"
#include "decant-jugs.h"

#define DECANT_WEDGE_ROOM 22.0 /* the triangle before a wedge's count */

/* Over a background that the caller has filled with paper. @pointed, which may be NULL, stands out. */
void decant_figure_paint (cairo_t *cr, const DecantFigure *figure, const DecantPalette *palette,
                          const DecantPiece *pointed);

/* What a piece of jugs shows. */
DecantJugs decant_figure_jugs (const DecantTree *tree, DecantState state);

/* The depth at @x in the profile's piece. */
guint32 decant_profile_depth_at (const DecantProfile *profile, DecantBox box, double x);
