/* A puzzle: a plain value that owns nothing. */
#pragma once

#include "decant-goal.h"
#include "decant-moves.h"

#define DECANT_MAX_NAME 24
#define DECANT_NAME_SIZE (4 * DECANT_MAX_NAME + 1)
#define DECANT_MAX_FORBIDDEN 100

/* In a forbidden state, a level that does not matter. */
#define DECANT_WILDCARD G_MAXUINT32

/* What a short cut may rest on. Each one asks decant_puzzle_obeys() for all that it needs. */
typedef enum
{
  DECANT_RULE_NO_TAP = 1 << 0,
  DECANT_RULE_NO_DRAIN = 1 << 1,
  DECANT_RULE_ANY_STATE = 1 << 2, /* none is forbidden */
  DECANT_RULE_BRIMS = 1 << 3,     /* every vessel has one */
} DecantRule;

struct _DecantPuzzle
{
  guint n_jugs;
  DecantState capacities;
  DecantState start;
  DecantGoal goal;
  DecantMoves moves;    /* only those that the jugs permit */
  guint places;         /* every amount is counted in the last of these decimal places */
  guint receivers;      /* a bit for each jug that only receives pours */
  guint32 highest_seen; /* in a vessel with no brim; a search notes it in the puzzle of its tree */
  guint n_forbidden;
  gboolean has_costs;

  DecantState forbidden[DECANT_MAX_FORBIDDEN];
  guint32 costs[DECANT_OUTSIDE + 1][DECANT_OUTSIDE + 1]; /* by a move's two ends; see decant-costs.h */
  char names[DECANT_MAX_JUGS][DECANT_NAME_SIZE];         /* empty for a jug that goes by its number */
};

gboolean decant_puzzle_obeys (const DecantPuzzle *puzzle, DecantRule rules);

static inline gboolean
decant_puzzle_has_brim (const DecantPuzzle *puzzle, guint jug)
{
  return puzzle->capacities.level[jug] != DECANT_NO_BRIM;
}

static inline guint64
decant_puzzle_room (const DecantPuzzle *puzzle, guint jug)
{
  return decant_puzzle_has_brim (puzzle, jug) ? puzzle->capacities.level[jug] : DECANT_VAST;
}

guint64 decant_puzzle_total_room (const DecantPuzzle *puzzle);

static inline gboolean
decant_puzzle_only_receives (const DecantPuzzle *puzzle, guint jug)
{
  return (puzzle->receivers >> jug & 1) != 0;
}

/* Whether a tap may feed a vessel with no brim, so that the states never run out. */
gboolean decant_puzzle_is_endless (const DecantPuzzle *puzzle);

/* Whether the jugs' roles and brims leave @move possible; and those of @moves that they do. */
gboolean decant_puzzle_permits (const DecantPuzzle *puzzle, DecantMove move);
DecantMoves decant_puzzle_keep_permitted (const DecantPuzzle *puzzle, const DecantMoves *moves);

/* All the moves that the jugs permit, kind by kind. */
DecantMoves decant_puzzle_possible_moves (const DecantPuzzle *puzzle);

gboolean decant_puzzle_forbids (const DecantPuzzle *puzzle, const DecantState *state);

/* Whether a vessel with no brim has passed the limit on levels. */
gboolean decant_state_overflows (const DecantState *state);

/* Makes @move in @state, wherever it leads, and returns the liquid moved. */
static inline guint32
decant_puzzle_pour (const DecantPuzzle *puzzle, DecantMove move, DecantState *state)
{
  guint32 source = move.from == DECANT_OUTSIDE ? DECANT_OUTSIDE_LEVEL : state->level[move.from];
  guint32 destination = move.to == DECANT_OUTSIDE ? DECANT_OUTSIDE_LEVEL : state->level[move.to];
  guint32 capacity = move.to == DECANT_OUTSIDE ? DECANT_OUTSIDE_CAPACITY : puzzle->capacities.level[move.to];
  guint32 amount = DECANT_POURED (MIN, source, destination, capacity);

  if (move.from != DECANT_OUTSIDE)
    state->level[move.from] -= amount;
  if (move.to != DECANT_OUTSIDE)
    state->level[move.to] += amount;
  return amount;
}

/* Returns the liquid that @move would move; 0 means that it is not a move in @state. */
static inline guint32
decant_puzzle_amount (const DecantPuzzle *puzzle, DecantMove move, const DecantState *state)
{
  DecantState after = *state;
  guint32 amount = decant_puzzle_pour (puzzle, move, &after);

  return puzzle->n_forbidden > 0 && decant_puzzle_forbids (puzzle, &after) ? 0 : amount;
}

/* Makes @move in @state if it is a move there, and returns the liquid moved. */
static inline guint32
decant_puzzle_apply (const DecantPuzzle *puzzle, DecantMove move, DecantState *state)
{
  return puzzle->n_forbidden > 0 && decant_puzzle_amount (puzzle, move, state) == 0
             ? 0
             : decant_puzzle_pour (puzzle, move, state);
}

/* Returns the largest number that divides every capacity and start level, and so every level. */
guint32 decant_puzzle_divisor (const DecantPuzzle *puzzle);

gboolean decant_puzzle_keeps_total (const DecantPuzzle *puzzle);

/* A jug's capacity. A vessel with no brim is given a size that holds all it is known to come to. */
guint32 decant_puzzle_size (const DecantPuzzle *puzzle, guint jug);
guint32 decant_puzzle_largest_size (const DecantPuzzle *puzzle);

/* All empty if a jug may be filled, else the first largest jug full, of those with a brim that can pour. */
DecantState decant_puzzle_default_start (const DecantPuzzle *puzzle);

/* Whether the jugs that only receive already hold more than the goal can have. */
gboolean decant_puzzle_is_overshot (const DecantPuzzle *puzzle, const DecantState *state);
