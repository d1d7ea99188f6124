#pragma once

#include "decant-tree.h"

/* A puzzle that a proof shows to be unsolvable is searched only this far, to have a tree to show. */
#define DECANT_PROVED_STATES 200000

/* Iterative deepening gives up after trying this many moves again. */
#define DECANT_MAX_REPEATS 200000000

/* Always returns a tree. If the job is cancelled, that is what had been found by then. */
DecantTree *decant_search (const DecantPuzzle *puzzle, const DecantOptions *options, DecantJob *job);
