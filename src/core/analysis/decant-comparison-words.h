/* A comparison in sentences, and as a table. */
#pragma once

#include "decant-comparison.h"

/* Answers "why not depth-first?" from the parts that are done. */
char *decant_narrate_comparison (const DecantComparison *comparison);

/* The table of a comparison, which the window and the command line share. */
#define DECANT_N_TRIAL_COLUMNS 7
const char *decant_trial_heading (guint column);
char *decant_trial_cell (const DecantComparison *comparison, guint algorithm, guint column);
