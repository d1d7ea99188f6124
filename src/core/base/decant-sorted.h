/* Searching ascending numbers, where bsearch() would only say whether one is there. */
#pragma once

#include <glib.h>

/* Returns how many of the @count ascending @numbers are at most @limit. */
static inline guint32
decant_count_up_to (const guint32 *numbers, guint32 count, guint32 limit)
{
  const guint32 *base = numbers;

  for (; count > 1; count -= count / 2)
    base = base[count / 2] <= limit ? base + count / 2 : base;
  return (base - numbers) + (count == 1 && *base <= limit);
}
