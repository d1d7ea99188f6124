#include "decant-application.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "decant-config.h"
#include "decant-file.h"
#include "decant-parse.h"
#include "decant-preload.h"
#include "decant-resources.h"
#include "decant-settings.h"
#include "decant-shortcuts.h"
#include "decant-speech.h"
#include "decant-window.h"
#include "decant-work.h"

#define EXIT_BAD_INPUT 2
#define LONGEST_KEEPING (5 * G_TIME_SPAN_SECOND)

struct _DecantApplication
{
  AdwApplication parent_instance;
  gboolean has_parsed_options;
};

G_DEFINE_FINAL_TYPE (DecantApplication, decant_application, ADW_TYPE_APPLICATION)

static DecantSpec *
spec_from_options (GVariantDict *options)
{
  DecantSpec *spec = decant_spec_new ();

  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    g_variant_dict_lookup (options, decant_key_table[key].name, "^ay", &spec->value[key]);
  return spec;
}

/* Without capacities, the other options change Poisson's puzzle. */
static DecantSpec *
complete (const DecantSpec *given)
{
  DecantSpec *spec =
      given->value[DECANT_KEY_CAPACITIES] != NULL ? decant_spec_new () : decant_spec_new_poisson ();

  decant_spec_override (spec, given);
  return spec;
}

static const char *
spell_out_name (const char *name)
{
  return g_str_equal (name, "-") ? DECANT_STANDARD_INPUT : name;
}

static gboolean
names_descriptor (const char *const *names)
{
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (spell_out_name (names[i]));

      if (decant_file_is_descriptor (file))
        return TRUE;
    }
  return FALSE;
}

/* This runs before the display is opened, so bad options are refused as on the command line. */
static int
on_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (DecantSpec) given = spec_from_options (options);
  g_autoptr (DecantSpec) spec = complete (given);
  g_autofree const char **names = NULL;
  gboolean has_files = g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names);
  g_autoptr (GError) error = NULL;
  DecantOptions search;
  DecantPuzzle puzzle;

  DECANT_APPLICATION (application)->has_parsed_options = TRUE;

  /* A Decant that is already running could not read this one's descriptors. */
  if (names_descriptor (names))
    g_application_set_flags (application, g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);

  if (g_variant_dict_contains (options, "version"))
    return printf ("decant %s\n", DECANT_VERSION) < 0;
  if (has_files && given->value[DECANT_KEY_CAPACITIES] != NULL)
    decant_refuse (&error, _ ("Give either --capacities or files, not both"));
  else if (has_files
           || (decant_spec_parse (spec, &puzzle, &search, &error)
               && decant_spec_check_goal_test (given, &search, &error)))
    return -1;
  (void) fprintf (stderr, "decant: %s\n", error->message);
  return EXIT_BAD_INPUT;
}

/* GApplication's own status for an option that it cannot parse is 1. */
static gboolean
decant_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  gboolean is_handled = G_APPLICATION_CLASS (decant_application_parent_class)
                            ->local_command_line (application, arguments, status);

  if (!DECANT_APPLICATION (application)->has_parsed_options)
    *status = EXIT_BAD_INPUT;
  return is_handled;
}

static DecantWindow *
present_window (GApplication *application, const DecantSpec *spec)
{
  DecantWindow *window = decant_window_new (GTK_APPLICATION (application));
  g_autoptr (DecantSpec) last = spec == NULL ? decant_settings_last_puzzle () : NULL;

  decant_window_start (window, spec != NULL ? spec : last, spec != NULL);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

/* Returns a window for each piece of work that an earlier Decant left unsaved. */
static GPtrArray *
recover_windows (GApplication *application)
{
  g_autoptr (GPtrArray) recoveries = decant_recovery_claim_all ();
  GPtrArray *windows = g_ptr_array_new ();

  for (guint i = 0; i < recoveries->len; i++)
    {
      g_ptr_array_add (windows, present_window (application, NULL));
      decant_window_recover (windows->pdata[i], recoveries->pdata[i]);
    }
  return windows;
}

static gboolean
shows_file (gconstpointer window, gconstpointer file)
{
  GFile *shown = decant_window_file ((DecantWindow *) window);

  return shown != NULL && !decant_file_is_stream (shown) && decant_file_is_same (shown, (GFile *) file);
}

static void
on_activate (GApplication *application)
{
  g_autoptr (GPtrArray) recovered = recover_windows (application);

  if (recovered->len == 0)
    present_window (application, NULL);
}

static int
on_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (DecantSpec) given = spec_from_options (options);
  g_autoptr (DecantSpec) spec = complete (given);
  g_autoptr (GPtrArray) recovered = recover_windows (application);
  gboolean is_given = !decant_spec_equal (given, &(DecantSpec){ 0 });
  g_autofree const char **names = NULL;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names)
      && (is_given || recovered->len == 0))
    present_window (application, is_given ? spec : NULL);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (command_line, spell_out_name (names[i]));

      if (is_given || !g_ptr_array_find_with_equal_func (recovered, file, shows_file, NULL))
        decant_window_open (present_window (application, NULL), file, given);
    }
  return 0;
}

static gboolean
keep_windows (gpointer replies)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  /* The window that was used last comes first in the list, and should have the last word. */
  for (GList *each = g_list_last (gtk_application_get_windows (application)); each != NULL; each = each->prev)
    {
      g_autoptr (GError) error = NULL;

      if (DECANT_IS_WINDOW (each->data) && !decant_window_keep (each->data, &error))
        g_printerr ("decant: %s: %s\n", _ ("Unsaved changes could not be kept"), error->message);
    }
  g_settings_sync ();
  g_async_queue_push (replies, application);
  return G_SOURCE_REMOVE;
}

void
decant_application_keep_work (void)
{
  g_autoptr (GAsyncQueue) replies = g_async_queue_new ();

  g_idle_add_full (G_PRIORITY_HIGH, keep_windows, g_async_queue_ref (replies),
                   (GDestroyNotify) g_async_queue_unref);
  g_async_queue_timeout_pop (replies, LONGEST_KEEPING);
}

/* Each window may still ask about unsaved changes, and stay. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

static void
decant_application_startup (GApplication *application)
{
  decant_preload_before_startup ();
  G_APPLICATION_CLASS (decant_application_parent_class)->startup (application);
  decant_preload_after_startup ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), &(GActionEntry){ "quit", quit }, 1,
                                   application);
  decant_shortcuts_install (GTK_APPLICATION (application));
  decant_speech_install ();
  gtk_window_set_default_icon_name (DECANT_APP_ID);
}

static void
on_shutdown (GApplication *application)
{
  decant_work_drain ();
  g_settings_sync ();
}

static void
decant_application_class_init (DecantApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->startup = decant_application_startup;
  G_APPLICATION_CLASS (klass)->local_command_line = decant_application_local_command_line;
  decant_register_resource ();
}

static void
decant_application_init (DecantApplication *self)
{
  GApplication *application = G_APPLICATION (self);
  GOptionEntry entries[DECANT_N_SEARCH_KEYS + 1] = { 0 };

  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    entries[key] = decant_spec_option_entry (NULL, key, NULL);
  g_application_add_main_option_entries (application, entries);
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE, _ ("Print the version"),
                                 NULL);
  g_application_add_main_option (application, G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, "",
                                 _ ("[FILE…]"));
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_local_options), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "command-line", G_CALLBACK (on_command_line), NULL);
  g_signal_connect (application, "shutdown", G_CALLBACK (on_shutdown), NULL);
}

GApplication *
decant_application_new (GApplicationFlags extra_flags)
{
  return g_object_new (DECANT_TYPE_APPLICATION, "application-id", DECANT_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | extra_flags, NULL);
}
