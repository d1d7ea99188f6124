#pragma once

#include "decant-tree.h"

/* Returns a reason, found without searching, why the goal cannot be met; or DECANT_PROOF_NONE. */
DecantProof decant_prove_unsolvable (const DecantPuzzle *puzzle);
