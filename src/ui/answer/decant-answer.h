/* The pane with the verdict, the jugs and the steps. */
#pragma once

#include <gtk/gtk.h>

#include "decant-session.h"

#define DECANT_TYPE_ANSWER (decant_answer_get_type ())
G_DECLARE_FINAL_TYPE (DecantAnswer, decant_answer, DECANT, ANSWER, GtkBox)

void decant_answer_follow (DecantAnswer *self, DecantSession *session);

/* The heading and the explanation for a session that has no tree. */
const char *decant_status_heading (const DecantCurrent *current);
const char *decant_status_explanation (const DecantCurrent *current);
