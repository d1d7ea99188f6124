#include "decant-switcher.h"

#include "decant-widgets.h"

struct _DecantSwitcher
{
  AdwBin parent_instance;
  AdwSqueezer *squeezer;
  AdwViewSwitcher *wide;
  AdwViewSwitcher *narrow;

  AdwViewSwitcherBar *bar;
};

G_DEFINE_FINAL_TYPE (DecantSwitcher, decant_switcher, ADW_TYPE_BIN)

/* On a tick, as the squeezer chooses during layout, when no widgets may be added. */
static gboolean
fill_fallbacks (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DecantSwitcher *self = DECANT_SWITCHER (widget);

  adw_view_switcher_set_stack (self->narrow, adw_view_switcher_get_stack (self->wide));
  adw_view_switcher_bar_set_stack (self->bar, adw_view_switcher_get_stack (self->wide));
  return G_SOURCE_REMOVE;
}

static void
on_squeezed (DecantSwitcher *self)
{
  gpointer shown = adw_squeezer_get_visible_child (self->squeezer);

  if (shown != self->wide && adw_view_switcher_get_stack (self->narrow) == NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_fallbacks, NULL, NULL);
  adw_view_switcher_bar_set_reveal (self->bar, shown != self->wide && shown != self->narrow);
}

void
decant_switcher_follow (DecantSwitcher *self, AdwViewStack *pages, AdwViewSwitcherBar *bar)
{
  self->bar = bar;
  adw_view_switcher_set_stack (self->wide, pages);
  decant_follow (self->squeezer, "notify::visible-child", on_squeezed, self);
}

void
decant_switcher_set_enabled (DecantSwitcher *self, gboolean is_enabled)
{
  adw_squeezer_page_set_enabled (adw_squeezer_get_page (self->squeezer, GTK_WIDGET (self->wide)), is_enabled);
  adw_squeezer_page_set_enabled (adw_squeezer_get_page (self->squeezer, GTK_WIDGET (self->narrow)),
                                 is_enabled);
}

static void
decant_switcher_class_init (DecantSwitcherClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "viewswitchertitle");
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("shell/decant-switcher.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantSwitcher, squeezer);
  gtk_widget_class_bind_template_child (widget_class, DecantSwitcher, wide);
  gtk_widget_class_bind_template_child (widget_class, DecantSwitcher, narrow);
}

static void
decant_switcher_init (DecantSwitcher *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
