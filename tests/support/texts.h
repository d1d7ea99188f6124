/* Checks all the text that a painter draws. */
#pragma once

#include "decant-pen.h"

/* Returns a context that fails the test if any text drawn with it is under 12 pixels, reaches outside @size
 * or overlaps other text. Only the newest is watched. */
cairo_t *begin_page (DecantPoint size);

/* Destroys it, and returns its texts, one on each line. */
char *end_page (cairo_t *cr, guint *n_texts);
