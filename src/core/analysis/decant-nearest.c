#include "decant-nearest.h"

#include "decant-amounts.h"

typedef struct
{
  guint64 wanted;
  guint64 below;
  guint64 above;
} Bracket;

static guint
count_holding (const DecantState *state, guint n_jugs, guint32 level)
{
  guint count = 0;

  for (guint jug = 0; jug < n_jugs; jug++)
    count += state->level[jug] == level;
  return count;
}

static gboolean
is_closer (const Bracket *bracket, guint64 amount)
{
  return amount < bracket->wanted ? amount + 1 > bracket->below + 1 : amount < bracket->above;
}

static void
offer (Bracket *bracket, guint64 amount)
{
  if (is_closer (bracket, amount))
    *(amount < bracket->wanted ? &bracket->below : &bracket->above) = amount;
}

static guint
first_wanted_jug (const DecantGoal *goal)
{
  guint jug = 0;

  while (goal->wanted[jug] == DECANT_ANY_LEVEL)
    jug++;
  return jug;
}

static void
offer_state (Bracket *bracket, const DecantGoal *goal, const DecantState *state)
{
  if (goal->kind == DECANT_GOAL_TOTAL)
    offer (bracket, decant_state_total (state));
  else
    for (guint jug = 0; jug < goal->n_jugs; jug++)
      if (goal->wanted[jug] != DECANT_ANY_LEVEL && is_closer (bracket, state->level[jug])
          && count_holding (state, goal->n_jugs, state->level[jug]) >= goal->needed)
        offer (bracket, state->level[jug]);
}

static void
add_amount (DecantNearest *nearest, const DecantGoal *goal, guint64 amount)
{
  if (amount == G_MAXUINT64)
    return;
  nearest->goals[nearest->count++] =
      goal->kind == DECANT_GOAL_STATE
          ? decant_goal_of_one_jug (goal->n_jugs, first_wanted_jug (goal), amount)
          : decant_goal_of_amount (goal->kind, goal->n_jugs, amount, goal->needed);
}

/* Whether no state, seen or not, could come closer: every level is a multiple of the divisor, and fits. */
static gboolean
is_tight (const Bracket *bracket, const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  guint64 unit = decant_puzzle_divisor (puzzle);
  guint64 most = decant_puzzle_largest_capacity (puzzle);
  guint64 above = (bracket->wanted / unit + 1) * unit;

  if (goal->kind == DECANT_GOAL_TOTAL)
    most = decant_state_total (&puzzle->capacities);
  else if (goal->kind == DECANT_GOAL_STATE)
    most = puzzle->capacities.level[first_wanted_jug (goal)];
  if (decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) == 0)
    most = MIN (most, decant_state_total (&puzzle->start));
  return (bracket->wanted == 0 || bracket->below == MIN ((bracket->wanted - 1) / unit * unit, most))
         && (above > most || bracket->above == above);
}

static DecantNearest
nearest_amounts (const DecantTree *tree, const DecantGoal *goal, DecantJob *job)
{
  Bracket bracket = { goal->kind == DECANT_GOAL_STATE ? goal->wanted[first_wanted_jug (goal)] : goal->amount,
                      G_MAXUINT64, G_MAXUINT64 };
  DecantNearest nearest = { 0 };

  for (DecantNode node = 0; node < decant_tree_count (tree); node++)
    {
      DecantState state = decant_tree_state (tree, node);

      if (node % 65536 == 0 && decant_job_is_cancelled (job))
        return (DecantNearest){ .cut = DECANT_CUT_STOPPED };
      offer_state (&bracket, goal, &state);
    }
  if (decant_tree_result (tree)->cut != DECANT_CUT_NONE
      && !is_tight (&bracket, decant_tree_puzzle (tree), goal))
    return (DecantNearest){ .cut = decant_tree_result (tree)->cut };
  add_amount (&nearest, goal, bracket.below);
  add_amount (&nearest, goal, bracket.above);
  return nearest;
}

static DecantNearest
nearest_state (const DecantTree *tree, const DecantGoal *goal, DecantJob *job)
{
  DecantNearest nearest = { 1, { *goal } };
  guint64 least = G_MAXUINT64;

  if (decant_tree_result (tree)->cut != DECANT_CUT_NONE)
    return (DecantNearest){ .cut = decant_tree_result (tree)->cut };

  for (DecantNode node = 0; node < decant_tree_count (tree); node++)
    {
      DecantState state = decant_tree_state (tree, node);
      guint64 distance = 0;

      if (node % 65536 == 0 && decant_job_is_cancelled (job))
        return (DecantNearest){ .cut = DECANT_CUT_STOPPED };
      for (guint jug = 0; jug < goal->n_jugs; jug++)
        if (goal->wanted[jug] != DECANT_ANY_LEVEL)
          distance += ABS ((gint64) goal->wanted[jug] - state.level[jug]);
      for (guint jug = 0; distance < least && jug < goal->n_jugs; jug++)
        if (goal->wanted[jug] != DECANT_ANY_LEVEL)
          nearest.goals[0].wanted[jug] = state.level[jug];
      least = MIN (least, distance);
    }
  return nearest;
}

static DecantNearest
nearest_in (const DecantTree *tree, const DecantGoal *goal, DecantJob *job)
{
  return goal->kind == DECANT_GOAL_STATE && goal->needed > 1 ? nearest_state (tree, goal, job)
                                                             : nearest_amounts (tree, goal, job);
}

DecantNearest
decant_nearest_find (DecantTree *tree, DecantJob *job)
{
  const DecantGoal *goal = &decant_tree_puzzle (tree)->goal;
  g_autoptr (DecantTree) explored = NULL;
  DecantNearest nearest = { 0 };

  if (decant_tree_result (tree)->outcome == DECANT_UNSOLVABLE)
    nearest = nearest_in (tree, goal, job);
  if (nearest.cut != DECANT_CUT_PROVED)
    return nearest;
  explored = decant_explore (tree, DECANT_NEAREST_STATES, job);
  return nearest_in (explored, goal, job);
}
