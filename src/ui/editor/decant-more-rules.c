#include "decant-more-rules.h"

#include <glib/gi18n.h>

#include "decant-print.h"
#include "decant-spin.h"
#include "decant-widgets.h"

struct _DecantMoreRules
{
  GtkBox parent_instance;
  GtkEditable *forbidden;
  GtkLabel *forbidden_help;
  GtkEditable *costs;
  GtkLabel *fault;
  GtkWidget *cheapest;
};

G_DEFINE_FINAL_TYPE (DecantMoreRules, decant_more_rules, GTK_TYPE_BOX)

static void
on_changed (DecantMoreRules *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_cheapest (DecantMoreRules *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->costs));
  g_signal_emit_by_name (self, "find-cheapest");
}

GtkEditable *
decant_more_rules_field (DecantMoreRules *self, DecantKey key)
{
  return key == DECANT_KEY_FORBID ? self->forbidden : self->costs;
}

static char *
give_example (const DecantPuzzle *puzzle)
{
  DecantState pattern;
  g_autofree char *first = decant_state_to_text (puzzle, &puzzle->start, ',');
  g_autofree char *second = NULL;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    pattern.level[jug] = jug > 0 ? DECANT_WILDCARD : 0;
  second = decant_state_to_text (puzzle, &pattern, ',');
  return g_strdup_printf (_ ("Such as %s | %s where _ is any level."), first, second);
}

gboolean
decant_more_rules_read (DecantMoreRules *self, DecantPuzzle *puzzle, const DecantOptions *options,
                        GError **error)
{
  GError *fault = NULL;

  for (DecantKey key = DECANT_KEY_FORBID; key <= DECANT_KEY_COSTS; key++)
    {
      GtkEditable *field = decant_more_rules_field (self, key);

      decant_mark_invalid (field, !decant_key_table[key].parse (gtk_editable_get_text (field), puzzle, NULL,
                                                                fault == NULL ? &fault : NULL));
    }
  decant_label_take (self->forbidden_help, give_example (puzzle));
  decant_label_take (self->fault, fault != NULL ? g_strdup (fault->message) : NULL);
  gtk_widget_set_visible (self->cheapest,
                          puzzle->has_costs
                              && !(decant_options_algorithm (options)->ranking & DECANT_RANK_BY_WAY));
  if (fault != NULL)
    g_propagate_error (error, fault);
  return fault == NULL;
}

static void
decant_more_rules_class_init (DecantMoreRulesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", DECANT_TYPE_MORE_RULES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("find-cheapest", DECANT_TYPE_MORE_RULES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("editor/decant-more-rules.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantMoreRules, forbidden);
  gtk_widget_class_bind_template_child (widget_class, DecantMoreRules, forbidden_help);
  gtk_widget_class_bind_template_child (widget_class, DecantMoreRules, costs);
  gtk_widget_class_bind_template_child (widget_class, DecantMoreRules, fault);
  gtk_widget_class_bind_template_child (widget_class, DecantMoreRules, cheapest);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_cheapest);
}

static void
decant_more_rules_init (DecantMoreRules *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
