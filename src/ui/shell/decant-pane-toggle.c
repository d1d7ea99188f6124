#include "decant-pane-toggle.h"

#include "decant-widgets.h"

typedef struct
{
  GtkButton *button;
  AdwFlap *flap;
  const char *name;
} Toggle;

static gboolean
dress (GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
  const Toggle *toggle = data;

  if (adw_flap_get_folded (toggle->flap))
    gtk_button_set_label (toggle->button, toggle->name);
  else
    gtk_button_set_icon_name (toggle->button, adw_flap_get_flap_position (toggle->flap) == GTK_PACK_START
                                                  ? "sidebar-show-symbolic"
                                                  : "sidebar-show-right-symbolic");
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  decant_set_accessible_name (button, gtk_widget_get_tooltip_text (button));
  return G_SOURCE_REMOVE;
}

/* A pane folds during layout, when the header bar has had its turn. */
static void
on_folded (AdwFlap *flap, GParamSpec *property, Toggle *toggle)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (toggle->button), dress, toggle, NULL);
}

void
decant_pane_toggle_attach (GtkToggleButton *button, AdwFlap *flap, const char *name)
{
  Toggle *toggle = g_memdup2 (&(Toggle){ GTK_BUTTON (button), flap, name }, sizeof *toggle);

  g_object_set_data_full (G_OBJECT (flap), "decant-toggle", toggle, g_free);
  g_object_bind_property (flap, "reveal-flap", button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect (flap, "notify::folded", G_CALLBACK (on_folded), toggle);
}
