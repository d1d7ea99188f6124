/* Makes up puzzles of a chosen difficulty, with as many different solutions as it can find. */
#pragma once

#include "decant-job.h"
#include "decant-puzzle.h"

#define DECANT_GENERATOR_ATTEMPTS 3000
#define DECANT_GENERATOR_MAX_MOVES 1000
#define DECANT_GENERATOR_MAX_PUZZLES 1000

typedef struct
{
  guint n_jugs;
  guint fewest_moves;
  gboolean is_unique; /* has a single shortest solution */
  gboolean has_tap;   /* and a drain; always so with fewer than three jugs */
  guint n_puzzles;
  guint32 seed;
} DecantRequirements;

typedef struct
{
  DecantRequirements requirements;
  DecantPuzzle *puzzles;
  guint n_solutions; /* different sequences of moves */
} DecantSheet;

/* The same requirements give the same puzzles. Fails if too few turn up within the attempts. */
DecantSheet *decant_generate (const DecantRequirements *requirements, DecantJob *job, GError **error);
void decant_sheet_free (DecantSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantSheet, decant_sheet_free)

/* How many puzzles and how many different solutions there are. */
char *decant_sheet_describe (const DecantSheet *sheet);
