#include "decant-compare-page.h"

#include <glib/gi18n.h>

#include "decant-chart-view.h"
#include "decant-compare-export.h"
#include "decant-comparison-table.h"
#include "decant-comparison-words.h"
#include "decant-tree-pair.h"
#include "decant-widgets.h"
#include "decant-work.h"

struct _DecantComparePage
{
  AdwBin parent_instance;
  GtkWidget *content;
  GtkSpinner *spinner;
  GtkWidget *stop;
  GtkToggleButton *loop;
  GtkLabel *explanation;
  DecantTreePair *trees;
  GtkGrid *table;
  GtkLabel *footnote;
  GtkWidget *orders_box;
  GtkLabel *orders_title;
  DecantChartView *orders;

  const DecantCurrent *current;
  DecantComparison *comparison;
  DecantWork *work;
  DecantCompareExport *export;
};

G_DEFINE_FINAL_TYPE (DecantComparePage, decant_compare_page, ADW_TYPE_BIN)

static DecantTree *
finished_tree (const DecantTrial *trial)
{
  return trial->is_done ? trial->tree : NULL;
}

static void
update_trees (DecantComparePage *self)
{
  const DecantComparison *comparison = self->comparison;
  DecantTree *loop = comparison != NULL ? finished_tree (&comparison->forgetful) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->loop), loop != NULL);
  if (comparison == NULL)
    decant_tree_pair_show (self->trees, NULL, NULL);
  else
    decant_tree_pair_show (self->trees, finished_tree (decant_comparison_trial (comparison, DECANT_BFS)),
                           loop != NULL && gtk_toggle_button_get_active (self->loop)
                               ? loop
                               : finished_tree (decant_comparison_trial (comparison, DECANT_DFS)));
}

static void
update_table (DecantComparePage *self)
{
  for (guint column = 0; column < DECANT_N_TRIAL_COLUMNS; column++)
    for (guint row = 0; row <= decant_n_algorithms; row++)
      {
        char *text = NULL;

        if (decant_comparison_has_column (self->comparison, column))
          text = row == 0 ? decant_trial_heading (column)
                          : decant_trial_cell (self->comparison, row - 1, column);
        decant_label_take (GTK_LABEL (gtk_grid_get_child_at (self->table, (int) column, (int) row)), text);
      }
  decant_label_take (self->footnote, decant_comparison_footnote (self->comparison));
}

static void
update_orders (DecantComparePage *self)
{
  const DecantOrderTrials *orders = &self->comparison->orders;
  const DecantTrial *breadth = decant_comparison_trial (self->comparison, DECANT_BFS);
  gboolean is_shown =
      orders->is_done && orders->count > 1 && breadth->is_done && breadth->result.outcome == DECANT_SOLVED;
  const char *format = _ ("Length of the depth-first solution, in all %'u orders of the moves");
  DecantChart chart;

  gtk_widget_set_visible (self->orders_box, is_shown);
  if (!is_shown)
    return;

  decant_chart_init (&chart, breadth->result.moves, orders->moves[orders->count - 1]);
  for (guint i = 0; i < orders->count; i++)
    decant_chart_count (&chart, orders->moves[i], orders->moves[i] == breadth->result.moves);
  decant_chart_view_set (self->orders, &chart, _ ("Moves"), _ ("Orders"));
  if (orders->count < decant_order_trials_count_tried (orders))
    format = _ ("Length of the depth-first solution, in the %'u orders of the moves that gave one");
  else if (orders->is_sample)
    format = _ ("Length of the depth-first solution, in a sample of %'u orders of the moves");
  decant_label_take (self->orders_title, g_strdup_printf (format, orders->count));
  decant_set_accessible_name (self->orders, gtk_label_get_label (self->orders_title));
}

static void
update (gpointer owner, DecantJob *job)
{
  DecantComparePage *self = owner;

  update_table (self);
  update_trees (self);
  decant_label_take (self->explanation, decant_narrate_comparison (self->comparison));
  update_orders (self);
  gtk_spinner_set_spinning (self->spinner, job != NULL);
  gtk_widget_set_visible (self->stop, job != NULL);
}

static gpointer
run_comparison (gpointer comparison, DecantJob *job, GError **error)
{
  decant_comparison_run (comparison, job);
  return NULL;
}

static void
on_compared (gpointer owner, gpointer result, const GError *error)
{
  update (owner, NULL);
}

static void
ensure_comparison (DecantComparePage *self)
{
  static const DecantWorkKind kind = { run_comparison, on_compared, (GDestroyNotify) decant_comparison_unref,
                                       NULL, update };

  if (self->comparison != NULL || self->current->tree == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->comparison =
      decant_comparison_new (&self->current->puzzle, decant_tree_options (self->current->tree));
  update (self, NULL);
  decant_work_start (&self->work, &kind, decant_comparison_ref (self->comparison), self);
}

static void
forget_comparison (DecantComparePage *self)
{
  decant_work_abandon (&self->work);
  g_clear_pointer (&self->comparison, decant_comparison_unref);
}

static void
on_changed (DecantComparePage *self)
{
  forget_comparison (self);
  gtk_toggle_button_set_active (self->loop, FALSE);
  update_trees (self);
  ensure_comparison (self);
}

static void
on_stop (DecantComparePage *self)
{
  decant_work_stop (self->work);
}

GtkWidget *
decant_compare_page_new (DecantSession *session)
{
  DecantComparePage *self = g_object_new (DECANT_TYPE_COMPARE_PAGE, NULL);

  self->current = decant_session_current (session);
  decant_follow (session, "changed", on_changed, self);
  g_signal_connect_after (self, "map", G_CALLBACK (ensure_comparison), NULL);
  return GTK_WIDGET (self);
}

void
decant_compare_page_export (DecantComparePage *self, const char *title)
{
  if (self->comparison == NULL || self->work != NULL)
    decant_toast (self, _ ("The comparison is not finished"));
  else
    decant_compare_export_ask (self->export, self->content, self->comparison, title);
}

static void
decant_compare_page_dispose (GObject *object)
{
  forget_comparison (DECANT_COMPARE_PAGE (object));
  g_clear_object (&DECANT_COMPARE_PAGE (object)->export);
  G_OBJECT_CLASS (decant_compare_page_parent_class)->dispose (object);
}

static void
decant_compare_page_class_init (DecantComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_compare_page_dispose;
  g_type_ensure (DECANT_TYPE_TREE_PAIR);
  g_type_ensure (DECANT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("pages/decant-compare-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, spinner);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, stop);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, explanation);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, table);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, content);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, loop);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, trees);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, footnote);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, orders_box);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, orders_title);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, orders);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, update_trees);
}

static void
decant_compare_page_init (DecantComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->export = g_object_new (DECANT_TYPE_COMPARE_EXPORT, NULL);
  for (int row = 0; row <= (int) decant_n_algorithms; row++)
    for (int column = 0; column < DECANT_N_TRIAL_COLUMNS; column++)
      {
        GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0F : 1.0F, "hexpand", TRUE,
                                        "justify", GTK_JUSTIFY_RIGHT, "valign", GTK_ALIGN_END, NULL);

        gtk_widget_add_css_class (cell, row == 0 ? "caption-heading" : "numeric");
        gtk_grid_attach (self->table, cell, column, row, 1, 1);
      }
}
