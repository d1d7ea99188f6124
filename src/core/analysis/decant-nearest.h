#pragma once

#include "decant-tree.h"

/* Goals of the same form as the puzzle's that the search did reach, and that are closest to it: the
 * amounts next below and above, or the state that differs least. */
typedef struct
{
  guint count;
  DecantGoal goals[2];
} DecantNearest;

/* Finds none unless the puzzle is unsolvable. */
DecantNearest decant_nearest_find (const DecantTree *tree, DecantJob *job);
