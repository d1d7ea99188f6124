#include "decant-answer.h"

#include <glib/gi18n.h>

#include "decant-amounts-words.h"
#include "decant-error.h"
#include "decant-jugs-view.h"
#include "decant-solutions-bar.h"
#include "decant-step-list.h"
#include "decant-transport.h"
#include "decant-widgets.h"
#include "decant-words.h"

struct _DecantAnswer
{
  GtkBox parent_instance;
  GtkLabel *verdict;
  GtkLabel *reason;
  GtkWidget *nearest_box;
  GtkLabel *nearest_heading;
  GtkBox *nearest;
  GtkLabel *effort;
  GtkLabel *puzzle;
  DecantJugsView *jugs;
  GtkWidget *steps_box;
  DecantTransport *transport;
  DecantSolutionsBar *solutions;
  GtkWidget *way_box;
  GtkLabel *way;
  GtkWidget *back;
  DecantRowList *steps;

  DecantSession *session;
  const DecantCurrent *current;
  DecantStepList listed;
};

G_DEFINE_FINAL_TYPE (DecantAnswer, decant_answer, GTK_TYPE_BOX)

const char *
decant_status_heading (const DecantCurrent *current)
{
  if (current->status == DECANT_STATUS_INVALID)
    return _ ("Check the puzzle");
  return current->status == DECANT_STATUS_WAITING ? _ ("Ready to solve") : _ ("Searching…");
}

const char *
decant_status_explanation (const DecantCurrent *current)
{
  if (current->status == DECANT_STATUS_INVALID)
    return current->fault;
  return current->status == DECANT_STATUS_WAITING ? _ ("This is a large search. Press Solve to start it.")
                                                  : current->progress;
}

static void
on_selection_changed (DecantAnswer *self)
{
  const DecantCurrent *current = self->current;
  const DecantPath *path = decant_session_shown_path (self->session);
  gboolean is_past_tree = path != NULL && current->cursor > path->n_moves;

  if (current->status == DECANT_STATUS_TRYING)
    return;
  if (path != self->listed.path)
    decant_step_list_show (&self->listed, &current->puzzle, path);
  gtk_widget_set_visible (self->steps_box, current->solution != NULL || current->selected != DECANT_NO_NODE);
  if (current->way == NULL && gtk_widget_get_focus_child (self->way_box) != NULL)
    gtk_widget_child_focus (self->steps_box, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (self->way_box, current->way != NULL || is_past_tree);
  gtk_widget_set_visible (self->back, current->solution != NULL && !is_past_tree);
  if (is_past_tree)
    decant_label_take (self->way, g_strdup_printf (_ ("The drawn tree ends at step %'u."), path->n_moves));
  if (current->way != NULL)
    decant_label_take (self->way,
                       g_strdup_printf (_ ("To node %u"), current->way->nodes[current->way->n_moves] + 1));
  if (path != NULL)
    {
      DecantState state = decant_path_state (path, current->cursor);

      decant_row_list_select (self->steps, current->cursor);
      decant_transport_set_ends (self->transport, current->cursor == 0, current->cursor == path->n_steps);
      decant_jugs_view_set_state (self->jugs, &state, decant_transport_interval (self->transport) * 2 / 3);
    }
}

static void
offer_nearest (DecantAnswer *self)
{
  const DecantNearest *nearest = &self->current->nearest;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->nearest)) != NULL)
    gtk_box_remove (self->nearest, gtk_widget_get_first_child (GTK_WIDGET (self->nearest)));
  gtk_widget_set_visible (self->nearest_box, decant_narrate_nearest (nearest) != NULL);
  decant_label_take (self->nearest_heading, g_strdup (decant_narrate_nearest (nearest)));
  for (guint i = 0; i < nearest->count; i++)
    {
      g_autofree char *goal = decant_goal_to_text (&self->current->puzzle, &nearest->goals[i]);
      g_autofree char *words = decant_words_goal (&self->current->puzzle, &nearest->goals[i]);
      GtkWidget *button = gtk_button_new_with_label (goal);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_END);
      gtk_widget_set_tooltip_text (button, words);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", goal);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.set-goal");
      gtk_box_append (self->nearest, button);
    }
}

static void
on_progress (DecantAnswer *self)
{
  const DecantCurrent *current = self->current;
  GString *reason = g_string_new (NULL);

  if (current->tree != NULL)
    {
      decant_words_append (reason, decant_words_reason (current->tree, current->solution));

      if (decant_tree_result (current->tree)->outcome == DECANT_SOLVED && current->solution == NULL)
        decant_words_append (reason, decant_describe_memory_limit (_ ("Listing the steps")));
    }
  else if (decant_status_explanation (current) != NULL)
    g_string_assign (reason, decant_status_explanation (current));
  decant_label_take (self->verdict, current->tree != NULL ? decant_words_verdict (current->tree)
                                                          : g_strdup (decant_status_heading (current)));
  decant_label_take (self->reason, g_string_free (reason, FALSE));

  /* The rows are kept through a brief search, as making them is slow, but they are not current. */
  gtk_widget_set_opacity (self->steps_box, current->tree != NULL);
  gtk_widget_set_sensitive (self->steps_box, current->tree != NULL);
}

/* What was searched and how far, in a few lines. The tooltip has all the rules. */
static void
show_details (DecantAnswer *self)
{
  const DecantCurrent *current = self->current;
  gboolean is_valid = current->status != DECANT_STATUS_INVALID;
  g_autofree char *rules = is_valid ? decant_words_puzzle (&current->puzzle) : NULL;
  g_autofree char *estimate = current->tree != NULL ? decant_words_estimate (current->tree) : NULL;

  decant_label_take (self->effort, current->tree != NULL ? decant_words_effort (current->tree) : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->effort), estimate);
  decant_label_take (self->puzzle, is_valid ? decant_words_task (&current->puzzle) : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->puzzle), rules);
}

static void
on_changed (DecantAnswer *self)
{
  const DecantCurrent *current = self->current;
  gboolean is_valid = current->status != DECANT_STATUS_INVALID;

  decant_transport_pause (self->transport);
  on_progress (self);
  offer_nearest (self);
  show_details (self);
  gtk_widget_set_visible (GTK_WIDGET (self->jugs), is_valid);
  if (is_valid)
    decant_jugs_view_set_puzzle (self->jugs, &current->puzzle);
}

static gboolean
on_step (DecantAnswer *self, DecantStride stride)
{
  guint32 before = self->current->cursor;
  guint32 targets[] = { 0, before - (before > 0), before + 1, G_MAXUINT32, 0 };

  decant_session_set_cursor (self->session, targets[stride]);
  return self->current->cursor != before;
}

static void
on_step_chosen (DecantAnswer *self, guint moves)
{
  decant_session_set_cursor (self->session, moves);
}

void
decant_answer_follow (DecantAnswer *self, DecantSession *session)
{
  self->session = session;
  self->current = decant_session_current (session);
  decant_solutions_bar_follow (self->solutions, session);
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "progress", on_progress, self);
  decant_follow (session, "solutions-changed", on_progress, self);
  decant_follow (session, "solutions-changed", offer_nearest, self);
  decant_follow (session, "selection-changed", on_selection_changed, self);
}

static void
decant_answer_finalize (GObject *object)
{
  g_clear_pointer (&DECANT_ANSWER (object)->listed.path, decant_path_unref);
  G_OBJECT_CLASS (decant_answer_parent_class)->finalize (object);
}

static void
decant_answer_class_init (DecantAnswerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = decant_answer_finalize;
  g_type_ensure (DECANT_TYPE_JUGS_VIEW);
  g_type_ensure (DECANT_TYPE_TRANSPORT);
  g_type_ensure (DECANT_TYPE_SOLUTIONS_BAR);
  g_type_ensure (DECANT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("answer/decant-answer.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, verdict);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, reason);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, nearest_box);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, nearest_heading);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, nearest);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, effort);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, puzzle);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, jugs);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, steps_box);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, transport);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, solutions);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, way_box);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, way);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, back);
  gtk_widget_class_bind_template_child (widget_class, DecantAnswer, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_step_chosen);
}

static void
decant_answer_init (DecantAnswer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_step_list_setup (&self->listed, self->steps);
  decant_transport_put_speed_first (self->transport);
  decant_transport_set_names (
      self->transport, (const char *[]){ _ ("First step"), _ ("Previous step"), _ ("Next step"),
                                         _ ("Last step"), _ ("Play the steps"), _ ("Speed of the steps") });
}
