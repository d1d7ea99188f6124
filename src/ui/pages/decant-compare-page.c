#include "decant-compare-page.h"

#include <glib/gi18n.h>

#include "decant-chart-view.h"
#include "decant-comparison-words.h"
#include "decant-explorer-input.h"
#include "decant-widgets.h"
#include "decant-words.h"
#include "decant-work.h"

/* One of the two trees. */
typedef struct
{
  const DecantAlgorithm *algorithm;
  GtkLabel *title;
  DecantExplorer *explorer;
  DecantWork *work;
  DecantTree *tree; /* the comparison's, once it is there */
} Side;

struct _DecantComparePage
{
  AdwBin parent_instance;
  GtkSpinner *spinner;
  GtkWidget *stop;
  GtkLabel *explanation;
  GtkGrid *table;
  GtkLabel *breadth_title;
  DecantExplorer *breadth;
  GtkLabel *depth_title;
  DecantExplorer *depth;
  GtkWidget *orders_box;
  GtkLabel *orders_title;
  DecantChartView *orders;

  const DecantCurrent *current;
  DecantComparison *comparison;
  DecantWork *work;
  Side sides[2];
};

G_DEFINE_FINAL_TYPE (DecantComparePage, decant_compare_page, ADW_TYPE_BIN)

static gpointer
run_tracing (gpointer tree, DecantJob *job, GError **error)
{
  DecantNode goal = decant_tree_result (tree)->goal;

  return goal != DECANT_NO_NODE ? decant_path_new_to (tree, goal) : NULL;
}

static void
on_traced (gpointer owner, gpointer result, const GError *error)
{
  const Side *side = owner;
  g_autoptr (DecantPath) solution = result;

  decant_viewpoint_show (decant_explorer_viewpoint (side->explorer), side->tree,
                         decant_replay_end (side->tree), solution, DECANT_NO_NODE);
}

static void
update_side (Side *side, const DecantTrial *trial)
{
  static const DecantWorkKind kind = { run_tracing, on_traced, (GDestroyNotify) decant_tree_unref,
                                       (GDestroyNotify) decant_path_unref };
  g_autofree char *verdict = trial->is_done ? decant_words_verdict (trial->tree) : NULL;

  decant_label_take (side->title, g_strdup_printf (C_ ("heading", "%s: %s"), _ (side->algorithm->name),
                                                   verdict != NULL ? verdict : "…"));
  if (verdict != NULL && side->tree == NULL)
    decant_work_start (&side->work, &kind, decant_tree_ref (trial->tree), side);
  side->tree = verdict != NULL ? trial->tree : NULL;
}

static void
update_orders (DecantComparePage *self)
{
  const DecantOrderTrials *orders = &self->comparison->orders;
  const DecantTrial *breadth = decant_comparison_trial (self->comparison, DECANT_BFS);
  gboolean is_shown =
      orders->is_done && orders->count > 1 && breadth->is_done && breadth->result.outcome == DECANT_SOLVED;
  DecantChart chart;

  gtk_widget_set_visible (self->orders_box, is_shown);
  if (!is_shown)
    return;

  decant_chart_init (&chart, breadth->result.moves, orders->moves[orders->count - 1]);
  for (guint i = 0; i < orders->count; i++)
    decant_chart_count (&chart, orders->moves[i], orders->moves[i] == breadth->result.moves);
  decant_chart_view_set (self->orders, &chart, _ ("Moves"), _ ("Orders"));
  decant_label_take (
      self->orders_title,
      g_strdup_printf (orders->is_sample
                           ? _ ("Length of the depth-first solution, in a sample of %'u orders of the moves")
                           : _ ("Length of the depth-first solution, in all %'u orders of the moves"),
                       orders->count));
  decant_set_accessible_name (self->orders, gtk_label_get_label (self->orders_title));
}

static void
update (gpointer owner, DecantJob *job)
{
  DecantComparePage *self = owner;

  for (guint algorithm = 0; algorithm < decant_n_algorithms; algorithm++)
    for (guint column = 0; column < DECANT_N_TRIAL_COLUMNS; column++)
      decant_label_take (GTK_LABEL (gtk_grid_get_child_at (self->table, (int) column, (int) algorithm + 1)),
                         decant_trial_cell (self->comparison, algorithm, column));
  for (guint i = 0; i < G_N_ELEMENTS (self->sides); i++)
    update_side (&self->sides[i], decant_comparison_trial (self->comparison, self->sides[i].algorithm));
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
  for (guint i = 0; i < G_N_ELEMENTS (self->sides); i++)
    {
      decant_work_abandon (&self->sides[i].work);
      self->sides[i].tree = NULL;
    }
}

static void
on_changed (DecantComparePage *self)
{
  forget_comparison (self);
  for (guint i = 0; i < G_N_ELEMENTS (self->sides); i++)
    decant_viewpoint_show (decant_explorer_viewpoint (self->sides[i].explorer), NULL, DECANT_FIRST_MOMENT,
                           NULL, DECANT_NO_NODE);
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

static void
decant_compare_page_dispose (GObject *object)
{
  forget_comparison (DECANT_COMPARE_PAGE (object));
  G_OBJECT_CLASS (decant_compare_page_parent_class)->dispose (object);
}

static void
decant_compare_page_class_init (DecantComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_compare_page_dispose;
  g_type_ensure (DECANT_TYPE_EXPLORER);
  g_type_ensure (DECANT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("pages/decant-compare-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, spinner);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, stop);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, explanation);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, table);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, breadth_title);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, breadth);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, depth_title);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, depth);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, orders_box);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, orders_title);
  gtk_widget_class_bind_template_child (widget_class, DecantComparePage, orders);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
decant_compare_page_init (DecantComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sides[0] = (Side){ DECANT_BFS, self->breadth_title, self->breadth };
  self->sides[1] = (Side){ DECANT_DFS, self->depth_title, self->depth };
  for (guint i = 0; i < G_N_ELEMENTS (self->sides); i++)
    {
      decant_explorer_add_controllers (self->sides[i].explorer);
      decant_follow (self->sides[i].explorer, "node-chosen", decant_viewpoint_select,
                     decant_explorer_viewpoint (self->sides[i].explorer));
    }

  for (int row = 0; row <= (int) decant_n_algorithms; row++)
    for (int column = 0; column < DECANT_N_TRIAL_COLUMNS; column++)
      {
        g_autofree char *heading =
            g_strdelimit (g_strdup (row == 0 ? decant_trial_heading (column) : ""), " ", '\n');
        GtkWidget *cell =
            g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", column == 0 ? 0.0F : 1.0F, "hexpand",
                          TRUE, "justify", GTK_JUSTIFY_RIGHT, "valign", GTK_ALIGN_END, NULL);

        gtk_widget_add_css_class (cell, row == 0 ? "caption-heading" : "numeric");
        gtk_grid_attach (self->table, cell, column, row, 1, 1);
      }
}
