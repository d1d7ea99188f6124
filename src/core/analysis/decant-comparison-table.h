/* The table of a comparison, which the window and the command line share. */
#pragma once

#include "decant-comparison.h"

typedef enum
{
  DECANT_TRIAL_NAME,
  DECANT_TRIAL_MOVES,
  DECANT_TRIAL_COST,
  DECANT_TRIAL_MOVED,
  DECANT_TRIAL_GENERATED,
  DECANT_TRIAL_EXPANDED,
  DECANT_TRIAL_FRONTIER,
  DECANT_TRIAL_TIME,
  DECANT_N_TRIAL_COLUMNS
} DecantTrialColumn;

/* A column with nothing to say is left out. */
gboolean decant_comparison_has_column (const DecantComparison *comparison, DecantTrialColumn column);

/* In one line or two. */
char *decant_trial_heading (DecantTrialColumn column);
char *decant_trial_cell (const DecantComparison *comparison, guint algorithm, DecantTrialColumn column);

/* The options that the figures rest on, and the rows that do not follow them; NULL for the defaults. */
char *decant_comparison_footnote (const DecantComparison *comparison);
