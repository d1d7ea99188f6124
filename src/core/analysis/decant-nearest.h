#pragma once

#include "decant-chains.h"
#include "decant-tree.h"

/* Goals of the same form as the puzzle's that can be reached, and that are closest to it: the
 * amounts next below and above, or the state that differs least. */
typedef struct
{
  guint count;
  DecantGoal goals[2];
  DecantCut cut; /* if any, it left the nearest goals unknown, and there are none here */
} DecantNearest;

/* A proof comes at once, so the search for what is nearest stays brief too. */
#define DECANT_NEAREST_STATES 5000000

/* Finds none unless the puzzle is unsolvable. It searches on if @tree is too short to tell. */
DecantNearest decant_nearest_find (DecantTree *tree, DecantJob *job);

/* The same without a search, for an unsolvable puzzle that has @chains. */
DecantNearest decant_nearest_compute (const DecantChains *chains, const DecantPuzzle *puzzle);
