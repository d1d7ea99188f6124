/* A puzzle: a plain value that owns nothing. */
#pragma once

#include "decant-goal.h"
#include "decant-moves.h"

/* What a short cut may rest on. Each one asks decant_puzzle_obeys() for all that it needs. */
typedef enum
{
  DECANT_RULE_WHOLE_MOVES = 1 << 0, /* every move empties or fills a jug */
  DECANT_RULE_ANY_STATE = 1 << 1,   /* no state is forbidden */
  DECANT_RULE_NO_TAP = 1 << 2,
  DECANT_RULE_NO_DRAIN = 1 << 3,
} DecantRule;

struct _DecantPuzzle
{
  guint n_jugs;
  DecantState capacities;
  DecantState start;
  DecantGoal goal;
  DecantMoves moves;
  DecantRule waived; /* rules that are not to be counted on */
};

gboolean decant_puzzle_obeys (const DecantPuzzle *puzzle, DecantRule rules);

/* Returns the liquid that @move would move; 0 means that it is not a move in @state. */
static inline guint32
decant_puzzle_amount (const DecantPuzzle *puzzle, DecantMove move, const DecantState *state)
{
  guint32 source = move.from == DECANT_OUTSIDE ? DECANT_OUTSIDE_LEVEL : state->level[move.from];
  guint32 destination = move.to == DECANT_OUTSIDE ? DECANT_OUTSIDE_LEVEL : state->level[move.to];
  guint32 capacity = move.to == DECANT_OUTSIDE ? DECANT_OUTSIDE_CAPACITY : puzzle->capacities.level[move.to];

  return DECANT_POURED (MIN, source, destination, capacity);
}

/* Makes @move in @state, and returns the liquid moved. */
static inline guint32
decant_puzzle_apply (const DecantPuzzle *puzzle, DecantMove move, DecantState *state)
{
  guint32 amount = decant_puzzle_amount (puzzle, move, state);

  if (move.from != DECANT_OUTSIDE)
    state->level[move.from] -= amount;
  if (move.to != DECANT_OUTSIDE)
    state->level[move.to] += amount;
  return amount;
}

/* Returns the largest number that divides every capacity and start level, and so every level. */
guint32 decant_puzzle_divisor (const DecantPuzzle *puzzle);

gboolean decant_puzzle_keeps_total (const DecantPuzzle *puzzle);
guint32 decant_puzzle_largest_capacity (const DecantPuzzle *puzzle);

/* All empty if a jug may be filled, else the first largest jug full. */
DecantState decant_puzzle_default_start (const DecantPuzzle *puzzle);

/* Reads the level of one jug, or of all of them. Errors say what is above which capacity. */
gboolean decant_level_parse (const char *text, guint32 capacity, guint32 *level, GError **error);
gboolean decant_puzzle_parse_state (const DecantPuzzle *puzzle, const char *text, DecantState *state,
                                    GError **error);
