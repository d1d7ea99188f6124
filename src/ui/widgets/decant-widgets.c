#include "decant-widgets.h"

DecantPalette
decant_system_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return decant_palette_get (adw_style_manager_get_dark (style), adw_style_manager_get_high_contrast (style));
}

void
decant_redraw_on_style_change (GtkWidget *widget)
{
  decant_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

void
decant_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
decant_name_control (gpointer widget, const char *name)
{
  decant_set_accessible_name (widget, name);
  gtk_widget_set_tooltip_text (widget, name);
}

static void
describe_choice (GtkDropDown *drop_down)
{
  GtkStringObject *choice = gtk_drop_down_get_selected_item (drop_down);
  gpointer parts[] = { drop_down, gtk_widget_get_first_child (GTK_WIDGET (drop_down)) };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_accessible_update_property (parts[i], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    choice != NULL ? gtk_string_object_get_string (choice) : "", -1);
}

void
decant_name_drop_down (GtkDropDown *drop_down, const char *name)
{
  gpointer parts[] = { drop_down, gtk_widget_get_first_child (GTK_WIDGET (drop_down)) };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      gtk_accessible_reset_relation (parts[i], GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      decant_set_accessible_name (parts[i], name);
    }
  g_signal_connect (drop_down, "notify::selected-item", G_CALLBACK (describe_choice), NULL);
  describe_choice (drop_down);
}

void
decant_set_css_class (gpointer widget, const char *name, gboolean is_set)
{
  (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

void
decant_mark_invalid (gpointer field, gboolean is_invalid)
{
  decant_set_css_class (field, "error", is_invalid);
  gtk_accessible_update_state (field, GTK_ACCESSIBLE_STATE_INVALID,
                               is_invalid ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

void
decant_label_take (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

char *
decant_menu_label (const char *text)
{
  GString *label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

cairo_t *
decant_snapshot_cairo (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (snapshot,
                                    &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                         (float) gtk_widget_get_height (widget)));
}

void
decant_drop_down_append (GtkDropDown *drop_down, const char *label)
{
  g_autoptr (GtkStringList) first =
      gtk_drop_down_get_model (drop_down) == NULL ? gtk_string_list_new (NULL) : NULL;

  if (first != NULL)
    gtk_drop_down_set_model (drop_down, G_LIST_MODEL (first));
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (drop_down)), label);
}

gpointer
decant_add_controller (gpointer widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
decant_add_shortcut (gpointer widget, GtkShortcutScope scope, const char *key, GtkShortcutFunc action,
                     gpointer data)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, scope);
  gtk_shortcut_controller_add_shortcut (keys,
                                        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key),
                                                          gtk_callback_action_new (action, data, NULL)));
  decant_add_controller (widget, keys);
}
