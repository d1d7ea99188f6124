/* Asks for each new state of a replay before it is shown. */
#pragma once

#include "decant-session.h"

/* Starts as { session }. */
typedef struct
{
  DecantSession *session;
  gboolean is_on;
} DecantQuiz;

/* Turning it on at the end of a search goes back to the beginning. */
void decant_quiz_turn (DecantQuiz *quiz, gboolean is_on);

/* Whether going to @moment would give a state away. */
gboolean decant_quiz_guards (const DecantQuiz *quiz, DecantMoment moment);

/* Returns NULL if there is nothing to ask. */
char *decant_quiz_question (const DecantQuiz *quiz);

/* A right guess shows the state, as revealing does. For a wrong one the error says why. */
gboolean decant_quiz_guess (DecantQuiz *quiz, const char *text, GError **error);
void decant_quiz_reveal (DecantQuiz *quiz);
