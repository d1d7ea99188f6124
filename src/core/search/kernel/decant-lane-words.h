/* A 64-bit word of a key in each lane. */
#pragma once

#include "decant-lanes.h"

#if DECANT_LANES > 1

typedef struct
{
  Lanes low;
  Lanes high;
} LaneWords;

typedef guint64 WideLanes __attribute__ ((vector_size (8 * DECANT_LANES)));

static inline LaneWords
lanes_load_words (const guint64 *array, gsize stride)
{
  WideLanes wide;

  if (stride == 1)
    memcpy (&wide, array, sizeof wide);
  else
    for (gsize lane = 0; lane < DECANT_LANES; lane++)
      wide[lane] = array[lane * stride];
  return (LaneWords){ __builtin_convertvector(wide, Lanes), __builtin_convertvector(wide >> 32, Lanes) };
}

static inline void
lanes_store_words (guint64 *array, gsize stride, LaneWords words)
{
  WideLanes wide =
      __builtin_convertvector(words.low, WideLanes) | __builtin_convertvector(words.high, WideLanes) << 32;

  if (stride == 1)
    memcpy (array, &wide, sizeof wide);
  else
    for (gsize lane = 0; lane < DECANT_LANES; lane++)
      array[lane * stride] = wide[lane];
}

/* Returns the 32 bits from @shift up. */
static inline Lanes
lanes_shift_out (LaneWords words, guint shift)
{
  return shift >= 32 ? words.high >> (shift - 32) : words.low >> shift | words.high << 1 << (31 - shift);
}

static inline void
lanes_shift_in (LaneWords *words, Lanes value, guint shift)
{
  if (shift < 32)
    words->low |= value << shift;
  words->high |= shift >= 32 ? value << (shift - 32) : value >> 1 >> (31 - shift);
}

#else

typedef guint64 LaneWords;

#define lanes_load_words(array, stride) (*(array))
#define lanes_store_words(array, stride, words) (*(array) = (words))
#define lanes_shift_out(words, shift) ((Lanes) ((words) >> (shift)))
#define lanes_shift_in(words, value, shift) (*(words) |= (LaneWords) (value) << (shift))

#endif
