#include "decant-puzzle-menus.h"

#include <glib/gi18n.h>

#include "decant-settings.h"
#include "decant-widgets.h"

static DecantWorksheet *
load_examples (void)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (DECANT_RESOURCE ("examples.jugs"), 0, NULL);

  return decant_worksheet_parse (g_bytes_get_data (bytes, NULL), NULL);
}

static void
show_example (GSimpleAction *action, GVariant *parameter, gpointer filing)
{
  g_autoptr (DecantWorksheet) examples = load_examples ();
  guint index = g_variant_get_uint32 (parameter);

  if (index < decant_worksheet_count (examples))
    decant_filing_start (filing, decant_worksheet_get (examples, index), FALSE);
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
create_main_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (DECANT_RESOURCE ("shell/decant-menu.ui"));
  g_auto (GStrv) uris = decant_settings_recent ();
  GMenu *menu = G_MENU (gtk_builder_get_object (builder, "recent"));

  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *name = decant_file_name (file);

      add_item (menu, name, "win.open-recent", g_variant_new_string (uris[i]));
    }
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.nothing");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "main")));
}

void
decant_add_examples_menu (GtkApplicationWindow *window, GtkMenuButton *button, DecantFiling *filing)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), &(GActionEntry){ "example", show_example, "u" }, 1,
                                   filing);
  gtk_menu_button_set_create_popup_func (button, create_examples_menu, NULL, NULL);
}

void
decant_add_main_menu (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, create_main_menu, NULL, NULL);
}
