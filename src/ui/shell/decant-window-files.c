/* Where puzzles come from and go to: files, examples and the clipboard. */
#include <glib/gi18n.h>

#include "decant-parse.h"
#include "decant-settings.h"
#include "decant-widgets.h"
#include "decant-window-private.h"

/* What the person was about to do when unsaved changes stood in the way. With neither a spec nor a
 * file, it was to close the window. */
typedef struct
{
  DecantSpec *spec; /* to show; with a file, what to override in it */
  gboolean plays;
  GFile *file;
  DecantWorksheet *worksheet;
} Intent;

static Intent *
new_intent (const DecantSpec *spec, gboolean plays, GFile *file)
{
  return g_memdup2 (&(Intent){ spec != NULL ? decant_spec_copy (spec) : NULL, plays,
                               file != NULL ? g_object_ref (file) : NULL },
                    sizeof (Intent));
}

static void
free_intent (gpointer data)
{
  Intent *intent = data;

  g_clear_pointer (&intent->spec, decant_spec_free);
  g_clear_pointer (&intent->worksheet, decant_worksheet_free);
  g_clear_object (&intent->file);
  g_free (intent);
}

static void
hold_intent (DecantWindow *self, Intent *intent)
{
  g_object_set_data_full (G_OBJECT (self), "intent", intent, free_intent);
}

static void
show_file (DecantWindow *self, Intent *intent)
{
  g_autoptr (DecantSpec) spec = decant_spec_copy (decant_worksheet_get (intent->worksheet, 0));
  g_autoptr (GError) error = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  decant_document_open (self->document, intent->file, g_steal_pointer (&intent->worksheet));
  decant_settings_add_recent (intent->file);
  if (intent->spec != NULL)
    decant_spec_override (spec, intent->spec);
  if (decant_spec_parse (spec, &puzzle, &options, &error))
    decant_document_replace (self->document, spec);
  else
    decant_alert (self, _ ("Could Not Apply the Options"), error->message);
  decant_session_solve (self->session);
}

static void
carry_out (DecantWindow *self)
{
  Intent *intent = g_object_steal_data (G_OBJECT (self), "intent");

  if (intent == NULL)
    return;
  if (intent->file != NULL)
    show_file (self, intent);
  else if (intent->spec != NULL)
    decant_window_start (self, intent->spec, !intent->plays);
  else
    {
      decant_settings_remember (GTK_WINDOW (self), self->document);
      gtk_window_destroy (GTK_WINDOW (self));
    }
  if (intent->plays)
    decant_window_set_playing (self, TRUE);
  free_intent (intent);
}

static void
save_to (gpointer owner, GFile *file)
{
  DecantWindow *self = owner;
  g_autoptr (GError) error = NULL;

  if (!decant_document_save (self->document, file, &error))
    {
      decant_alert (self, _ ("Could Not Save"), error->message);
      return;
    }
  decant_settings_add_recent (file);
  decant_toast (self, _ ("Saved"));
  carry_out (self);
}

/* A classroom file has no room for all that a puzzle can say, so it is saved under a new name. */
static void
save_document (DecantWindow *self, gboolean asks)
{
  GFile *file = decant_document_file (self->document);
  gboolean is_jugs =
      file != NULL && !decant_worksheet_is_classroom (decant_document_worksheet (self->document));
  g_autofree char *name = is_jugs ? decant_file_name (file) : g_strconcat (_ ("puzzle"), ".jugs", NULL);

  decant_editor_flush (self->editor);
  if (self->sight->status == DECANT_STATUS_INVALID)
    decant_alert (self, _ ("Could Not Save"), self->sight->fault);
  else if (is_jugs && !asks)
    save_to (self, file);
  else
    decant_choose_file (self, _ ("Save the Puzzle"), name, TRUE, save_to);
}

static void
on_answered (DecantWindow *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save_document (self, FALSE);
  else if (g_str_equal (response, "discard"))
    carry_out (self);
}

static void
proceed (DecantWindow *self, Intent *intent)
{
  g_autofree char *name = NULL;
  GtkWidget *dialog = NULL;

  decant_editor_flush (self->editor);
  hold_intent (self, intent);
  if (decant_document_file (self->document) == NULL
      || (!decant_document_is_modified (self->document) && self->sight->status != DECANT_STATUS_INVALID))
    {
      carry_out (self);
      return;
    }
  name = decant_file_name (decant_document_file (self->document));
  dialog = adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL);
  adw_message_dialog_format_body (ADW_MESSAGE_DIALOG (dialog), _ ("“%s” has changes that are not saved."),
                                  name);
  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (dialog), "cancel", _ ("_Cancel"), "discard",
                                    _ ("_Discard"), "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), "discard",
                                              ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "save");
  decant_follow (dialog, "response", on_answered, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
decant_window_offer (DecantWindow *self, const DecantSpec *spec, gboolean plays)
{
  proceed (self, new_intent (spec, plays, NULL));
}

static gboolean
on_close_request (DecantWindow *self)
{
  proceed (self, new_intent (NULL, FALSE, NULL));
  return GDK_EVENT_STOP;
}

static gpointer
run_loading (gpointer input, DecantJob *job, GError **error)
{
  const Intent *wish = input;
  DecantWorksheet *worksheet = decant_worksheet_load (wish->file, job->cancellable, error);
  g_autofree char *name = decant_file_name (wish->file);
  Intent *intent = worksheet != NULL ? new_intent (wish->spec, FALSE, wish->file) : NULL;

  if (intent != NULL)
    intent->worksheet = worksheet;
  else
    decant_blame (error, "%s", name);
  return intent;
}

static void
on_loaded (gpointer owner, gpointer intent, const GError *error)
{
  if (intent != NULL)
    proceed (owner, intent);
  else
    decant_alert (owner, _ ("Could Not Open"), error->message);
}

void
decant_window_open (DecantWindow *self, GFile *file, const DecantSpec *overrides)
{
  static const DecantWorkKind kind = { run_loading, on_loaded, free_intent, free_intent };

  decant_work_start (&self->loading, &kind, new_intent (overrides, FALSE, file), self);
}

static void
open_file (gpointer owner, GFile *file)
{
  decant_window_open (owner, file, NULL);
}

static void
choose_and_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_choose_file (data, _ ("Open a Puzzle"), NULL, TRUE, open_file);
}

static void
open_recent (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  open_file (data, file);
}

static gboolean
on_drop (DecantWindow *self, const GValue *value)
{
  open_file (self, g_value_get_object (value));
  return TRUE;
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hold_intent (data, NULL);
  save_document (data, g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"));
}

static DecantWorksheet *
load_examples (void)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (DECANT_RESOURCE ("examples.jugs"), 0, NULL);

  return decant_worksheet_parse (g_bytes_get_data (bytes, NULL), NULL);
}

static void
show_example (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (DecantWorksheet) examples = load_examples ();
  guint index = g_variant_get_uint32 (parameter);

  if (index < decant_worksheet_count (examples))
    decant_window_offer (data, decant_worksheet_get (examples, index), FALSE);
}

static void
add_item (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autofree char *label = decant_menu_label (text);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
create_examples_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (DecantWorksheet) examples = load_examples ();
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < decant_worksheet_count (examples); i++)
    add_item (menu, decant_worksheet_get (examples, i)->value[DECANT_KEY_TITLE], "win.example",
              g_variant_new_uint32 (i));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_recent_menu (GtkMenuButton *button, gpointer data)
{
  g_auto (GStrv) uris = decant_settings_recent ();
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *name = decant_file_name (file);

      add_item (menu, name, "win.open-recent", g_variant_new_string (uris[i]));
    }
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.nothing");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
copy_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DecantWindow *self = data;
  g_autofree char *text = decant_document_to_text (self->document);

  if (self->sight->status != DECANT_STATUS_INVALID)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (data), text);
  decant_toast (self, self->sight->status != DECANT_STATUS_INVALID ? _ ("Copied to the clipboard")
                                                                   : self->sight->fault);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (DecantWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *pasted = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (pasted != NULL ? pasted : "", -1, NULL);
  g_autofree char *text = pasted != NULL ? decant_read_text (stream, NULL, &error) : NULL;
  g_autoptr (DecantWorksheet) worksheet = text != NULL ? decant_worksheet_parse (text, &error) : NULL;

  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  if (worksheet == NULL)
    decant_alert (self, _ ("Could Not Paste"), error != NULL ? error->message : "");
  else if (decant_worksheet_count (worksheet) > 1)
    decant_alert (self, _ ("Could Not Paste"),
                  _ ("The text holds several puzzles. Paste one, or open them as a file."));
  else
    decant_document_replace (self->document, decant_worksheet_get (worksheet, 0));
}

static void
paste_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (data), NULL, on_pasted, g_object_ref (data));
}

void
decant_window_add_file_handling (DecantWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", choose_and_open },
    { "open-recent", open_recent, "s" },
    { "save", save },
    { "save-as", save },
    { "example", show_example, "u" },
    { "copy-puzzle", copy_puzzle },
    { "paste-puzzle", paste_puzzle },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_menu_button_set_create_popup_func (self->examples_button, create_examples_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->recent_button, create_recent_menu, NULL, NULL);
  decant_follow (drop, "drop", on_drop, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
