/* Two jugs with a tap and a drain, by arithmetic. docs/how-it-works.md has the reasons.
 *
 * From empty, their states form two chains: keep filling one jug, pouring it into the other, and emptying
 * that when it is full. A third jug that can always fill them and take what they hold is as good as a tap and
 * a drain; and from full, it is the empty room that is poured. */
#pragma once

#include "decant-puzzle.h"

/* A search that would pass this many states is left to arithmetic. */
#define DECANT_ARITHMETIC_STATES 20000000

typedef struct
{
  guint8 jug[2]; /* chain i keeps filling jug i; breadth-first search takes chain 0 first */
  guint8 source; /* DECANT_OUTSIDE, or the third jug */
  gboolean starts_full;
  guint32 unit;
  guint32 size[2]; /* in units */
  guint32 length;  /* of each chain, up to where they meet */
} DecantChains;

/* The state with both jugs filled lies on neither chain. */
#define DECANT_BOTH_FILLED 2

typedef struct
{
  guint chain;
  guint32 moves;
} DecantChainPlace;

/* Returns FALSE if @puzzle is not of this kind. */
gboolean decant_chains_init (DecantChains *chains, const DecantPuzzle *puzzle);

static inline gboolean
decant_chains_are_long (const DecantChains *chains)
{
  return 2 * (guint64) chains->length + 2 > DECANT_ARITHMETIC_STATES;
}

/* The moves of a chain. They take turns: a pour, and then one of the others. */
typedef enum
{
  DECANT_CHAIN_FILL,
  DECANT_CHAIN_POUR,
  DECANT_CHAIN_EMPTY,
  DECANT_N_CHAIN_MOVES,
} DecantChainMove;

DecantMove decant_chains_move (const DecantChains *chains, guint chain, DecantChainMove which);
DecantState decant_chains_state (const DecantChains *chains, const DecantPuzzle *puzzle,
                                 DecantChainPlace place);

/* The liquid moved on the way to @place, and what that costs. */
void decant_chains_measure (const DecantChains *chains, const DecantPuzzle *puzzle, DecantChainPlace place,
                            guint64 *moved, guint64 *cost);

/* Returns a few hundred places at most, in the order of breadth-first search. They include the first that
 * meets the goal, and the first that comes nearest to it from either side. */
GArray *decant_chains_list_telling (const DecantChains *chains, const DecantPuzzle *puzzle);

/* Returns FALSE if no state meets the goal. */
gboolean decant_chains_solve (const DecantChains *chains, const DecantPuzzle *puzzle,
                              DecantChainPlace *place);
