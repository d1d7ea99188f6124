#include "decant-solutions-dialog.h"

#include <glib/gi18n.h>

#include "decant-all-solutions.h"
#include "decant-costs.h"
#include "decant-step-list.h"
#include "decant-widgets.h"
#include "decant-work.h"

struct _DecantSolutionsDialog
{
  AdwWindow parent_instance;
  GtkLabel *summary;
  DecantRowList *solutions;
  DecantRowList *steps;

  DecantPuzzle puzzle;
  DecantWork *work;
  DecantAllSolutions *all;
  DecantStepList listed;
};

G_DEFINE_FINAL_TYPE (DecantSolutionsDialog, decant_solutions_dialog, ADW_TYPE_WINDOW)

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  DecantSolutionsDialog *self = owner;
  const DecantPath *path = self->all->paths->pdata[index];

  row->cells[0] = g_strdup_printf ("%u", index + 1);
  row->cells[1] = g_strdup_printf ("%u", path->n_moves);
  row->cells[2] = g_strdup (self->puzzle.has_costs ? DECANT_COST (&self->puzzle, path->cost)
                                                   : DECANT_AMOUNT (&self->puzzle, path->moved));
}

static void
on_chosen (DecantSolutionsDialog *self, guint index)
{
  decant_step_list_show (&self->listed, &self->puzzle, self->all->paths->pdata[index]);
}

static gpointer
run_listing (gpointer tree, DecantJob *job, GError **error)
{
  return decant_all_solutions_new (tree, DECANT_USUAL_SOLUTIONS, job);
}

static void
on_listed (gpointer owner, gpointer result, const GError *error)
{
  DecantSolutionsDialog *self = owner;
  const DecantColumn columns[] = {
    { "#", G_STRINGIFY (DECANT_USUAL_SOLUTIONS), .is_number = TRUE, .is_lesser = TRUE },
    { _ ("Moves"), "1000000", .is_number = TRUE },
    { self->puzzle.has_costs ? _ ("Cost") : _ ("Liquid moved"), "10000000000", .is_number = TRUE },
  };

  self->all = result;
  decant_label_take (self->summary, decant_narrate_all_solutions (self->all));
  decant_row_list_reset (self->solutions, self->all->paths->len, columns, G_N_ELEMENTS (columns));
  gtk_widget_set_size_request (GTK_WIDGET (self->solutions),
                               decant_row_list_width_for (self->solutions, columns, G_N_ELEMENTS (columns)),
                               -1);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->steps)), self->all->paths->len > 0);
  if (self->all->paths->len == 0)
    return;
  decant_row_list_select (self->solutions, 0);
  on_chosen (self, 0);
}

GtkWindow *
decant_solutions_dialog_new (GtkWindow *parent, DecantTree *tree)
{
  static const DecantWorkKind kind = { run_listing, on_listed, (GDestroyNotify) decant_tree_unref,
                                       (GDestroyNotify) decant_all_solutions_free };
  DecantSolutionsDialog *self = g_object_new (DECANT_TYPE_SOLUTIONS_DIALOG, "transient-for", parent, NULL);

  self->puzzle = *decant_tree_puzzle (tree);
  gtk_label_set_label (self->summary, _ ("Searching…"));
  decant_work_start (&self->work, &kind, decant_tree_ref (tree), self);
  return GTK_WINDOW (self);
}

static void
decant_solutions_dialog_dispose (GObject *object)
{
  DecantSolutionsDialog *self = DECANT_SOLUTIONS_DIALOG (object);

  decant_work_abandon (&self->work);
  G_OBJECT_CLASS (decant_solutions_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->listed.path, decant_path_unref);
  g_clear_pointer (&self->all, decant_all_solutions_free);
}

static void
decant_solutions_dialog_class_init (DecantSolutionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_solutions_dialog_dispose;
  g_type_ensure (DECANT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("dialogs/decant-solutions-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantSolutionsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, DecantSolutionsDialog, solutions);
  gtk_widget_class_bind_template_child (widget_class, DecantSolutionsDialog, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
decant_solutions_dialog_init (DecantSolutionsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_row_list_setup (self->solutions, _ ("Solutions"), DECANT_LIST_PLAIN, fill_row, self);
  decant_step_list_setup (&self->listed, self->steps);
}
