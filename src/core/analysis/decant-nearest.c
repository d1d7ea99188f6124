#include "decant-nearest.h"

#include "decant-amounts.h"

/* The closest miss on one side, and the first state to make it. */
typedef struct
{
  gint64 miss;
  DecantState state;
} Closest;

/* Whether no state, seen or not, could come closer: every amount is a multiple of the divisor, and fits. */
static gboolean
is_tight (const DecantPuzzle *puzzle, Closest below, Closest above)
{
  guint64 most = puzzle->goal.kind->ceiling != NULL ? puzzle->goal.kind->ceiling (puzzle) : DECANT_ANY_LEVEL;
  guint64 unit = decant_puzzle_divisor (puzzle);
  guint64 wanted = puzzle->goal.amount;
  guint64 next = (wanted / unit + 1) * unit;

  if (most == DECANT_ANY_LEVEL)
    return FALSE;
  if (decant_puzzle_obeys (puzzle, DECANT_RULE_NO_TAP))
    most = MIN (most, decant_state_total (&puzzle->start));
  return (wanted == 0 || wanted + below.miss == MIN ((wanted - 1) / unit * unit, most))
         && (next > most || wanted + above.miss == next);
}

static void
add_goal (DecantNearest *nearest, const DecantGoal *goal, const Closest *closest)
{
  guint64 wanted[DECANT_MAX_JUGS] = { 0 };

  if (closest->miss == G_MININT64 || closest->miss == G_MAXINT64)
    return;
  if (goal->kind->fit != NULL)
    goal->kind->fit (goal, &closest->state, wanted);
  nearest->goals[nearest->count++] =
      decant_goal_make (goal->kind, goal->n_jugs, goal->amount + closest->miss, goal->needed, wanted);
}

static void
consider (const DecantGoal *goal, const DecantState *state, Closest *below, Closest *above)
{
  gint64 misses[DECANT_MAX_JUGS];

  for (guint i = goal->kind->misses (goal, state, misses); i-- > 0;)
    if (misses[i] > below->miss && misses[i] < above->miss)
      *(misses[i] < 0 ? below : above) = (Closest){ misses[i], *state };
}

static DecantNearest
nearest_in (const DecantTree *tree, const DecantPuzzle *puzzle, DecantJob *job)
{
  Closest below = { G_MININT64 };
  Closest above = { G_MAXINT64 };
  DecantNearest nearest = { .cut = decant_tree_result (tree)->cut };

  for (DecantNode node = 0; node < decant_tree_count (tree); node++)
    {
      if (node % 65536 == 0 && decant_job_is_cancelled (job))
        return (DecantNearest){ .cut = DECANT_CUT_STOPPED };
      consider (&puzzle->goal, (DecantState[]){ decant_tree_state (tree, node) }, &below, &above);
    }
  if (nearest.cut != DECANT_CUT_NONE && !is_tight (puzzle, below, above))
    return nearest;
  nearest.cut = DECANT_CUT_NONE;
  add_goal (&nearest, &puzzle->goal, &below);
  add_goal (&nearest, &puzzle->goal, &above);
  return nearest;
}

DecantNearest
decant_nearest_compute (const DecantChains *chains, const DecantPuzzle *puzzle)
{
  g_autoptr (GArray) places = decant_chains_list_telling (chains, puzzle);
  Closest below = { G_MININT64 };
  Closest above = { G_MAXINT64 };
  DecantNearest nearest = { 0 };

  for (guint i = 0; i < places->len; i++)
    consider (
        &puzzle->goal,
        (DecantState[]){ decant_chains_state (chains, puzzle, g_array_index (places, DecantChainPlace, i)) },
        &below, &above);
  add_goal (&nearest, &puzzle->goal, &below);
  add_goal (&nearest, &puzzle->goal, &above);
  return nearest;
}

DecantNearest
decant_nearest_find (DecantTree *tree, DecantJob *job)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  g_autoptr (DecantTree) explored = NULL;
  DecantNearest nearest = { 0 };
  gboolean may_see_more = FALSE;
  DecantChains chains;

  if (decant_tree_result (tree)->outcome != DECANT_UNSOLVABLE || puzzle->goal.kind->misses == NULL)
    return nearest;
  if (decant_chains_init (&chains, puzzle)
      && (decant_chains_are_long (&chains) || decant_tree_result (tree)->cut == DECANT_CUT_PROVED))
    return decant_nearest_compute (&chains, puzzle);
  nearest = nearest_in (tree, puzzle, job);
  may_see_more = nearest.cut == DECANT_CUT_PROVED || nearest.cut == DECANT_CUT_DEPTH
                 || (nearest.cut != DECANT_CUT_NONE && decant_tree_has_repeats (tree));
  if (!may_see_more)
    return nearest;
  explored = decant_explore (tree, DECANT_NEAREST_STATES, job);
  return nearest_in (explored, puzzle, job);
}
