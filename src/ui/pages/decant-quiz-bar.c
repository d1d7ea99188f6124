#include "decant-quiz-bar.h"

#include <glib/gi18n.h>

#include "decant-quiz.h"
#include "decant-spin.h"
#include "decant-widgets.h"

struct _DecantQuizBar
{
  GtkBox parent_instance;
  GtkToggleButton *button;
  GtkLabel *question;
  GtkLabel *remark;
  GtkWidget *answering;
  GtkEditable *guess;
  GtkWidget *again;

  DecantQuiz quiz;
};

G_DEFINE_FINAL_TYPE (DecantQuizBar, decant_quiz_bar, GTK_TYPE_BOX)

static void
update (DecantQuizBar *self)
{
  g_autofree char *question = decant_quiz_question (&self->quiz);
  g_autofree char *score = decant_quiz_score (&self->quiz);

  gtk_widget_set_visible (GTK_WIDGET (self), self->quiz.is_on);
  if (!self->quiz.is_on)
    return;
  gtk_label_set_label (self->question, question != NULL ? question
                                       : score != NULL  ? score
                                                        : _ ("No state is left to ask for."));
  decant_label_take (self->remark, NULL);
  decant_mark_invalid (self->guess, FALSE);
  gtk_widget_set_visible (self->answering, question != NULL);
  gtk_widget_set_visible (self->again, question == NULL && score != NULL);
}

static void
ask (DecantQuizBar *self)
{
  update (self);
  gtk_editable_set_text (self->guess, "");
  gtk_widget_grab_focus (gtk_widget_get_visible (self->answering) ? GTK_WIDGET (self->guess) : self->again);
}

static void
remark (DecantQuizBar *self, const char *text, gboolean is_right)
{
  decant_label_take (self->remark, g_strdup (text));
  decant_set_css_class (self->remark, "success", is_right);
  decant_set_css_class (self->remark, "error", !is_right);
  decant_mark_invalid (self->guess, !is_right);
}

static void
on_guess (DecantQuizBar *self)
{
  g_autoptr (GError) error = NULL;

  if (decant_quiz_guess (&self->quiz, gtk_editable_get_text (self->guess), &error))
    ask (self);
  remark (self, error != NULL ? error->message : _ ("Right!"), error == NULL);
  gtk_editable_select_region (self->guess, 0, -1);
}

static void
on_give_up (DecantQuizBar *self)
{
  decant_quiz_reveal (&self->quiz);
  ask (self);
}

static void
on_again (DecantQuizBar *self)
{
  decant_session_set_moment (self->quiz.session, DECANT_FIRST_MOMENT);
  decant_quiz_forget_score (&self->quiz);
  ask (self);
}

static void
on_toggled (DecantQuizBar *self)
{
  g_autofree char *score = decant_quiz_score (&self->quiz);

  decant_quiz_turn (&self->quiz, gtk_toggle_button_get_active (self->button));
  update (self);
  if (self->quiz.is_on)
    ask (self);
  else if (score != NULL && gtk_widget_get_visible (self->answering))
    decant_toast (self, score);
}

/* A quiz is about one search. */
static void
on_changed (DecantQuizBar *self)
{
  decant_quiz_forget_score (&self->quiz);
  gtk_toggle_button_set_active (self->button, FALSE);
}

gboolean
decant_quiz_bar_intercept (DecantQuizBar *self, DecantMoment moment)
{
  if (!decant_quiz_guards (&self->quiz, moment))
    return FALSE;
  ask (self);
  return TRUE;
}

GtkWidget *
decant_quiz_bar_button (DecantQuizBar *self)
{
  return GTK_WIDGET (self->button);
}

void
decant_quiz_bar_follow (DecantQuizBar *self, DecantSession *session)
{
  self->quiz.session = session;
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "moment-changed", update, self);
}

static void
decant_quiz_bar_class_init (DecantQuizBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-quiz-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantQuizBar, button);
  gtk_widget_class_bind_template_child (widget_class, DecantQuizBar, question);
  gtk_widget_class_bind_template_child (widget_class, DecantQuizBar, remark);
  gtk_widget_class_bind_template_child (widget_class, DecantQuizBar, answering);
  gtk_widget_class_bind_template_child (widget_class, DecantQuizBar, guess);
  gtk_widget_class_bind_template_child (widget_class, DecantQuizBar, again);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_guess);
  gtk_widget_class_bind_template_callback (widget_class, on_give_up);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
}

static void
decant_quiz_bar_init (DecantQuizBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
