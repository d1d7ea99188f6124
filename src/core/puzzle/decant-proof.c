#include "decant-proof.h"

#include <glib/gi18n.h>

#include "decant-chains.h"

static guint64
liquid (const DecantPuzzle *puzzle)
{
  return decant_state_total (&puzzle->start);
}

static guint64
divisor (const DecantPuzzle *puzzle)
{
  return decant_puzzle_divisor (puzzle);
}

static gboolean
is_too_large (const DecantPuzzle *puzzle, const DecantDemand *demand)
{
  return demand->exceeds_jugs;
}

static gboolean
needs_more (const DecantPuzzle *puzzle, const DecantDemand *demand)
{
  return demand->least_total > liquid (puzzle);
}

static gboolean
needs_less (const DecantPuzzle *puzzle, const DecantDemand *demand)
{
  return demand->most_total < liquid (puzzle);
}

static gboolean
misses_divisor (const DecantPuzzle *puzzle, const DecantDemand *demand)
{
  return demand->divisor % divisor (puzzle) != 0;
}

static gboolean
is_inside (const DecantPuzzle *puzzle, const DecantDemand *demand)
{
  return demand->leaves_none_empty_or_full;
}

static gboolean
is_overshot (const DecantPuzzle *puzzle, const DecantDemand *demand)
{
  return decant_puzzle_is_overshot (puzzle, &puzzle->start);
}

static gboolean
is_off_chains (const DecantPuzzle *puzzle, const DecantDemand *demand)
{
  DecantChains chains;
  DecantChainPlace place;

  return decant_chains_init (&chains, puzzle) && decant_chains_are_long (&chains)
         && !decant_chains_solve (&chains, puzzle, &place);
}

static const DecantProof proofs[] = {
  { "too-large", 0, is_too_large, N_ ("The goal exceeds the jugs: it asks for more than they can hold.") },
  { "too-little-liquid", DECANT_RULE_NO_TAP, needs_more,
    N_ ("Pouring keeps the total, and there is no tap: the goal needs more than the %s in the jugs."),
    liquid },
  { "too-much-liquid", DECANT_RULE_NO_DRAIN, needs_less,
    N_ ("Pouring keeps the total, and there is no drain: the goal has no room for all the %s in the jugs."),
    liquid },
  { "divisor", 0, misses_divisor,
    N_ ("Every level stays a multiple of %s, as all capacities and start levels are, but the goal is not "
        "one."),
    divisor },
  { "boundary", 0, is_inside, N_ ("After any move some jug is empty or full, and in this goal none is.") },
  { "overshot", 0, is_overshot, N_ ("A jug that only receives already holds more than the goal allows.") },
  { "arithmetic", 0, is_off_chains,
    N_ ("The states form two chains, and arithmetic shows that the goal is on neither.") },
};

const DecantProof *
decant_prove_unsolvable (const DecantPuzzle *puzzle)
{
  DecantDemand demand = { .most_total = decant_puzzle_total_room (puzzle) };

  if (puzzle->goal.kind->demand == NULL || decant_goal_is_met (&puzzle->goal, &puzzle->start))
    return NULL;
  puzzle->goal.kind->demand (puzzle, &demand);
  for (const DecantProof *proof = proofs; proof < proofs + G_N_ELEMENTS (proofs); proof++)
    if (decant_puzzle_obeys (puzzle, proof->assumes) && proof->holds (puzzle, &demand))
      return proof;
  return NULL;
}
