/* What moves cost. Where some cost is the liquid moved, all are counted in the puzzle's last decimal place.
 */
#pragma once

#include "decant-print.h"

#define DECANT_MAX_COST 1000000

/* In a puzzle's table of costs: the liquid moved. */
#define DECANT_COST_OF_AMOUNT G_MAXUINT32

/* "fill=1,pour=2,empty2=7,1-2=amount". The text is NULL for a puzzle without costs. */
gboolean decant_costs_parse (DecantPuzzle *puzzle, const char *text, GError **error);
char *decant_costs_to_text (const DecantPuzzle *puzzle);

/* The same in a sentence. */
char *decant_words_costs (const DecantPuzzle *puzzle);

/* 0 without costs. */
static inline guint32
decant_puzzle_cost (const DecantPuzzle *puzzle, DecantStep step)
{
  guint32 cost = puzzle->costs[step.move.from][step.move.to];

  return cost == DECANT_COST_OF_AMOUNT ? step.amount : cost;
}

/* No move costs less than the first, or more than the second. */
guint32 decant_puzzle_least_cost (const DecantPuzzle *puzzle);
guint32 decant_puzzle_greatest_cost (const DecantPuzzle *puzzle);

DecantText decant_print_cost (const DecantPuzzle *puzzle, guint64 cost);
#define DECANT_COST(puzzle, cost) decant_print_cost (puzzle, cost).text
