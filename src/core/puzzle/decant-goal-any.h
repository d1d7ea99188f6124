/* The goal "any:4,1": different jugs hold these amounts, whichever they are. These make its row. */
#pragma once

#include "decant-puzzle.h"

gboolean decant_any_parse (const char *text, guint places, DecantGoal *goal, GError **error);
char *decant_any_print (const DecantPuzzle *puzzle, const DecantGoal *goal);
char *decant_any_describe (const DecantPuzzle *puzzle, const DecantGoal *goal);
gboolean decant_any_is_met (const DecantGoal *goal, const DecantState *state);
guint decant_any_estimate (const DecantGoal *goal, const DecantState *state);
void decant_any_prefilter (const DecantGoal *goal, DecantPrefilter *filter);
void decant_any_demand (const DecantPuzzle *puzzle, DecantDemand *demand);
guint decant_any_misses (const DecantGoal *goal, const DecantState *state, gint64 misses[DECANT_MAX_JUGS]);
void decant_any_fit (const DecantGoal *goal, const DecantState *state, guint64 wanted[DECANT_MAX_JUGS]);
