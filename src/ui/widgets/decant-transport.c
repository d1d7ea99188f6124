#include "decant-transport.h"

#include <glib/gi18n.h>

#include "decant-widgets.h"

static const struct
{
  const char *label;
  guint interval;
} speeds[] = { { "1×", 1100 }, { "2×", 550 }, { "5×", 220 }, { "25×", 44 }, { "½×", 2200 } };

struct _DecantTransport
{
  GtkBox parent_instance;
  GtkWidget *first;
  GtkWidget *previous;
  GtkWidget *play;
  GtkWidget *next;
  GtkWidget *last;
  GtkButton *speed;
  const char *play_name;
  guint speed_index;
  guint timer;
  gboolean is_at_end;
};

G_DEFINE_FINAL_TYPE (DecantTransport, decant_transport, GTK_TYPE_BOX)

static gboolean
step (DecantTransport *self, DecantStride stride)
{
  gboolean has_moved = FALSE;

  g_signal_emit_by_name (self, "step", stride, &has_moved);
  return has_moved;
}

static gboolean
on_tick (gpointer data)
{
  DecantTransport *self = data;

  if (!gtk_widget_get_mapped (data) || !step (self, DECANT_STRIDE_FORWARD) || self->is_at_end)
    decant_transport_pause (self);
  return G_SOURCE_CONTINUE;
}

static void
set_playing (DecantTransport *self, gboolean is_playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_playing)
    self->timer =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, decant_transport_interval (self), on_tick, self, NULL);
  gtk_button_set_icon_name (GTK_BUTTON (self->play),
                            is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  decant_name_control (self->play, is_playing ? _ ("Pause") : self->play_name);
}

void
decant_transport_pause (DecantTransport *self)
{
  if (self->timer != 0)
    set_playing (self, FALSE);
}

static void
on_clicked (DecantTransport *self, GtkWidget *button)
{
  GtkWidget *buttons[] = { self->first, self->previous, self->next, self->last };
  gboolean plays = button == self->play && self->timer == 0;

  set_playing (self, plays);
  if (plays)
    gtk_widget_set_visible (GTK_WIDGET (self->speed), TRUE);
  if (plays && self->is_at_end)
    step (self, DECANT_STRIDE_REWIND);
  else if (plays)
    on_tick (self);
  for (guint stride = 0; stride < G_N_ELEMENTS (buttons); stride++)
    if (button == buttons[stride])
      step (self, stride);
}

static void
on_speed (DecantTransport *self)
{
  self->speed_index = (self->speed_index + 1) % G_N_ELEMENTS (speeds);
  gtk_button_set_label (self->speed, speeds[self->speed_index].label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  speeds[self->speed_index].label, -1);
  if (self->timer != 0)
    set_playing (self, TRUE);
}

void
decant_transport_set_names (DecantTransport *self, const char *const names[6])
{
  gpointer buttons[] = { self->first, self->previous, self->next, self->last, self->play, self->speed };

  self->play_name = names[4];
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    decant_name_control (buttons[i], names[i]);
}

void
decant_transport_put_speed_first (DecantTransport *self)
{
  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->speed), NULL);
}

void
decant_transport_set_icons (DecantTransport *self, const char *const icons[4])
{
  GtkWidget *buttons[] = { self->first, self->previous, self->next, self->last };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_button_set_icon_name (GTK_BUTTON (buttons[i]), icons[i]);
}

void
decant_transport_set_ends (DecantTransport *self, gboolean is_at_start, gboolean is_at_end)
{
  GtkWidget *buttons[] = { self->first, self->previous, self->next, self->last };

  self->is_at_end = is_at_end;
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      gboolean is_sensitive = i < DECANT_STRIDE_FORWARD ? !is_at_start : !is_at_end;

      /* An insensitive button would drop the keyboard focus altogether. */
      if (!is_sensitive && gtk_widget_is_focus (buttons[i]))
        gtk_widget_grab_focus (self->play);
      gtk_widget_set_sensitive (buttons[i], is_sensitive);
    }
}

guint
decant_transport_interval (DecantTransport *self)
{
  return speeds[self->speed_index].interval;
}

static void
decant_transport_dispose (GObject *object)
{
  g_clear_handle_id (&DECANT_TRANSPORT (object)->timer, g_source_remove);
  G_OBJECT_CLASS (decant_transport_parent_class)->dispose (object);
}

static void
decant_transport_class_init (DecantTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_transport_dispose;
  g_signal_new ("step", DECANT_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_BOOLEAN, 1,
                G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("widgets/decant-transport.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantTransport, first);
  gtk_widget_class_bind_template_child (widget_class, DecantTransport, previous);
  gtk_widget_class_bind_template_child (widget_class, DecantTransport, play);
  gtk_widget_class_bind_template_child (widget_class, DecantTransport, next);
  gtk_widget_class_bind_template_child (widget_class, DecantTransport, last);
  gtk_widget_class_bind_template_child (widget_class, DecantTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_speed);
}

static void
decant_transport_init (DecantTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->speed_index = G_N_ELEMENTS (speeds) - 1;
  on_speed (self);
}
