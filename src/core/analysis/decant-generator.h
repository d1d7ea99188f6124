/* Makes up puzzles of a chosen difficulty. */
#pragma once

#include "decant-job.h"
#include "decant-puzzle.h"

#define DECANT_GENERATOR_ATTEMPTS 3000
#define DECANT_GENERATOR_MAX_MOVES 1000

typedef struct
{
  guint n_jugs;
  guint fewest_moves;
  gboolean is_unique; /* has a single shortest solution */
  gboolean has_tap;   /* and a drain; always so with fewer than three jugs */
} DecantRequirements;

/* The same state of @random gives the same puzzle. Fails if none turns up within the attempts. */
gboolean decant_generate (const DecantRequirements *requirements, GRand *random, DecantPuzzle *puzzle,
                          DecantJob *job, GError **error);
