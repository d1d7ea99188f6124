#include "decant-nearest.h"

#include "decant-amounts.h"

/* The closest miss on one side, and the first node to make it. */
typedef struct
{
  gint64 miss;
  DecantNode node;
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
add_goal (DecantNearest *nearest, const DecantTree *tree, const DecantGoal *goal, Closest closest)
{
  guint64 wanted[DECANT_MAX_JUGS] = { 0 };
  DecantState state;

  if (closest.node == DECANT_NO_NODE)
    return;
  state = decant_tree_state (tree, closest.node);
  if (goal->kind->fit != NULL)
    goal->kind->fit (goal, &state, wanted);
  nearest->goals[nearest->count++] =
      decant_goal_make (goal->kind, goal->n_jugs, goal->amount + closest.miss, goal->needed, wanted);
}

static DecantNearest
nearest_in (const DecantTree *tree, const DecantPuzzle *puzzle, DecantJob *job)
{
  Closest below = { G_MININT64, DECANT_NO_NODE };
  Closest above = { G_MAXINT64, DECANT_NO_NODE };
  DecantNearest nearest = { .cut = decant_tree_result (tree)->cut };

  for (DecantNode node = 0; node < decant_tree_count (tree); node++)
    {
      DecantState state = decant_tree_state (tree, node);
      gint64 misses[DECANT_MAX_JUGS];

      if (node % 65536 == 0 && decant_job_is_cancelled (job))
        return (DecantNearest){ .cut = DECANT_CUT_STOPPED };
      for (guint i = puzzle->goal.kind->misses (&puzzle->goal, &state, misses); i-- > 0;)
        if (misses[i] > below.miss && misses[i] < above.miss)
          *(misses[i] < 0 ? &below : &above) = (Closest){ misses[i], node };
    }
  if (nearest.cut != DECANT_CUT_NONE && !is_tight (puzzle, below, above))
    return nearest;
  nearest.cut = DECANT_CUT_NONE;
  add_goal (&nearest, tree, &puzzle->goal, below);
  add_goal (&nearest, tree, &puzzle->goal, above);
  return nearest;
}

DecantNearest
decant_nearest_find (DecantTree *tree, DecantJob *job)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  g_autoptr (DecantTree) explored = NULL;
  DecantNearest nearest = { 0 };

  if (decant_tree_result (tree)->outcome == DECANT_UNSOLVABLE && puzzle->goal.kind->misses != NULL)
    nearest = nearest_in (tree, puzzle, job);
  if (nearest.cut != DECANT_CUT_PROVED && nearest.cut != DECANT_CUT_DEPTH
      && (nearest.cut == DECANT_CUT_NONE || !decant_tree_has_repeats (tree)))
    return nearest;
  explored = decant_explore (tree, DECANT_NEAREST_STATES, job);
  return nearest_in (explored, puzzle, job);
}
