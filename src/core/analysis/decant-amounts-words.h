/* What can be reached, in sentences. */
#pragma once

#include "decant-amounts.h"
#include "decant-nearest.h"

char *decant_narrate_reach (guint32 n_states, DecantCut cut);

/* How many amounts there are, which are hardest, and which cannot be measured. */
char *decant_narrate_amounts (const DecantPuzzle *puzzle, const DecantAmounts *amounts);

/* What stands before the nearest goals, or says why they are not known; NULL if there is nothing to say. */
const char *decant_narrate_nearest (const DecantNearest *nearest);
