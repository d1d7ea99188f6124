#include "decant-proof.h"

#include <stdlib.h>

/* The least and the most liquid that a state can hold while it meets the goal. */
typedef struct
{
  guint64 least;
  guint64 most;
} Totals;

static int
compare_amounts (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) - (*(const guint64 *) a < *(const guint64 *) b);
}

static guint64
sum_of_smallest (guint64 *amounts, guint count, guint how_many)
{
  guint64 sum = 0;

  qsort (amounts, count, sizeof *amounts, compare_amounts);
  for (guint i = 0; i < how_many; i++)
    sum += amounts[i];
  return sum;
}

/* Returns FALSE if the goal does not fit in the jugs at all. */
static gboolean
find_totals (const DecantPuzzle *puzzle, Totals *totals)
{
  const DecantGoal *goal = &puzzle->goal;
  guint64 capacity = decant_state_total (&puzzle->capacities);
  guint64 levels[DECANT_MAX_JUGS];
  guint64 rooms[DECANT_MAX_JUGS];
  guint fitting = 0;

  *totals = (Totals){ goal->amount, goal->amount };
  if (goal->kind == DECANT_GOAL_TOTAL)
    return goal->amount <= capacity;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (goal->wanted[jug] <= puzzle->capacities.level[jug])
      {
        levels[fitting] = goal->wanted[jug];
        rooms[fitting++] = puzzle->capacities.level[jug] - goal->wanted[jug];
      }
  if (fitting < goal->needed)
    return FALSE;

  totals->least = sum_of_smallest (levels, fitting, goal->needed);
  totals->most = capacity - sum_of_smallest (rooms, fitting, goal->needed);
  return TRUE;
}

static gboolean
misses_divisor (const DecantPuzzle *puzzle)
{
  guint32 divisor = decant_puzzle_divisor (puzzle);
  gboolean misses = puzzle->goal.amount % divisor != 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    misses |= puzzle->goal.wanted[jug] != DECANT_ANY_LEVEL && puzzle->goal.wanted[jug] % divisor != 0;
  return misses;
}

static gboolean
leaves_none_empty_or_full (const DecantPuzzle *puzzle)
{
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (puzzle->goal.wanted[jug] == 0 || puzzle->goal.wanted[jug] >= puzzle->capacities.level[jug])
      return FALSE;
  return puzzle->goal.needed == puzzle->n_jugs;
}

DecantProof
decant_prove_unsolvable (const DecantPuzzle *puzzle)
{
  guint64 total = decant_state_total (&puzzle->start);
  Totals totals;

  if (puzzle->goal.kind == DECANT_GOAL_NONE || decant_goal_is_met (&puzzle->goal, &puzzle->start))
    return DECANT_PROOF_NONE;
  if (!find_totals (puzzle, &totals))
    return DECANT_PROOF_TOO_LARGE;
  if (totals.least > total && decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) == 0)
    return DECANT_PROOF_TOO_LITTLE_LIQUID;
  if (totals.most < total && decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_EMPTY) == 0)
    return DECANT_PROOF_TOO_MUCH_LIQUID;
  if (misses_divisor (puzzle))
    return DECANT_PROOF_DIVISOR;
  return leaves_none_empty_or_full (puzzle) ? DECANT_PROOF_BOUNDARY : DECANT_PROOF_NONE;
}
