/* Puzzles, moves and verdicts in the user's language. Every char * returned is the caller's. */
#pragma once

#include "decant-path.h"
#include "decant-phrases.h"
#include "decant-print.h"

/* The jugs, the start, the goal and any further rules; and all that with the moves and their order. */
char *decant_words_task (const DecantPuzzle *puzzle);
char *decant_words_puzzle (const DecantPuzzle *puzzle);

/* "12 (Barrel), 5, ∞" */
char *decant_words_capacities (const DecantPuzzle *puzzle);

/* The receivers, the forbidden states and the costs; NULL if there are none. */
char *decant_words_more_rules (const DecantPuzzle *puzzle);

/* Begins "Solved in N move", "No solution", "Explored" or "Stopped". */
char *decant_words_verdict (const DecantTree *tree);

/* What the verdict rests on: whether the solution is best, why there is none, or what is unknown.
 * A NULL @solution is the tree's own. */
char *decant_words_reason (const DecantTree *tree, const DecantPath *solution);

/* The algorithm, and how far it went. */
char *decant_words_effort (const DecantTree *tree);

/* How the algorithm estimates the moves left; NULL if it does not. */
char *decant_words_estimate (const DecantTree *tree);

/* "Stopped at the state limit" and the like. */
const char *decant_words_cut (DecantCut cut);

/* What @path does in its move of this @number, from 1. For 0 that is the start, and @path may be NULL. */
char *decant_words_path_step (const DecantPath *path, guint32 number);
