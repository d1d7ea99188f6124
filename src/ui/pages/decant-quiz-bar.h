/* The quiz's question, answer and score, and the button that starts it. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_QUIZ_BAR (decant_quiz_bar_get_type ())
G_DECLARE_FINAL_TYPE (DecantQuizBar, decant_quiz_bar, DECANT, QUIZ_BAR, GtkBox)

void decant_quiz_bar_follow (DecantQuizBar *self, DecantSession *session);

/* A toggle button, for the caller to place. */
GtkWidget *decant_quiz_bar_button (DecantQuizBar *self);

/* If going to @moment would give a state away, asks for it and returns TRUE. */
gboolean decant_quiz_bar_intercept (DecantQuizBar *self, DecantMoment moment);
