/* A search, a comparison and an analysis told in sentences. Every char * returned is the caller's. */
#pragma once

#include "decant-amounts.h"
#include "decant-comparison.h"
#include "decant-nearest.h"
#include "decant-replay.h"

/* The states, depth, rate and memory of a search that has run for @elapsed. */
char *decant_narrate_progress (DecantJob *job, GTimeSpan elapsed);

/* One sentence on what happens at @moment. */
char *decant_narrate_moment (const DecantTree *tree, DecantMoment moment);

/* A few lines on a node: its state, its depth, and how it was reached. */
char *decant_narrate_node (const DecantTree *tree, DecantMoment moment, DecantNode node);

/* "g=2 h=1" for astar, the liquid moved for ucs, and otherwise NULL. */
char *decant_narrate_cost (const DecantTree *tree, DecantMoment moment, DecantNode node);

/* Answers "why not depth-first?" from the parts that are done. */
char *decant_narrate_comparison (const DecantComparison *comparison);

/* The table of a comparison, which the window and the command line share. */
#define DECANT_N_TRIAL_COLUMNS 7
const char *decant_trial_heading (guint column);
char *decant_trial_cell (const DecantComparison *comparison, DecantAlgorithm algorithm, guint column);

char *decant_narrate_reach (guint32 n_states, DecantCut cut);

/* How many amounts there are, which are hardest, and which cannot be measured. */
char *decant_narrate_amounts (const DecantAmounts *amounts);

/* What stands before the nearest goals, or says why they are not known; NULL if there is nothing to say. */
const char *decant_narrate_nearest (const DecantNearest *nearest);
