/* Puzzles, moves and verdicts in the user's language. Every char * returned is the caller's. */
#pragma once

#include "decant-path.h"

/* Appends @sentence, and frees it, with a space before it where the language has one. */
void decant_words_append (GString *text, char *sentence);

/* Appends an item to a list such as "8, 5, 3", and frees it. */
void decant_words_append_item (GString *list, char *item);

/* "1→2", "fill 1", "empty 1" */
char *decant_words_move_label (DecantMove move);

/* "Pour 5 from jug 1 into jug 2" */
char *decant_words_step (DecantStep step);

const char *decant_words_algorithm (DecantAlgorithm algorithm);

/* The jugs, the start, the goal and the rules, in a few sentences. */
char *decant_words_puzzle (const DecantPuzzle *puzzle);
char *decant_words_goal (const DecantGoal *goal);

/* Begins "Solved in N move", "No solution", "Explored" or "Stopped". */
char *decant_words_verdict (const DecantTree *tree);

/* What the verdict rests on: whether the solution is best, why there is none, or what is unknown.
 * A NULL @solution is the tree's own. */
char *decant_words_reason (const DecantTree *tree, const DecantPath *solution);

/* The algorithm, and how far it went. */
char *decant_words_effort (const DecantTree *tree);

/* "Stopped at the state limit" and the like. */
const char *decant_words_cut (DecantCut cut);
