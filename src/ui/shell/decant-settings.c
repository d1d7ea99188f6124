#include "decant-settings.h"

#include "decant-config.h"
#include "decant-locale.h"

#define MAX_RECENT 8

/* The schema is looked for beside the program too, as its prefix may not be on XDG_DATA_DIRS. */
static GSettings *
get_settings (void)
{
  static GSettings *settings;
  g_autofree char *uninstalled = NULL;
  g_autoptr (GSettingsSchemaSource) own = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (settings != NULL)
    return settings;
  uninstalled = decant_find_uninstalled ("data");
  own = g_settings_schema_source_new_from_directory (uninstalled != NULL ? uninstalled : DECANT_SCHEMA_DIR,
                                                     g_settings_schema_source_get_default (), FALSE, NULL);
  schema = own != NULL ? g_settings_schema_source_lookup (own, DECANT_APP_ID, TRUE) : NULL;
  settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (DECANT_APP_ID);
  return settings;
}

void
decant_settings_restore_size (GtkWindow *window)
{
  int width = 0;
  int height = 0;

  g_settings_get (get_settings (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, width, height);
  if (g_settings_get_boolean (get_settings (), "window-maximized"))
    gtk_window_maximize (window);
}

DecantSpec *
decant_settings_last_puzzle (void)
{
  g_autofree char *text = g_settings_get_string (get_settings (), "last-puzzle");
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_parse (text, NULL);
  DecantSpec *spec =
      worksheet != NULL ? decant_spec_copy (decant_worksheet_get (worksheet, 0)) : decant_spec_new_poisson ();

  decant_spec_set (spec, DECANT_KEY_TITLE, NULL);
  decant_spec_set (spec, DECANT_KEY_DESCRIPTION, NULL);
  return spec;
}

void
decant_settings_remember (GtkWindow *window, DecantDocument *document)
{
  g_autofree char *text = decant_document_to_text (document);
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (get_settings (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (get_settings (), "window-maximized", gtk_window_is_maximized (window));
  g_settings_set_string (get_settings (), "last-puzzle", text);
}

GStrv
decant_settings_recent (void)
{
  return g_settings_get_strv (get_settings (), "recent-files");
}

void
decant_settings_add_recent (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = decant_settings_recent ();
  const char *uris[MAX_RECENT + 1] = { uri };

  for (guint i = 0, count = 1; old[i] != NULL && count < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[count++] = old[i];
  g_settings_set_strv (get_settings (), "recent-files", uris);
}
