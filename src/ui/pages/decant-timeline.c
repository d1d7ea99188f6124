#include "decant-timeline.h"

#include <glib/gi18n.h>

#include "decant-lineup-view.h"
#include "decant-narration.h"
#include "decant-quiz-bar.h"
#include "decant-widgets.h"

struct _DecantTimeline
{
  GtkBox parent_instance;
  DecantTransport *transport;
  GtkRange *scale;
  GtkWidget *details;
  GtkLabel *sentence;
  DecantLineupView *lineup;
  DecantQuizBar *quiz;

  DecantSession *session;
  const DecantCurrent *current;
  gboolean is_updating;
  gboolean is_engaged; /* the details stay out of the way until the timeline is first used */
};

G_DEFINE_FINAL_TYPE (DecantTimeline, decant_timeline, GTK_TYPE_BOX)

static void
update (DecantTimeline *self)
{
  const DecantCurrent *current = self->current;

  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->transport)), current->tree != NULL);
  gtk_widget_set_visible (self->details, self->is_engaged);
  if (current->tree == NULL)
    return;

  self->is_updating = TRUE;
  gtk_range_set_range (self->scale, 0, decant_replay_last_position (current->tree));
  gtk_range_set_increments (self->scale, 1, MAX (1, decant_replay_last_position (current->tree) / 20));
  gtk_range_set_value (self->scale, decant_replay_position (current->tree, current->moment));
  self->is_updating = FALSE;
  decant_transport_set_ends (self->transport, current->moment.step == DECANT_STEP_BEGIN,
                             !decant_current_is_replaying (current));
  if (!self->is_engaged)
    return;
  decant_label_take (self->sentence, decant_narrate_moment (current->tree, current->moment));
}

static void
on_changed (DecantTimeline *self)
{
  decant_transport_pause (self->transport);
  self->is_engaged = FALSE;
  update (self);
}

static void
go (DecantTimeline *self, DecantMoment moment)
{
  self->is_engaged = TRUE;
  decant_session_set_moment (self->session, moment);
}

gboolean
decant_timeline_step (DecantTimeline *self, DecantStride stride)
{
  const DecantCurrent *current = self->current;
  gboolean forward = stride == DECANT_STRIDE_FORWARD || stride == DECANT_STRIDE_FAR_FORWARD;
  DecantMoment moment = stride == DECANT_STRIDE_REWIND ? DECANT_FIRST_MOMENT : current->moment;

  if (current->tree == NULL)
    return FALSE;
  if (stride != DECANT_STRIDE_REWIND
      && !(stride == DECANT_STRIDE_FORWARD || stride == DECANT_STRIDE_BACK
               ? decant_replay_step
               : decant_replay_step_node) (current->tree, &moment, forward))
    return FALSE;

  if (decant_quiz_bar_intercept (self->quiz, moment))
    return FALSE;
  go (self, moment);
  return TRUE;
}

static gboolean
on_step (DecantTimeline *self, DecantStride stride)
{
  return decant_timeline_step (self, stride);
}

static void
on_quiz_toggled (DecantTimeline *self, GtkToggleButton *button)
{
  self->is_engaged |= gtk_toggle_button_get_active (button);
  update (self);
}

static void
on_scrubbed (DecantTimeline *self)
{
  if (!self->is_updating && self->current->tree != NULL)
    go (self, decant_replay_seek (self->current->tree, (guint32) gtk_range_get_value (self->scale)));
}

void
decant_timeline_follow (DecantTimeline *self, DecantSession *session)
{
  self->session = session;
  decant_quiz_bar_follow (self->quiz, session);
  self->current = decant_session_current (session);
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "moment-changed", update, self);
  decant_lineup_view_follow (self->lineup, session);
}

static void
decant_timeline_class_init (DecantTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DECANT_TYPE_LINEUP_VIEW);
  g_type_ensure (DECANT_TYPE_TRANSPORT);
  g_type_ensure (DECANT_TYPE_QUIZ_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-timeline.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantTimeline, transport);
  gtk_widget_class_bind_template_child (widget_class, DecantTimeline, scale);

  gtk_widget_class_bind_template_child (widget_class, DecantTimeline, details);
  gtk_widget_class_bind_template_child (widget_class, DecantTimeline, sentence);
  gtk_widget_class_bind_template_child (widget_class, DecantTimeline, lineup);
  gtk_widget_class_bind_template_child (widget_class, DecantTimeline, quiz);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
}

static void
decant_timeline_init (DecantTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_transport_set_icons (
      self->transport, (const char *[]){ "decant-node-back-symbolic", "decant-move-back-symbolic",
                                         "decant-move-forward-symbolic", "decant-node-forward-symbolic" });
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->scale))),
                  decant_quiz_bar_button (self->quiz));
  decant_follow (decant_quiz_bar_button (self->quiz), "toggled", on_quiz_toggled, self);
  decant_transport_set_names (self->transport,
                              (const char *[]){ _ ("Back one node"), _ ("Back one move"),
                                                _ ("Forward one move"), _ ("Forward one node"),
                                                _ ("Replay the search"), _ ("Speed of the replay") });
}
