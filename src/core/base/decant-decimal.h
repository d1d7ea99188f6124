/* Exact decimals. An amount is a whole number, counted in the last of so many decimal places. */
#pragma once

#include <glib.h>

#define DECANT_MAX_PLACES 6

static inline guint64
decant_power_of_ten (guint places)
{
  return places == 0 ? 1 : 10 * decant_power_of_ten (places - 1);
}

/* The most places that any number in @text needs, up to the limit. @text may be NULL. */
guint decant_count_places (const char *text);

/* @max is counted in the last place too. */
gboolean decant_parse_decimal (const char *text, guint places, guint64 max, guint64 *number, GError **error);

/* Writes no zeros at the end of a fraction. Returns where it put the terminator; 22 bytes are enough. */
char *decant_write_decimal (char *text, guint64 number, guint places);
