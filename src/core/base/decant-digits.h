#pragma once

#include <glib.h>

#define DECANT_DIGITS "0123456789"

/* Writes @number without printf, which is too slow for millions of rows a second. It returns the end of what
 * it wrote, and adds no terminator. */
static inline char *
decant_write_number (char *text, guint32 number)
{
  guint length = 1 + (number >= 10) + (number >= 100) + (number >= 1000);

  for (guint32 rest = number / 10000; rest > 0; rest /= 10)
    length++;
  for (guint i = length; i > 0; i--, number /= 10)
    text[i - 1] = (char) ('0' + number % 10);
  return text + length;
}
