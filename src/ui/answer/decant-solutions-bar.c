#include "decant-solutions-bar.h"

#include <glib/gi18n.h>

#include "decant-algorithms.h"
#include "decant-widgets.h"

/* Laying out a count of thousands of digits would stall the window. */
#define MAX_DIGITS 100

struct _DecantSolutionsBar
{
  GtkBox parent_instance;
  GtkButton *count;
  GtkWidget *previous;
  GtkLabel *label;
  GtkWidget *next;
  DecantSession *session;
};

G_DEFINE_FINAL_TYPE (DecantSolutionsBar, decant_solutions_bar, GTK_TYPE_BOX)

static char *
describe (const DecantCurrent *current, const char *count)
{
  g_autofree char *rounded =
      strlen (count) > MAX_DIGITS
          ? g_strdup_printf ("%c.%.6s… × 10^%u", count[0], count + 1, (guint) strlen (count) - 1)
          : NULL;

  if (g_str_equal (count, "1"))
    return g_strdup (_ ("The only shortest solution"));
  return g_strdup_printf (_ ("Shortest solution %'u of %s"), (guint) current->solution_number,
                          rounded != NULL ? rounded : count);
}

static void
update (DecantSolutionsBar *self)
{
  const DecantCurrent *current = decant_session_current (self->session);
  const char *count = current->solutions != NULL ? decant_solutions_count (current->solutions) : NULL;
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, current->solution_number);
  gboolean has_others = count != NULL && !g_str_equal (count, "1");
  gboolean is_large = current->tree != NULL && decant_tree_count (current->tree) > DECANT_INSTANT_STATES;

  gtk_widget_set_visible (GTK_WIDGET (self), current->solution != NULL
                                                 && decant_options_algorithm (&current->options) == DECANT_BFS
                                                 && current->way == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count == NULL && (is_large || !current->is_counting));
  gtk_button_set_label (self->count,
                        current->is_counting ? _ ("Stop Counting") : _ ("Count Shortest Solutions"));
  decant_label_take (self->label, count != NULL ? describe (current, count) : g_strdup (current->progress));
  gtk_widget_set_visible (self->previous, has_others);
  gtk_widget_set_visible (self->next, has_others);
  gtk_widget_set_sensitive (self->previous, current->solution_number > 1);
  gtk_widget_set_sensitive (self->next, has_others && !g_str_equal (number, count));
}

static void
on_count (DecantSolutionsBar *self)
{
  (decant_session_current (self->session)->is_counting ? decant_session_stop
                                                       : decant_session_count_solutions) (self->session);
}

static void
on_turn (DecantSolutionsBar *self, GtkWidget *button)
{
  decant_session_turn_solution (self->session, button == self->next);
}

void
decant_solutions_bar_follow (DecantSolutionsBar *self, DecantSession *session)
{
  self->session = session;
  decant_follow (session, "solutions-changed", update, self);
  decant_follow (session, "selection-changed", update, self);
}

static void
decant_solutions_bar_class_init (DecantSolutionsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("answer/decant-solutions-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantSolutionsBar, count);
  gtk_widget_class_bind_template_child (widget_class, DecantSolutionsBar, previous);
  gtk_widget_class_bind_template_child (widget_class, DecantSolutionsBar, label);
  gtk_widget_class_bind_template_child (widget_class, DecantSolutionsBar, next);
  gtk_widget_class_bind_template_callback (widget_class, on_count);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
}

static void
decant_solutions_bar_init (DecantSolutionsBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
