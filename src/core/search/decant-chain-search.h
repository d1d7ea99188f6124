/* Breadth-first search of two jugs with a tap, past its first depths. Each node there has one new child, by a
 * move that is known, so no state is looked up or remembered. */
#pragma once

#include "decant-chains.h"
#include "decant-run.h"

/* From this depth on, each has the two nodes of the chains. */
#define DECANT_CHAIN_DEPTH 3

/* Call as that depth is about to be expanded, with no goal found yet. Ends the search, and returns the goal
 * or DECANT_NO_NODE. */
DecantNode decant_run_chains (DecantRun *run, const DecantChains *chains);
