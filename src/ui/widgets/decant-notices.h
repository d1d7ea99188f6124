/* Toasts, alerts and questions. All text is plain. */
#pragma once

#include <adwaita.h>

/* @widget is in a main window. This takes the place of any toast that is showing there. */
void decant_toast (gpointer widget, const char *text);

void decant_alert (gpointer widget, const char *heading, const char *body);

/* Returns a question, not yet shown, with the responses "cancel" and "discard". The second is
 * labelled @discard_label. Closing it means "cancel". */
AdwMessageDialog *decant_question_new (gpointer widget, const char *heading, const char *body,
                                       const char *discard_label);
