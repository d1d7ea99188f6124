#include "decant-amounts-page.h"

#include <glib/gi18n.h>

#include "decant-chart-view.h"
#include "decant-narration.h"
#include "decant-row-list.h"
#include "decant-spec.h"
#include "decant-widgets.h"
#include "decant-words.h"
#include "decant-work.h"

typedef struct
{
  DecantTree *explored; /* NULL once the search that shared its memory is gone */
  guint jug;
  DecantAmounts *amounts;
  char *summary;
  DecantChart by_amount;
  DecantChart by_depth;
} Analysis;

struct _DecantAmountsPage
{
  GtkBox parent_instance;
  GtkDropDown *jug;
  GtkSpinner *spinner;
  GtkWidget *stop;
  GtkWidget *hardest;
  GtkLabel *summary;
  GtkWidget *charts;
  DecantChartView *amounts;
  DecantChartView *depths;
  DecantRowList *list;

  const DecantSight *sight;
  DecantSpec *subject; /* the puzzle analysed, without its goal */
  Analysis *analysis;
  DecantWork *work;
  gint64 began;
};

G_DEFINE_FINAL_TYPE (DecantAmountsPage, decant_amounts_page, GTK_TYPE_BOX)

typedef struct
{
  DecantTree *tree;
  guint jug;
  gboolean is_explored;
} Request;

static void
free_analysis (gpointer data)
{
  Analysis *analysis = data;

  g_clear_pointer (&analysis->explored, decant_tree_unref);
  decant_amounts_free (analysis->amounts);
  g_free (analysis->summary);
  g_free (analysis);
}

static gpointer
run_analysis (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;
  Analysis *analysis = g_new0 (Analysis, 1);
  DecantTree *explored = request->is_explored ? decant_tree_ref (request->tree)
                                              : decant_explore (request->tree, DECANT_MAX_STATES, job);
  DecantAmounts *amounts = decant_amounts_new (explored, request->jug);
  GString *summary = g_string_new (NULL);

  decant_words_append (summary, decant_narrate_amounts (amounts));
  decant_words_append (
      summary, decant_narrate_reach (decant_tree_count (explored), decant_tree_result (explored)->cut));
  *analysis = (Analysis){ explored, request->jug, amounts, g_string_free (summary, FALSE) };

  decant_chart_init (&analysis->by_amount, 0, amounts->highest);
  for (const DecantAmount *entry = amounts->amounts; entry < amounts->amounts + amounts->count; entry++)
    decant_chart_add (&analysis->by_amount, entry->amount, entry->moves,
                      entry->moves == amounts->hardest.moves);
  decant_chart_init (&analysis->by_depth, 0, decant_tree_result (explored)->depth);
  for (guint32 depth = 0; depth <= decant_tree_result (explored)->depth; depth++)
    decant_chart_add (&analysis->by_depth, depth, decant_tree_level_size (explored, depth), FALSE);
  return analysis;
}

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  const DecantAmounts *amounts = DECANT_AMOUNTS_PAGE (owner)->analysis->amounts;

  row->is_on_path = amounts->amounts[index].moves == amounts->hardest.moves;
  row->cells[0] = g_strdup_printf ("%u", amounts->amounts[index].amount);
  row->cells[1] = g_strdup_printf ("%u", amounts->amounts[index].moves);
  row->cells[2] = row->is_on_path ? g_strdup (_ ("hardest")) : NULL;
}

/* Takes @result, which may be NULL. */
static void
show_analysis (gpointer owner, gpointer result, const GError *error)
{
  DecantAmountsPage *self = owner;
  const Analysis *analysis = result;
  const DecantColumn columns[] = { { _ ("Amount"), "1000000000", .is_number = TRUE },
                                   { _ ("Fewest moves"), "100000000", .is_number = TRUE },
                                   { "", _ ("hardest") } };

  g_clear_pointer (&self->analysis, free_analysis);
  self->analysis = result;
  decant_row_list_reset (self->list, analysis != NULL ? analysis->amounts->count : 0, columns,
                         G_N_ELEMENTS (columns));
  decant_label_take (self->summary, g_strdup (analysis != NULL ? analysis->summary : ""));
  gtk_widget_set_visible (self->charts, analysis != NULL);
  gtk_widget_set_sensitive (self->hardest, analysis != NULL && analysis->amounts->count > 0);
  gtk_widget_set_visible (self->stop, FALSE);
  gtk_spinner_stop (self->spinner);
  if (analysis == NULL)
    return;
  decant_chart_view_set (self->amounts, &analysis->by_amount, _ ("Amount"), _ ("Fewest moves"));
  decant_chart_view_set (self->depths, &analysis->by_depth, _ ("Depth"), _ ("States"));
}

static void
on_progress (gpointer owner, DecantJob *job)
{
  DecantAmountsPage *self = owner;

  decant_label_take (self->summary, decant_narrate_progress (job, g_get_monotonic_time () - self->began));
  gtk_widget_set_visible (self->stop, TRUE);
  gtk_spinner_start (self->spinner);
}

static void
free_request (gpointer request)
{
  decant_tree_unref (((Request *) request)->tree);
  g_free (request);
}

static gboolean
was_stopped (const Analysis *analysis)
{
  return analysis != NULL && analysis->amounts->cut == DECANT_CUT_STOPPED;
}

static void
analyse (DecantAmountsPage *self)
{
  static const DecantWorkKind kind = { run_analysis, show_analysis, free_request, free_analysis,
                                       on_progress };
  DecantTree *explored =
      self->analysis != NULL && !was_stopped (self->analysis) ? self->analysis->explored : NULL;
  Request request = { explored != NULL ? explored : self->sight->tree,
                      gtk_drop_down_get_selected (self->jug) - 1, explored != NULL };

  if (request.tree == NULL || self->subject == NULL)
    return;
  decant_tree_ref (request.tree);
  show_analysis (self, NULL, NULL);
  self->began = g_get_monotonic_time ();
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
}

static void
on_jug_changed (DecantAmountsPage *self)
{
  analyse (self);
}

static void
list_jugs (DecantAmountsPage *self)
{
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->jug));
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (names)) - 1;

  for (guint jug = n_listed; jug < self->sight->puzzle.n_jugs; jug++)
    gtk_string_list_take (names, g_strdup_printf (_ ("Jug %u"), jug + 1));
  for (; n_listed > self->sight->puzzle.n_jugs; n_listed--)
    gtk_string_list_remove (names, n_listed);
}

/* The amounts do not depend on the goal, so picking one keeps them. */
static void
update (DecantAmountsPage *self)
{
  DecantOptions limits = { .max_states = self->sight->options.max_states,
                           .max_memory = self->sight->options.max_memory };
  g_autoptr (DecantSpec) subject = self->sight->puzzle.n_jugs > 0
                                       ? decant_spec_new_for (&self->sight->puzzle, &limits)
                                       : decant_spec_new ();

  decant_spec_set (subject, DECANT_KEY_GOAL, NULL);
  if (self->analysis != NULL && self->sight->tree == NULL)
    g_clear_pointer (&self->analysis->explored, decant_tree_unref);
  if (self->subject != NULL && decant_spec_equal (subject, self->subject) && !was_stopped (self->analysis)
      && (self->work == NULL || self->sight->tree != NULL) && self->sight->status != DECANT_STATUS_INVALID)
    return;

  decant_work_abandon (&self->work);
  g_clear_pointer (&self->subject, decant_spec_free);
  show_analysis (self, NULL, NULL);
  if (self->sight->tree == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  list_jugs (self);
  self->subject = g_steal_pointer (&subject);
  analyse (self);
}

static void
pick_amount (DecantAmountsPage *self, guint amount)
{
  guint n_jugs = self->sight->puzzle.n_jugs;
  guint jug = self->analysis->jug;
  DecantGoal goal = jug == DECANT_NO_JUG ? decant_goal_of_amount (DECANT_GOAL_AMOUNT, n_jugs, amount, 1)
                                         : decant_goal_of_one_jug (n_jugs, jug, amount);
  g_autofree char *text = decant_goal_to_text (&goal);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.set-goal", "s", text);
}

static void
on_activated (DecantAmountsPage *self, guint index)
{
  pick_amount (self, self->analysis->amounts->amounts[index].amount);
}

static void
on_hardest (DecantAmountsPage *self)
{
  pick_amount (self, self->analysis->amounts->hardest.amount);
}

static void
on_stop (DecantAmountsPage *self)
{
  decant_work_stop (self->work);
}

GtkWidget *
decant_amounts_page_new (DecantSession *session)
{
  DecantAmountsPage *self = g_object_new (DECANT_TYPE_AMOUNTS_PAGE, NULL);
  g_autoptr (GtkStringList) jugs = gtk_string_list_new ((const char *[]){ _ ("Any jug"), NULL });

  self->sight = decant_session_sight (session);
  gtk_drop_down_set_model (self->jug, G_LIST_MODEL (jugs));
  decant_row_list_setup (self->list, _ ("Amounts"), DECANT_LIST_BUTTONS, fill_row, self);
  decant_follow (session, "changed", update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}

static void
decant_amounts_page_dispose (GObject *object)
{
  DecantAmountsPage *self = DECANT_AMOUNTS_PAGE (object);

  decant_work_abandon (&self->work);
  g_clear_pointer (&self->subject, decant_spec_free);
  G_OBJECT_CLASS (decant_amounts_page_parent_class)->dispose (object);
  g_clear_pointer (&self->analysis, free_analysis);
}

static void
decant_amounts_page_class_init (DecantAmountsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_amounts_page_dispose;
  g_type_ensure (DECANT_TYPE_CHART_VIEW);
  g_type_ensure (DECANT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("pages/decant-amounts-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, jug);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, stop);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, hardest);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, charts);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, amounts);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, depths);
  gtk_widget_class_bind_template_child (widget_class, DecantAmountsPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_jug_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_hardest);
  gtk_widget_class_bind_template_callback (widget_class, pick_amount);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
decant_amounts_page_init (DecantAmountsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_name_drop_down (self->jug, _ ("Jug to measure in"));
}
