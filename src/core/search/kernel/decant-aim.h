/* Where each move from one state leads in a bitmap.
 *
 * A move fills its destination if the two jugs together hold that much, and otherwise empties its source.
 * Either way the new levels are sums of the old ones, and so is the new state's place. */
#pragma once

#include "decant-bitmap.h"

#define DECANT_GROUP 32

/* One term of those three sums, for a group of moves. A group has a row of constants, in which @held is the
 * destination's capacity, and then a row of weights for each jug, in which @held is a mask. */
typedef struct
{
  guint32 held[DECANT_GROUP];
  guint32 if_emptied[DECANT_GROUP];
  guint32 if_filled[DECANT_GROUP];
} DecantAimRow;

/* Sets one lane of a group's zeroed @rows. Both jugs of @move must be able to hold something. */
void decant_aim_init (DecantAimRow *rows, guint lane, DecantMove move, const DecantPuzzle *puzzle,
                      const DecantPacking *packing, const DecantBitmap *bitmap);
