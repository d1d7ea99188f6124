#pragma once

#include "decant-algorithms.h"
#include "decant-tree.h"

/* A puzzle that a proof shows to be unsolvable, or that arithmetic solves, is searched only this far, to have
 * a tree to show. */
#define DECANT_PROVED_STATES 200000

/* The state limit of a search, given or by default; 0 for none. */
guint32 decant_state_limit (const DecantPuzzle *puzzle, const DecantOptions *options);

/* The limits of @options, on the search whose solution is best: the cheapest, or else the shortest. */
DecantOptions decant_options_for_best (const DecantPuzzle *puzzle, DecantOptions options);

/* Always returns a tree. If the job is cancelled, that is what had been found by then. */
DecantTree *decant_search (const DecantPuzzle *puzzle, const DecantOptions *options, DecantJob *job);

/* The same, but it stops at the tighter @limits. What is later derived from the tree is held only to
 * those of @options. */
DecantTree *decant_search_within (const DecantPuzzle *puzzle, const DecantOptions *options,
                                  const DecantOptions *limits, DecantJob *job);
