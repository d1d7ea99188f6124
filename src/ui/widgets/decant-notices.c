#include "decant-notices.h"

#include <glib/gi18n.h>

void
decant_toast (gpointer widget, const char *text)
{
  gtk_widget_activate_action (widget, "toast.show", "s", text);
}

/* The response may destroy the parent, which GTK 4.8 would still touch as it frees the dialog. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

static AdwMessageDialog *
new_dialog (gpointer widget, const char *heading, const char *body)
{
  return ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));
}

void
decant_alert (gpointer widget, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = new_dialog (widget, heading, body);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

AdwMessageDialog *
decant_question_new (gpointer widget, const char *heading, const char *body, const char *discard_label)
{
  AdwMessageDialog *dialog = new_dialog (widget, heading, body);

  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", discard_label, NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  return dialog;
}
