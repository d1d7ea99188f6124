#include "decant-widgets.h"

#include <glib/gi18n.h>

DecantPalette
decant_current_palette (void)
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

void
decant_name_drop_down (GtkDropDown *drop_down, const char *name)
{
  gpointer parts[] = { drop_down, gtk_widget_get_first_child (GTK_WIDGET (drop_down)) };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      gtk_accessible_reset_relation (parts[i], GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      decant_set_accessible_name (parts[i], name);
    }
}

void
decant_set_css_class (gpointer widget, const char *name, gboolean is_set)
{
  (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

void
decant_label_take (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

void
decant_toast (gpointer widget, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  GtkWidget *content = gtk_widget_get_last_child (
      ADW_IS_WINDOW (gtk_widget_get_root (widget))
          ? adw_window_get_content (ADW_WINDOW (gtk_widget_get_root (widget)))
          : adw_application_window_get_content (ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget))));
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, 3);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (content), toast);
}

void
decant_alert (gpointer widget, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

char *
decant_menu_label (const char *text)
{
  GString *label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

typedef struct
{
  gpointer owner;
  DecantFileChosen chosen;
} Choice;

static void
on_response (GtkNativeDialog *chooser, int response, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser)) : NULL;

  if (file != NULL && choice->owner != NULL)
    choice->chosen (choice->owner, file);
  g_clear_weak_pointer (&choice->owner);
  g_free (choice);
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
decant_choose_file (gpointer owner, const char *title, const char *suggested_name, gboolean of_puzzles,
                    DecantFileChosen chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (owner)),
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  Choice *choice = g_new0 (Choice, 1);

  choice->chosen = chosen;
  g_set_weak_pointer (&choice->owner, owner);
  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  if (of_puzzles)
    {
      add_filter (GTK_FILE_CHOOSER (chooser), _ ("Jug puzzles"), "*.jugs");
      add_filter (GTK_FILE_CHOOSER (chooser), _ ("All files"), "*");
    }
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

cairo_t *
decant_snapshot_cairo (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (snapshot,
                                    &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                         (float) gtk_widget_get_height (widget)));
}

char *
decant_file_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}
