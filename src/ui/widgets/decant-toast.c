#include "decant-toast.h"

#include "decant-widgets.h"

#define SHOWN_MILLISECONDS 3000
#define TEXT_MARGIN 12

struct _DecantToast
{
  AdwBin parent_instance;
  GtkRevealer *revealer;
  GtkLabel *label;
  guint source;
};

G_DEFINE_FINAL_TYPE (DecantToast, decant_toast, ADW_TYPE_BIN)

void
decant_toast_dismiss (DecantToast *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}

static gboolean
on_expired (gpointer self)
{
  decant_toast_dismiss (self);
  return G_SOURCE_REMOVE;
}

void
decant_toast_show (DecantToast *self, const char *text)
{
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add (SHOWN_MILLISECONDS, on_expired, self);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
}

/* A screen reader would otherwise still find the text. */
static void
on_revealed (DecantToast *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->source != 0);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  DecantToast *self = DECANT_TOAST (widget);
  gboolean is_shown = self->source != 0;

  decant_toast_dismiss (self);
  return is_shown;
}

static void
decant_toast_dispose (GObject *object)
{
  g_clear_handle_id (&DECANT_TOAST (object)->source, g_source_remove);
  G_OBJECT_CLASS (decant_toast_parent_class)->dispose (object);
}

static void
decant_toast_class_init (DecantToastClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_toast_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
decant_toast_init (DecantToast *self)
{
  GtkWidget *pill = g_object_new (ADW_TYPE_BIN, "css-name", "toast", NULL);

  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "margin-start",
                              TEXT_MARGIN, "margin-end", TEXT_MARGIN, "margin-top", TEXT_MARGIN / 2,
                              "margin-bottom", TEXT_MARGIN / 2, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->label), "heading");
  adw_bin_set_child (ADW_BIN (pill), GTK_WIDGET (self->label));
  self->revealer = g_object_new (GTK_TYPE_REVEALER, "child", pill, "transition-type",
                                 GTK_REVEALER_TRANSITION_TYPE_CROSSFADE, NULL);
  g_signal_connect_swapped (self->revealer, "notify::child-revealed", G_CALLBACK (on_revealed), self);
  g_object_set (self, "child", self->revealer, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                "can-target", FALSE, "visible", FALSE, NULL);
  decant_add_shortcut (self, GTK_SHORTCUT_SCOPE_GLOBAL, "Escape", on_escape, NULL);
}
