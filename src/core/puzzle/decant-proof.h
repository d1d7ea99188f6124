/* Reasons, found without searching, why a goal cannot be met. */
#pragma once

#include "decant-puzzle.h"

typedef struct
{
  const char *id;
  DecantRule assumes;
  gboolean (*holds) (const DecantPuzzle *puzzle, const DecantDemand *demand);
  const char *reason; /* untranslated, with a place for the figure if there is one */
  guint64 (*figure) (const DecantPuzzle *puzzle);
} DecantProof;

/* Returns NULL if there is none. */
const DecantProof *decant_prove_unsolvable (const DecantPuzzle *puzzle);
