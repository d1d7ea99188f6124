/* A session's search, as a worker runs it. */
#pragma once

#include "decant-job.h"
#include "decant-path.h"

/* An edit is solved at once up to this many states; a larger search waits for Solve. */
#define DECANT_INSTANT_STATES 200000

typedef struct
{
  DecantPuzzle puzzle;
  DecantOptions options;
  gboolean is_trial; /* it gives up unless the search is small */
} DecantSolving;

typedef struct
{
  DecantTree *tree;
  DecantPath *solution; /* may be NULL */
} DecantSolved;

/* The work of a DecantWorkKind. It returns a DecantSolved, or NULL if a trial gives up. */
gpointer decant_solving_run (gpointer input, DecantJob *job, GError **error);
void decant_solved_free (gpointer data);
