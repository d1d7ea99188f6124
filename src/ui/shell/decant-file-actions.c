#include "decant-file-actions.h"

#include <glib/gi18n.h>

#include "decant-file-chooser.h"
#include "decant-settings.h"
#include "decant-widgets.h"

struct _DecantFileActions
{
  GObject parent_instance;
  GtkWindow *window;
  DecantFiling *filing;
  guint inhibition; /* 0 if logging out is not inhibited */
};

G_DEFINE_FINAL_TYPE (DecantFileActions, decant_file_actions, G_TYPE_OBJECT)

static char *
name_document (DecantFileActions *self)
{
  GFile *file = decant_document_file (decant_filing_document (self->filing));

  return file != NULL ? decant_file_name (file) : g_strconcat (_ ("puzzle"), ".jugs", NULL);
}

static char *
describe_changes (DecantFileActions *self)
{
  g_autofree char *name = name_document (self);

  return g_strdup_printf (_ ("“%s” has changes that are not saved."), name);
}

static void
on_answered (DecantFileActions *self, const char *response)
{
  decant_filing_answer (self->filing, g_str_equal (response, "save")      ? DECANT_ANSWER_SAVE
                                      : g_str_equal (response, "discard") ? DECANT_ANSWER_DISCARD
                                                                          : DECANT_ANSWER_CANCEL);
}

static void
ask_to_save (DecantFileActions *self)
{
  g_autofree char *body = describe_changes (self);
  AdwMessageDialog *dialog = decant_question_new (self->window, _ ("Save Changes?"), body, _ ("_Discard"));

  adw_message_dialog_add_response (dialog, "save", _ ("_Save"));
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  decant_follow (dialog, "response", on_answered, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_named (gpointer owner, GFile *file)
{
  decant_filing_name (DECANT_FILE_ACTIONS (owner)->filing, file);
}

static void
ask_for_name (DecantFileActions *self)
{
  g_autofree char *name = decant_document_needs_name (decant_filing_document (self->filing))
                              ? g_strconcat (_ ("puzzle"), ".jugs", NULL)
                              : name_document (self);

  decant_choose_file (self->window, _ ("Save the Puzzle"), name, TRUE, on_named, self);
}

static void
remember (DecantFileActions *self, GFile *file)
{
  if (!decant_file_is_stream (file))
    decant_settings_add_recent (file);
}

static void
on_saved (DecantFileActions *self, GFile *file)
{
  remember (self, file);
  decant_toast (self->window, _ ("Saved"));
}

static void
inhibit_logout (DecantFileActions *self, gboolean inhibits)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  g_autofree char *reason = inhibits ? describe_changes (self) : NULL;

  if (inhibits && self->inhibition == 0)
    self->inhibition = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT, reason);
  else if (!inhibits && self->inhibition != 0)
    {
      gtk_application_uninhibit (application, self->inhibition);
      self->inhibition = 0;
    }
}

static void
on_document_changed (DecantFileActions *self)
{
  inhibit_logout (self, decant_filing_is_unsaved (self->filing));
}

static void
open_file (gpointer owner, GFile *file)
{
  if (file != NULL)
    decant_filing_open (DECANT_FILE_ACTIONS (owner)->filing, file, NULL);
}

static void
choose_and_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_choose_file (DECANT_FILE_ACTIONS (data)->window, _ ("Open a Puzzle"), NULL, TRUE, open_file, data);
}

static void
open_recent (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  open_file (data, file);
}

static gboolean
on_drop (DecantFileActions *self, const GValue *value)
{
  open_file (self, g_value_get_object (value));
  return TRUE;
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_filing_save (DECANT_FILE_ACTIONS (data)->filing);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  decant_filing_save_as (DECANT_FILE_ACTIONS (data)->filing);
}

DecantFileActions *
decant_file_actions_new (GtkApplicationWindow *window, DecantFiling *filing)
{
  static const GActionEntry entries[] = {
    { "open", choose_and_open },
    { "open-recent", open_recent, "s" },
    { "save", save },
    { "save-as", save_as },
  };
  DecantFileActions *self = g_object_new (DECANT_TYPE_FILE_ACTIONS, NULL);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  self->window = GTK_WINDOW (window);
  self->filing = g_object_ref (filing);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  decant_follow (drop, "drop", on_drop, self);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));

  decant_follow (filing, "ask-to-save", ask_to_save, self);
  decant_follow (filing, "ask-for-name", ask_for_name, self);
  decant_follow (filing, "opened", remember, self);
  decant_follow (filing, "saved", on_saved, self);
  decant_follow (filing, "failed", decant_alert, window);
  decant_follow (decant_filing_document (filing), "changed", on_document_changed, self);
  return self;
}

static void
decant_file_actions_finalize (GObject *object)
{
  DecantFileActions *self = DECANT_FILE_ACTIONS (object);

  inhibit_logout (self, FALSE);
  g_object_unref (self->filing);
  G_OBJECT_CLASS (decant_file_actions_parent_class)->finalize (object);
}

static void
decant_file_actions_class_init (DecantFileActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_file_actions_finalize;
}

static void
decant_file_actions_init (DecantFileActions *self)
{
}
