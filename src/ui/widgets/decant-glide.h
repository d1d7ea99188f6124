/* A widget's figure, and its glide from the one before. */
#pragma once

#include <adwaita.h>

#include "decant-figure.h"

typedef struct
{
  GtkWidget *widget;
  DecantFigure *(*compose) (gpointer widget, DecantPoint size); /* may return NULL */
  DecantFigure *figure;
  DecantPoint size;       /* that the figure is for; none if it is out of date */
  DecantFigure *departed; /* where the glide began */
  AdwAnimation *animation;
} DecantGlide;

void decant_glide_init (DecantGlide *glide, gpointer widget,
                        DecantFigure *(*compose) (gpointer widget, DecantPoint size));
void decant_glide_clear (DecantGlide *glide);

/* Sets off from what is on screen. The next figure is made when it is first needed, so that changes in one
 * frame cost one. */
void decant_glide_depart (DecantGlide *glide);

/* Goes to the next figure at once, as one must that is of another tree. */
void decant_glide_cut (DecantGlide *glide);

/* Where the glide will end, or NULL. It lasts until the next departure or change of size. */
const DecantFigure *decant_glide_figure (DecantGlide *glide);

/* @pointed, which may be NULL, stands out once the figure is at rest. */
void decant_glide_paint (DecantGlide *glide, cairo_t *cr, const DecantPiece *pointed);
