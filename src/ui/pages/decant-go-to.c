#include "decant-go-to.h"

#include "decant-spin.h"
#include "decant-widgets.h"

struct _DecantGoTo
{
  AdwBin parent_instance;
  GtkEditable *entry;
  DecantSession *session;
};

G_DEFINE_FINAL_TYPE (DecantGoTo, decant_go_to, ADW_TYPE_BIN)

static void
on_activate (DecantGoTo *self)
{
  g_autoptr (GError) error = NULL;

  decant_mark_invalid (self->entry,
                       !decant_session_go_to (self->session, gtk_editable_get_text (self->entry), &error));
  if (error != NULL)
    decant_toast (self, error->message);
  else
    g_signal_emit_by_name (self, "found");
}

static void
on_changed (DecantGoTo *self)
{
  decant_mark_invalid (self->entry, FALSE);
}

static gboolean
on_shortcut (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DECANT_GO_TO (widget)->entry));
}

void
decant_go_to_follow (DecantGoTo *self, DecantSession *session)
{
  self->session = session;
}

static void
decant_go_to_class_init (DecantGoToClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("found", DECANT_TYPE_GO_TO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-go-to.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantGoTo, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
decant_go_to_init (DecantGoTo *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (shortcuts),
                                        gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>f"),
                                                          gtk_callback_action_new (on_shortcut, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}
