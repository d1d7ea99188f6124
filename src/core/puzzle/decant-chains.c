#include "decant-chains.h"

#include "decant-costs.h"

DecantMove
decant_chains_move (const DecantChains *chains, guint chain, DecantChainMove which)
{
  guint8 line[] = { chains->source, chains->jug[chain], chains->jug[1 - chain], chains->source };

  return (DecantMove){ line[which + chains->starts_full], line[which + !chains->starts_full] };
}

static gboolean
try_source (DecantChains *chains, const DecantPuzzle *puzzle, guint source)
{
  const guint32 *capacity = puzzle->capacities.level;
  guint8 a = source == 0;
  guint8 b = source <= 1 ? 2 : 1;
  guint64 total = decant_state_total (&puzzle->start);

  *chains =
      (DecantChains){ { a, b }, source, puzzle->start.level[a] > 0, decant_gcd (capacity[a], capacity[b]) };
  for (guint i = 0; i < 2; i++)
    {
      guint jug = chains->jug[i];

      if (capacity[jug] == 0 || !decant_puzzle_has_brim (puzzle, jug)
          || puzzle->start.level[jug] != (chains->starts_full ? capacity[jug] : 0))
        return FALSE;
    }
  if (source != DECANT_OUTSIDE
      && (total < (guint64) capacity[a] + capacity[b] || total > MIN (capacity[source], DECANT_MAX_CAPACITY)))
    return FALSE;

  if (decant_moves_place (&puzzle->moves, decant_chains_move (chains, 1, DECANT_CHAIN_FILL))
      < decant_moves_place (&puzzle->moves, decant_chains_move (chains, 0, DECANT_CHAIN_FILL)))
    memcpy (chains->jug, (guint8[]){ b, a }, sizeof chains->jug);
  for (guint i = 0; i < 2; i++)
    chains->size[i] = capacity[chains->jug[i]] / chains->unit;
  chains->length = chains->size[0] + chains->size[1] - 1;
  return TRUE;
}

gboolean
decant_chains_init (DecantChains *chains, const DecantPuzzle *puzzle)
{
  if (puzzle->moves.count != 2 * DECANT_N_CHAIN_MOVES || !decant_puzzle_obeys (puzzle, DECANT_RULE_ANY_STATE))
    return FALSE;
  if (puzzle->n_jugs == 2)
    return try_source (chains, puzzle, DECANT_OUTSIDE);
  for (guint source = 0; puzzle->n_jugs == 3 && source < 3 && decant_puzzle_keeps_total (puzzle); source++)
    if (try_source (chains, puzzle, source))
      return TRUE;
  return FALSE;
}

/* How often each move of a chain has been made, and the units that it has moved. */
typedef struct
{
  guint64 count[DECANT_N_CHAIN_MOVES];
  guint64 units[DECANT_N_CHAIN_MOVES];
} Tally;

/* A pour ends whenever all that has been poured is a multiple of either size. */
static Tally
tally_chain (const DecantChains *chains, guint chain, guint32 moves)
{
  guint64 filled = chains->size[chain];
  guint64 emptied = chains->size[1 - chain];
  guint64 n_pours = moves / 2;
  guint64 n_spent = ((n_pours + 1) * emptied - 1) / (filled + emptied); /* pours that emptied the first jug */
  guint64 poured = MAX (n_spent * filled, (n_pours - n_spent) * emptied);
  Tally tally = { { n_spent + 1, n_pours, n_pours - n_spent } };

  /* After an even number of moves, the last pour has not yet been answered. */
  if (moves % 2 == 0)
    tally.count[poured == n_spent * filled ? DECANT_CHAIN_FILL : DECANT_CHAIN_EMPTY]--;
  tally.units[DECANT_CHAIN_FILL] = tally.count[DECANT_CHAIN_FILL] * filled;
  tally.units[DECANT_CHAIN_POUR] = poured;
  tally.units[DECANT_CHAIN_EMPTY] = tally.count[DECANT_CHAIN_EMPTY] * emptied;
  return tally;
}

/* Both jugs are filled by the first move of each chain. */
static Tally
tally_share (const DecantChains *chains, guint chain, DecantChainPlace place)
{
  return tally_chain (chains, chain,
                      place.chain == DECANT_BOTH_FILLED ? place.moves > chain
                      : place.chain == chain            ? place.moves
                                                        : 0);
}

DecantState
decant_chains_state (const DecantChains *chains, const DecantPuzzle *puzzle, DecantChainPlace place)
{
  DecantState state = puzzle->start;

  for (guint chain = 0; chain < 2; chain++)
    {
      Tally tally = tally_share (chains, chain, place);

      /* Levels wrap on the way, and come out right. */
      for (DecantChainMove which = 0; which < DECANT_N_CHAIN_MOVES; which++)
        {
          DecantMove move = decant_chains_move (chains, chain, which);

          if (move.from != DECANT_OUTSIDE)
            state.level[move.from] -= tally.units[which] * chains->unit;
          if (move.to != DECANT_OUTSIDE)
            state.level[move.to] += tally.units[which] * chains->unit;
        }
    }
  return state;
}

void
decant_chains_measure (const DecantChains *chains, const DecantPuzzle *puzzle, DecantChainPlace place,
                       guint64 *moved, guint64 *cost)
{
  *moved = *cost = 0;
  for (guint chain = 0; chain < 2; chain++)
    {
      Tally tally = tally_share (chains, chain, place);

      for (DecantChainMove which = 0; which < DECANT_N_CHAIN_MOVES; which++)
        {
          DecantMove move = decant_chains_move (chains, chain, which);
          guint32 each = puzzle->costs[move.from][move.to];

          *moved += tally.units[which] * chains->unit;
          *cost +=
              each == DECANT_COST_OF_AMOUNT ? tally.units[which] * chains->unit : tally.count[which] * each;
        }
    }
}

/* The least count for which count × @step, modulo @modulus, lies from @low to @high. Like Euclid's algorithm,
 * it trades the question for one about the wraps. The step and the modulus have no common factor, and 0 < low
 * ≤ high < modulus. */
static guint64
count_steps_into (guint64 step, guint64 modulus, guint64 low, guint64 high)
{
  guint64 n_wraps = 0;

  g_assert (step > 0);
  if ((low + step - 1) / step * step > high)
    n_wraps = count_steps_into (modulus % step, step, step - high % step, step - low % step);
  return (low + n_wraps * modulus + step - 1) / step;
}

/* Adds the first places on each chain where jug @i has from @low to @high units, with the other empty and
 * full. */
static void
add_first_within (GArray *places, const DecantChains *chains, guint i, guint64 low, guint64 high)
{
  guint64 own = chains->size[i];
  guint64 other = chains->size[1 - i];

  for (guint chain = 0; chain < 2 && low <= high; chain++)
    {
      guint64 count = count_steps_into (chain == i ? own - other % own : other % own, own, low, high);
      guint64 moves = 2 * (count + count * other / own);

      for (guint64 later = moves; later <= MIN (moves + 1, chains->length); later++)
        g_array_append_vals (places, &(DecantChainPlace){ chain, later }, 1);
    }
}

/* The levels of jug @i, in units, at which some jug or the total passes an amount of the goal, or two jugs
 * are equal. */
static GArray *
list_turning_points (const DecantChains *chains, const DecantPuzzle *puzzle, guint i)
{
  const DecantGoal *goal = &puzzle->goal;
  gint64 other = puzzle->capacities.level[chains->jug[1 - i]];
  gint64 total = (gint64) decant_state_total (&puzzle->start);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint part = 0; part <= puzzle->n_jugs; part++)
    {
      gint64 amount = (gint64) (part < puzzle->n_jugs ? goal->wanted[part] : goal->amount);
      gint64 levels[] = { amount, amount - other, total - amount,      total - amount - other,
                          other,  total / 2,      (total - other) / 2, total - 2 * other };

      for (guint k = 0; k < 3 * G_N_ELEMENTS (levels); k++)
        {
          gint64 units = levels[k / 3] / chains->unit + k % 3 - 1;
          guint64 point =
              CLAMP (chains->starts_full ? chains->size[i] - units : units, 1, chains->size[i] - 1);

          g_array_append_val (points, point);
        }
    }
  g_array_sort (points, decant_compare_amounts);
  return points;
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer ranks)
{
  const DecantChainPlace *first = a;
  const DecantChainPlace *second = b;

  if (first->moves != second->moves)
    return first->moves < second->moves ? -1 : 1;
  return ((int *) ranks)[first->chain] - ((int *) ranks)[second->chain];
}

/* Between two turning points a goal comes nearer, or goes, or stays as near; so only the first state there
 * can matter. */
GArray *
decant_chains_list_telling (const DecantChains *chains, const DecantPuzzle *puzzle)
{
  static const DecantChainPlace corners[] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { DECANT_BOTH_FILLED, 2 } };
  GArray *places =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *corners), corners, G_N_ELEMENTS (corners));
  gboolean fills_first =
      decant_moves_place (&puzzle->moves, decant_chains_move (chains, 1, DECANT_CHAIN_FILL))
      < decant_moves_place (&puzzle->moves, decant_chains_move (chains, 0, DECANT_CHAIN_POUR));

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GArray) points = list_turning_points (chains, puzzle, i);
      guint64 next = 1;

      /* A jug of one unit is always empty or full. */
      if (chains->size[i] <= 1)
        continue;
      for (guint k = 0; k < points->len; k++)
        {
          guint64 point = g_array_index (points, guint64, k);

          add_first_within (places, chains, i, next, point - 1);
          add_first_within (places, chains, i, MAX (next, point), point);
          next = point + 1;
        }
      add_first_within (places, chains, i, next, chains->size[i] - 1);
    }
  g_array_sort_with_data (places, compare_places, (int[]){ 1, 3, fills_first ? 0 : 2 });
  return places;
}

gboolean
decant_chains_solve (const DecantChains *chains, const DecantPuzzle *puzzle, DecantChainPlace *place)
{
  g_autoptr (GArray) places = decant_chains_list_telling (chains, puzzle);

  for (guint i = 0; i < places->len; i++)
    {
      *place = g_array_index (places, DecantChainPlace, i);
      if (decant_goal_is_met (&puzzle->goal, (DecantState[]){ decant_chains_state (chains, puzzle, *place) }))
        return TRUE;
    }
  return FALSE;
}
