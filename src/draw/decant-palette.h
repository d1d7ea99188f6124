/* The colours of all pictures. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct
{
  double red, green, blue;
} DecantColor;

typedef struct
{
  DecantColor paper;
  DecantColor ink;
  DecantColor dim;  /* lesser text */
  DecantColor line; /* edges and borders */
  DecantColor liquid;
  DecantColor solution;
  DecantColor goal;
  DecantColor selection;
  DecantColor mass; /* a tree seen from afar */
} DecantPalette;

/* The light one is on pure white, and is what exports use. */
DecantPalette decant_palette_get (gboolean dark, gboolean high_contrast);

static inline void
decant_set_color (cairo_t *cr, DecantColor color)
{
  cairo_set_source_rgb (cr, color.red, color.green, color.blue);
}

/* As 0xRRGGBB. */
guint decant_color_to_hex (DecantColor color);

/* Returns @color thinned with paper: 0 is all paper, 1 none. */
DecantColor decant_palette_tint (const DecantPalette *palette, DecantColor color, double strength);

/* Thins every colour: @fade is 0 for none, 1 for all paper. */
DecantPalette decant_palette_fade (const DecantPalette *palette, double fade);
