/* Writes numbers without printf, which is too slow for millions of rows a second. Each function
 * returns the end of what it wrote, and adds no terminator. */
#pragma once

#include "decant-rules.h"

/* Room for 16 levels of ten digits, their separators and a terminator. */
#define DECANT_STATE_TEXT_SIZE (DECANT_MAX_JUGS * 11)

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

static inline char *
decant_write_state (char *text, const DecantState *state, guint n_jugs, char separator)
{
  for (guint jug = 0; jug < n_jugs; jug++)
    {
      text = decant_write_number (text, state->level[jug]);
      *text++ = separator;
    }
  return text - 1;
}
