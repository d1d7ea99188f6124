#include "decant-quiz.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-goal-kinds.h"
#include "decant-print.h"
#include "decant-reading.h"
#include "decant-search.h"

/* Whether a state can be reached at all is worth only a search that takes no time to speak of. */
#define STATES_TO_TELL 50000

void
decant_quiz_forget_score (DecantQuiz *quiz)
{
  *quiz = (DecantQuiz){ quiz->session, quiz->is_on };
}

void
decant_quiz_turn (DecantQuiz *quiz, gboolean is_on)
{
  const DecantCurrent *current = decant_session_current (quiz->session);

  quiz->is_on = is_on;
  decant_quiz_forget_score (quiz);
  if (is_on && current->tree != NULL && !decant_current_is_replaying (current))
    decant_session_set_moment (quiz->session, DECANT_FIRST_MOMENT);
}

gboolean
decant_quiz_guards (const DecantQuiz *quiz, DecantMoment moment)
{
  const DecantCurrent *current = decant_session_current (quiz->session);

  return quiz->is_on && decant_replay_found (current->tree, moment) > current->found;
}

char *
decant_quiz_question (const DecantQuiz *quiz)
{
  const DecantCurrent *current = decant_session_current (quiz->session);

  return quiz->is_on && current->tree != NULL && current->found < decant_tree_count (current->tree)
             ? g_strdup_printf (_ ("Which state comes next, as node %u?"), current->found + 1)
             : NULL;
}

char *
decant_quiz_score (const DecantQuiz *quiz)
{
  return quiz->n_asked > 0
             ? g_strdup_printf (_ ("Score: %'u of %'u right at the first try."), quiz->n_right, quiz->n_asked)
             : NULL;
}

/* Only the first answer to a question counts. */
static void
score (DecantQuiz *quiz, gboolean is_right)
{
  DecantNode asked = decant_session_current (quiz->session)->found;

  if (asked <= quiz->last_scored)
    return;
  quiz->last_scored = asked;
  quiz->n_asked++;
  quiz->n_right += is_right;
}

void
decant_quiz_reveal (DecantQuiz *quiz)
{
  const DecantCurrent *current = decant_session_current (quiz->session);
  DecantMoment moment = current->moment;

  score (quiz, FALSE);
  while (decant_replay_step (current->tree, &moment, TRUE) && !decant_quiz_guards (quiz, moment))
    continue;
  decant_session_set_moment (quiz->session, moment);
}

/* A search that stopped early says nothing of the states that it lacks, so @state gets its own search. */
static gboolean
refuse_absent (const DecantTree *tree, const DecantState *state, GError **error)
{
  DecantPuzzle puzzle = *decant_tree_puzzle (tree);
  g_autoptr (DecantTree) probe = NULL;

  for (guint jug = 0; jug < puzzle.n_jugs; jug++)
    if (state->level[jug] > puzzle.capacities.level[jug])
      return decant_refuse (error, _ ("That is impossible: %s holds at most %s."), DECANT_JUG (&puzzle, jug),
                            DECANT_AMOUNT (&puzzle, puzzle.capacities.level[jug]));
  if (decant_puzzle_forbids (&puzzle, state))
    return decant_refuse (error, _ ("That state is forbidden."));
  puzzle.goal = decant_goal_of_state (puzzle.n_jugs, state);
  probe = decant_search (&puzzle, &(DecantOptions){ .max_states = STATES_TO_TELL }, NULL);
  if (decant_tree_result (probe)->outcome == DECANT_UNSOLVABLE)
    return decant_refuse (error, _ ("That is impossible: no moves lead there from the start."));
  if (decant_tree_result (probe)->outcome == DECANT_SOLVED)
    return decant_refuse (error, _ ("That can be reached, but this search ends before it comes. Try again."));
  return decant_refuse (error, _ ("This search never comes to that state. Try again."));
}

static gboolean
refuse_wrong (const DecantCurrent *current, const DecantState *state, GError **error)
{
  DecantNode node = decant_tree_find (current->tree, state);

  if (node == DECANT_NO_NODE)
    return refuse_absent (current->tree, state, error);
  if (node < current->found)
    return decant_refuse (error, _ ("That was already seen as node %u. Try again."), node + 1);
  return decant_refuse (error, _ ("That comes later: another state is found first. Try again."));
}

gboolean
decant_quiz_guess (DecantQuiz *quiz, const char *text, GError **error)
{
  const DecantCurrent *current = decant_session_current (quiz->session);
  guint line = 0;
  g_autoptr (GArray) states =
      decant_read_states (text, &current->puzzle, DECANT_CHECK_SOLUTION, &line, error);
  DecantState next = decant_tree_state (current->tree, current->found);
  const DecantState *guess = NULL;

  if (states == NULL)
    return FALSE;
  if (states->len > 1)
    return decant_refuse (error, _ ("Give one state at a time."));

  guess = &g_array_index (states, DecantWritten, 0).state;
  score (quiz, decant_state_equal (guess, &next));
  if (!decant_state_equal (guess, &next))
    return refuse_wrong (current, guess, error);
  decant_quiz_reveal (quiz);
  return TRUE;
}
