/* Marks a solution. */
#include <glib/gi18n.h>

#include "decant-costs.h"
#include "decant-markers.h"
#include "decant-words.h"

/* Returns why no move leads from @before to @after, or NULL if one does. */
static char *
find_fault (const DecantAttempt *attempt, const DecantState *before, const DecantState *after)
{
  const DecantPuzzle *puzzle = attempt->puzzle;
  DecantMove move = decant_step_between (before, after, puzzle->n_jugs).move;
  DecantState proper = *before;
  guint changed = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      if (after->level[jug] > puzzle->capacities.level[jug])
        return g_strdup_printf (_ ("%s holds at most %s."), DECANT_JUG_TITLE (puzzle, jug),
                                DECANT_AMOUNT (puzzle, puzzle->capacities.level[jug]));
      changed += before->level[jug] != after->level[jug];
    }
  if (changed == 0)
    return g_strdup (_ ("It repeats the state before it, and a move must change something."));
  decant_puzzle_pour (puzzle, move, &proper);
  if (decant_moves_place (&puzzle->moves, move) != 0 && decant_state_equal (&proper, after))
    return decant_puzzle_forbids (puzzle, after) ? g_strdup (_ ("That state is forbidden.")) : NULL;

  if (changed > 1U + (decant_move_kind (move) == DECANT_MOVE_POUR))
    return g_strdup_printf (_ ("It takes more than one move to get there from %s."),
                            DECANT_STATE (puzzle, before));
  if (decant_puzzle_keeps_total (puzzle) && decant_state_total (before) != decant_state_total (after))
    return g_strdup_printf (_ ("Pouring keeps the total, but here it goes from %s to %s."),
                            DECANT_AMOUNT (puzzle, decant_state_total (before)),
                            DECANT_AMOUNT (puzzle, decant_state_total (after)));
  if (decant_moves_place (&puzzle->moves, move) == 0)
    return decant_words_barred (puzzle, move);
  return g_strdup_printf (_ ("A move goes on until a jug is empty or full, so from %s the move %s gives %s."),
                          DECANT_STATE (puzzle, before), DECANT_MOVE (puzzle, move),
                          DECANT_STATE (puzzle, &proper));
}

static DecantCheck *
check_cost (const DecantAttempt *attempt, guint64 least)
{
  const DecantPuzzle *puzzle = attempt->puzzle;
  guint64 cost = 0;

  for (guint i = 1; i < attempt->count; i++)
    cost += decant_puzzle_cost (
        puzzle, decant_step_between (&attempt->states[i - 1], &attempt->states[i], puzzle->n_jugs));
  if (cost == least)
    return decant_check_new (DECANT_MARK_RIGHT, 0,
                             g_strdup_printf (_ ("Correct: it costs %s, and no solution costs less."),
                                              DECANT_COST (puzzle, cost)));
  return decant_check_new (
      DECANT_MARK_LONGER, 0,
      g_strdup_printf (_ ("Legal, but not cheapest: it costs %s, where the least is %s."),
                       DECANT_COST (puzzle, cost), DECANT_COST (puzzle, least)));
}

DecantCheck *
decant_check_length (const DecantAttempt *attempt, const DecantTree *tree, const DecantSolutions *solutions)
{
  const DecantResult *result = decant_tree_result (tree);
  g_autoptr (GString) message = g_string_new (NULL);
  guint moves = attempt->count - 1;
  guint stray = 1;

  if (result->outcome == DECANT_SOLVED && attempt->puzzle->has_costs)
    return check_cost (attempt, result->cost);
  if (result->outcome == DECANT_SOLVED && moves == result->moves)
    return decant_check_new (
        DECANT_MARK_RIGHT, 0,
        g_strdup_printf (ngettext ("Correct: %u legal move, and no solution is shorter.",
                                   "Correct: %u legal moves, and no solution is shorter.", moves),
                         moves));

  /* Translators: the last part is a cause, such as “Stopped at the state limit”. */
  if (result->outcome != DECANT_SOLVED)
    return decant_check_new (
        DECANT_MARK_UNKNOWN, 0,
        g_strdup_printf (
            _ ("This is a legal solution. %s, the search could not tell whether it is the best."),
            decant_words_cut (result->cut)));

  g_string_printf (message,
                   ngettext ("Legal, but not shortest: %u move, where the fewest is %u.",
                             "Legal, but not shortest: %u moves, where the fewest is %u.", moves),
                   moves, result->moves);

  if (solutions == NULL)
    return decant_check_new (DECANT_MARK_LONGER, 0, g_strdup (message->str));

  while (decant_solutions_pass (solutions, &attempt->states[stray], stray))
    stray++;

  decant_words_append (message, g_strdup_printf (_ ("The detour begins at state %u %s."), stray + 1,
                                                 DECANT_STATE (attempt->puzzle, &attempt->states[stray])));
  return decant_check_new (DECANT_MARK_LONGER, stray + 1, g_strdup (message->str));
}

DecantCheck *
decant_check_moves (const DecantAttempt *attempt)
{
  const DecantState *last = &attempt->states[attempt->count - 1];

  for (guint i = 1; i < attempt->count; i++)
    {
      char *fault = find_fault (attempt, &attempt->states[i - 1], &attempt->states[i]);

      if (fault != NULL)
        return decant_check_wrong_at (attempt, i, fault);
    }
  if (!decant_goal_exists (&attempt->puzzle->goal))
    return decant_check_new (DECANT_MARK_RIGHT, 0,
                             g_strdup (_ ("Every move is legal. The puzzle has no goal to reach.")));
  if (!decant_goal_is_met (&attempt->puzzle->goal, last))
    return decant_check_new (
        DECANT_MARK_UNFINISHED, 0,
        g_strdup_printf (_ ("Every move is legal, but the last state, %s, does not meet the goal."),
                         DECANT_STATE (attempt->puzzle, last)));
  return NULL;
}
