/* The text that all the painters set. Sizes are in pixels at 100%. */
#pragma once

#include <pango/pangocairo.h>

#include "decant-shapes.h"

/* Returns attributes that widen each space between two numbers by @extra pixels. Many fonts would
 * otherwise make “13 0 11 0” hard to read. */
PangoAttrList *decant_space_numbers (const char *text, double extra);

/* Tests set this, to see all the text that is drawn. The box leaves out the space between lines. */
extern void (*decant_text_observer) (cairo_t *cr, const char *text, double size, DecantBox box);

/* One line of text, in the units of the surface. */
typedef struct
{
  const char *text;
  double size;
  gboolean is_bold;
  DecantColor color;
  DecantPoint middle; /* of its baseline */
  double width;       /* 0 for a number, which needs no more room in one font than in another */
} DecantTextLine;

typedef struct
{
  void (*take) (const DecantTextLine *line, gpointer data);
  gpointer data;
} DecantTextSink;

/* From now on, text for @cr is handed to @sink and not drawn. The sink must last as long as @cr. */
void decant_text_divert (cairo_t *cr, DecantTextSink *sink);

/* On a system without one, all text has no size and is not drawn. */
gboolean decant_text_has_font (void);

/* Loads the fonts, and leaves them for the next thread that sets text. */
void decant_text_preload (void);

/* Text is laid out without hinting, so it measures the same at every zoom and in every format. */
PangoLayout *decant_text_new (const char *text, double size, gboolean bold);
void decant_text_wrap (PangoLayout *layout, double width);

/* Keeps it to one line, by leaving out its middle. */
void decant_text_shorten (PangoLayout *layout, double width);

/* Wraps, and ends with an ellipsis what is then too high. One line always stays. */
void decant_text_confine (PangoLayout *layout, DecantPoint size);
DecantPoint decant_text_size (PangoLayout *layout);

/* Draws with the text's middle at @y; @align is 0 to begin at @x, 0.5 to centre and 1 to end. */
void decant_text_show (cairo_t *cr, PangoLayout *layout, double x, double y, double align);
void decant_draw_text (cairo_t *cr, const char *text, double size, gboolean bold, double x, double y,
                       double align);

/* Centres a number on @x and @y, far faster than Pango can. */
void decant_draw_number (cairo_t *cr, guint32 number, double size, gboolean bold, double x, double y);
double decant_number_width (guint32 number, double size);

/* The same for an amount as its puzzle prints it. */
void decant_draw_digits (cairo_t *cr, const char *text, double size, gboolean bold, double x, double y);
double decant_digits_width (const char *text, double size);
