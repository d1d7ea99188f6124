#include "decant-amounts-page.h"

#include <glib/gi18n.h>

#include "decant-amounts-cache.h"
#include "decant-chart-view.h"
#include "decant-goal-kinds.h"
#include "decant-print.h"
#include "decant-row-list.h"
#include "decant-widgets.h"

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

  const DecantCurrent *current;
  DecantAmountsCache *cache;
  const DecantAmountsAnalysis *analysis;
};

G_DEFINE_FINAL_TYPE (DecantAmountsPage, decant_amounts_page, GTK_TYPE_BOX)

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  const DecantAmounts *amounts = DECANT_AMOUNTS_PAGE (owner)->analysis->amounts;

  row->is_on_path = amounts->amounts[index].moves == amounts->hardest.moves;
  row->cells[0] = g_strdup (
      DECANT_AMOUNT (&DECANT_AMOUNTS_PAGE (owner)->current->puzzle, amounts->amounts[index].amount));
  row->cells[1] = g_strdup_printf ("%u", amounts->amounts[index].moves);
  row->cells[2] = row->is_on_path ? g_strdup (_ ("hardest")) : NULL;
}

static void
show_analysis (DecantAmountsPage *self)
{
  const DecantAmountsAnalysis *analysis = decant_amounts_cache_analysis (self->cache);
  const char *progress = decant_amounts_cache_progress (self->cache);
  const DecantColumn columns[] = { { _ ("Amount"), "1000000000", .is_number = TRUE },
                                   { _ ("Fewest moves"), "100000000", .is_number = TRUE },
                                   { "", _ ("hardest") } };

  self->analysis = analysis;
  decant_row_list_reset (self->list, analysis != NULL ? analysis->amounts->count : 0, columns,
                         G_N_ELEMENTS (columns));
  decant_label_take (self->summary, g_strdup (analysis != NULL ? analysis->summary : progress));
  gtk_widget_set_visible (self->charts, analysis != NULL);
  gtk_widget_set_sensitive (self->hardest, analysis != NULL && analysis->amounts->count > 0);
  gtk_widget_set_visible (self->stop, progress != NULL);
  gtk_spinner_set_spinning (self->spinner, progress != NULL);
  if (analysis == NULL)
    return;
  decant_chart_view_set (self->amounts, &analysis->by_amount, _ ("Amount"), _ ("Fewest moves"));
  decant_chart_view_set (self->depths, &analysis->by_depth, _ ("Depth"), _ ("States"));
}

static void
list_jugs (DecantAmountsPage *self)
{
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->jug));
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (names)) - 1;
  guint chosen = gtk_drop_down_get_selected (self->jug);

  g_signal_handlers_block_matched (self->jug, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_string_list_splice (names, 1, n_listed, NULL);
  for (guint jug = 0; jug < self->current->puzzle.n_jugs; jug++)
    gtk_string_list_append (names, DECANT_JUG_TITLE (&self->current->puzzle, jug));
  gtk_drop_down_set_selected (self->jug, chosen <= self->current->puzzle.n_jugs ? chosen : 0);
  g_signal_handlers_unblock_matched (self->jug, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static void
update (DecantAmountsPage *self)
{
  decant_amounts_cache_update (self->cache, gtk_drop_down_get_selected (self->jug) - 1,
                               gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
pick_amount (DecantAmountsPage *self, guint amount)
{
  DecantGoal goal = decant_goal_of_amount (self->current->puzzle.n_jugs, self->analysis->jug, amount);
  g_autofree char *text = decant_goal_to_text (&self->current->puzzle, &goal);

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
  decant_amounts_cache_stop (self->cache);
}

GtkWidget *
decant_amounts_page_new (DecantSession *session)
{
  DecantAmountsPage *self = g_object_new (DECANT_TYPE_AMOUNTS_PAGE, NULL);

  self->current = decant_session_current (session);
  self->cache = decant_amounts_cache_new (session);
  decant_drop_down_append (self->jug, _ ("Any jug"));
  decant_follow (self->cache, "changed", show_analysis, self);
  decant_row_list_setup (self->list, _ ("Amounts"), DECANT_LIST_BUTTONS, fill_row, self);
  decant_follow (session, "changed", list_jugs, self);
  decant_follow (session, "changed", update, self);
  list_jugs (self);
  decant_follow (self->jug, "notify::selected", update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}

static void
decant_amounts_page_dispose (GObject *object)
{
  DecantAmountsPage *self = DECANT_AMOUNTS_PAGE (object);

  G_OBJECT_CLASS (decant_amounts_page_parent_class)->dispose (object);
  g_clear_object (&self->cache);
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
