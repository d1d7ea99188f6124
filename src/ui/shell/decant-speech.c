#include "decant-speech.h"

#include "decant-widgets.h"

/* GTK labels such a button by its icon, which is read as "GtkImage". */
static void
unlabel_icon (GtkButton *button)
{
  if (gtk_button_get_icon_name (button) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* A page without a title is read as "GtkStackPage". */
static void
unname_page (GtkStackPage *page)
{
  if (gtk_stack_page_get_title (page) == NULL)
    decant_set_accessible_name (page, " ");
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_BUTTON (widget))
    unlabel_icon (GTK_BUTTON (widget));
  if (GTK_IS_STACK (parent))
    unname_page (gtk_stack_get_page (GTK_STACK (parent), widget));
  return TRUE;
}

void
decant_speech_install (void)
{
  /* The signal exists once its class does. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0, on_map, NULL,
                              NULL);
}
