#include "decant-file-chooser.h"

#include <glib/gi18n.h>

#define LINGER_MS 10000

typedef struct
{
  gpointer owner;
  DecantFileChosen chosen;
  GtkWindow *dialog; /* the one that GTK makes for each chooser */
} Choice;

static void
on_response (GtkNativeDialog *chooser, int response, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser)) : NULL;

  if (choice->owner != NULL)
    choice->chosen (choice->owner, file);
  g_clear_weak_pointer (&choice->owner);

  /* GTK 4.22 crashes if the dialog is freed while its path bar is still reading folders. The chooser goes at
   * once, as GTK also crashes if a screen reader comes upon a window that is only hidden. */
  g_timeout_add_once (LINGER_MS, g_object_unref, choice->dialog);
  g_object_unref (chooser);
  g_free (choice);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
ask (GtkFileChooserNative *chooser, DecantFileChosen chosen, gpointer owner)
{
  GListModel *windows = gtk_window_get_toplevels ();
  Choice *choice = g_new0 (Choice, 1);

  choice->dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  choice->chosen = chosen;
  g_set_weak_pointer (&choice->owner, owner);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
decant_choose_file (GtkWindow *parent, const char *title, const char *suggested_name, gboolean of_puzzles,
                    DecantFileChosen chosen, gpointer owner)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  if (of_puzzles)
    {
      add_filter (GTK_FILE_CHOOSER (chooser), _ ("Jug puzzles"), "*.jugs");
      add_filter (GTK_FILE_CHOOSER (chooser), _ ("All files"), "*");
    }
  ask (chooser, chosen, owner);
}

void
decant_choose_folder (GtkWindow *parent, const char *title, DecantFileChosen chosen, gpointer owner)
{
  ask (gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL), chosen,
       owner);
}
