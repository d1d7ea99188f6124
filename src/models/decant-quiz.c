#include "decant-quiz.h"

#include <glib/gi18n.h>

#include "decant-error.h"

void
decant_quiz_turn (DecantQuiz *quiz, gboolean is_on)
{
  const DecantCurrent *current = decant_session_current (quiz->session);

  quiz->is_on = is_on;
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

void
decant_quiz_reveal (DecantQuiz *quiz)
{
  const DecantCurrent *current = decant_session_current (quiz->session);
  DecantMoment moment = current->moment;

  while (decant_replay_step (current->tree, &moment, TRUE) && !decant_quiz_guards (quiz, moment))
    continue;
  decant_session_set_moment (quiz->session, moment);
}

gboolean
decant_quiz_guess (DecantQuiz *quiz, const char *text, GError **error)
{
  const DecantCurrent *current = decant_session_current (quiz->session);
  DecantNode node = DECANT_NO_NODE;
  DecantState guess;

  if (!decant_puzzle_parse_state (&current->puzzle, text, &guess, error))
    return FALSE;
  node = decant_tree_find (current->tree, &guess);
  if (node < current->found)
    return decant_refuse (error, _ ("That was already seen as node %u. Try again."), node + 1);
  if (node > current->found)
    return decant_refuse (error, _ ("That is not node %u. Try again."), current->found + 1);
  decant_quiz_reveal (quiz);
  return TRUE;
}
