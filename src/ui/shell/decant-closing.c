#include "decant-closing.h"

#include "decant-export-dialog.h"

/* Returns a reference to each. */
static GPtrArray *
find_dialogs (GtkWindow *window)
{
  GPtrArray *dialogs = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GList) all = gtk_window_list_toplevels ();

  for (GList *each = all; each != NULL; each = each->next)
    if (gtk_window_get_transient_for (each->data) == window)
      g_ptr_array_add (dialogs, g_object_ref (each->data));
  return dialogs;
}

gboolean
decant_is_exporting (GtkWindow *window)
{
  g_autoptr (GPtrArray) dialogs = find_dialogs (window);

  for (guint i = 0; i < dialogs->len; i++)
    if (DECANT_IS_EXPORT_DIALOG (dialogs->pdata[i]) && decant_export_dialog_is_busy (dialogs->pdata[i]))
      return TRUE;
  return FALSE;
}

void
decant_close_dialogs (GtkWindow *window)
{
  g_autoptr (GPtrArray) dialogs = find_dialogs (window);

  for (guint i = 0; i < dialogs->len; i++)
    {
      GtkWindow *dialog = dialogs->pdata[i];

      decant_close_dialogs (dialog);
      gtk_window_set_transient_for (dialog, NULL);
      /* Whoever shows a print dialog or a file chooser waits for its response, and destroys it then. */
      if (GTK_IS_DIALOG (dialog))
        gtk_window_close (dialog);
      else
        gtk_window_destroy (dialog);
    }
}
