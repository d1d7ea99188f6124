/* Asks for each new state of a replay before it is shown, and keeps the score. */
#pragma once

#include "decant-session.h"

/* Starts as { session }. */
typedef struct
{
  DecantSession *session;
  gboolean is_on;
  guint32 n_asked;
  guint32 n_right;        /* at the first try */
  DecantNode last_scored; /* going back does not score a node twice */
} DecantQuiz;

/* Turning it on starts a new score, and at the end of a search goes back to the beginning. */
void decant_quiz_turn (DecantQuiz *quiz, gboolean is_on);
void decant_quiz_forget_score (DecantQuiz *quiz);

/* Whether going to @moment would give a state away. */
gboolean decant_quiz_guards (const DecantQuiz *quiz, DecantMoment moment);

/* These return NULL if there is nothing to ask, and if nothing was asked. */
char *decant_quiz_question (const DecantQuiz *quiz);
char *decant_quiz_score (const DecantQuiz *quiz);

/* While there is a question. A right guess shows the state, as revealing does. For a wrong one the error says
 * why; text that is no state costs no point. */
gboolean decant_quiz_guess (DecantQuiz *quiz, const char *text, GError **error);
void decant_quiz_reveal (DecantQuiz *quiz);
