#include "decant-search-options.h"

#include <glib/gi18n.h>

#include "decant-spin.h"
#include "decant-widgets.h"

struct _DecantSearchOptions
{
  GtkBox parent_instance;
  GtkDropDown *algorithm;
  GtkDropDown *goal_test;
  GtkDropDown *seen;
  GtkEditable *max_depth;
  GtkEditable *max_states;
  GtkEditable *max_memory;
  GtkLabel *fault;
  DecantGoalTest chosen_test; /* for breadth-first search; the others have no choice */
};

G_DEFINE_FINAL_TYPE (DecantSearchOptions, decant_search_options, GTK_TYPE_BOX)

static void
on_changed (DecantSearchOptions *self)
{
  g_signal_emit_by_name (self, "changed");
}

static const DecantAlgorithm *
chosen_algorithm (DecantSearchOptions *self)
{
  return &decant_algorithms[gtk_drop_down_get_selected (self->algorithm)];
}

static void
show_choices (DecantSearchOptions *self)
{
  gboolean has_choice = chosen_algorithm (self)->can_test_early;

  gtk_widget_set_sensitive (GTK_WIDGET (self->goal_test), has_choice);
  gtk_drop_down_set_selected (self->goal_test, has_choice ? self->chosen_test : DECANT_TEST_ON_EXPAND);
  gtk_widget_set_sensitive (GTK_WIDGET (self->seen), chosen_algorithm (self)->can_forget);
  if (!chosen_algorithm (self)->can_forget)
    gtk_drop_down_set_selected (self->seen, DECANT_SEEN_ALL);
}

static void
on_goal_test_chosen (DecantSearchOptions *self)
{
  if (gtk_widget_get_sensitive (GTK_WIDGET (self->goal_test)))
    self->chosen_test = gtk_drop_down_get_selected (self->goal_test);
}

static void
on_edit_moves (DecantSearchOptions *self)
{
  g_signal_emit_by_name (self, "edit-moves");
}

void
decant_search_options_choose (DecantSearchOptions *self, const DecantAlgorithm *algorithm)
{
  gtk_drop_down_set_selected (self->algorithm, algorithm - decant_algorithms);
}

void
decant_search_options_show (DecantSearchOptions *self, const DecantOptions *options, const DecantSpec *spec)
{
  const char *max_depth = spec->value[DECANT_KEY_MAX_DEPTH];
  const char *max_states = spec->value[DECANT_KEY_MAX_STATES];
  const char *max_memory = spec->value[DECANT_KEY_MAX_MEMORY];

  decant_search_options_choose (self, decant_options_algorithm (options));
  self->chosen_test = options->goal_test;
  show_choices (self);
  gtk_drop_down_set_selected (self->seen, options->seen);
  gtk_editable_set_text (self->max_depth, max_depth != NULL ? max_depth : "");
  gtk_editable_set_text (self->max_states, max_states != NULL ? max_states : "");
  gtk_editable_set_text (self->max_memory, max_memory != NULL ? max_memory : "");
}

static gboolean
read_limit (GtkEditable *field, DecantKey key, DecantOptions *options, GError **error)
{
  const char *text = gtk_editable_get_text (field);
  gboolean is_valid = text[0] == '\0' || decant_key_table[key].parse (text, NULL, options, error);

  decant_mark_invalid (field, !is_valid);
  return is_valid;
}

gboolean
decant_search_options_read (DecantSearchOptions *self, DecantOptions *options, GError **error)
{
  GError *fault = NULL;

  *options = (DecantOptions){ chosen_algorithm (self), self->chosen_test };
  if (options->algorithm->can_forget)
    options->seen = gtk_drop_down_get_selected (self->seen);
  g_object_set (self->max_states, "placeholder-text",
                options->seen != DECANT_SEEN_ALL ? G_STRINGIFY (DECANT_ENDLESS_STATES) : _ ("None"), NULL);
  read_limit (self->max_depth, DECANT_KEY_MAX_DEPTH, options, &fault);
  read_limit (self->max_states, DECANT_KEY_MAX_STATES, options, fault == NULL ? &fault : NULL);
  read_limit (self->max_memory, DECANT_KEY_MAX_MEMORY, options, fault == NULL ? &fault : NULL);
  decant_label_take (self->fault, fault != NULL ? g_strdup (fault->message) : NULL);
  if (fault != NULL)
    g_propagate_error (error, fault);
  return fault == NULL;
}

static void
decant_search_options_class_init (DecantSearchOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", DECANT_TYPE_SEARCH_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("edit-moves", DECANT_TYPE_SEARCH_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("editor/decant-search-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantSearchOptions, algorithm);
  gtk_widget_class_bind_template_child (widget_class, DecantSearchOptions, goal_test);
  gtk_widget_class_bind_template_child (widget_class, DecantSearchOptions, seen);
  gtk_widget_class_bind_template_child (widget_class, DecantSearchOptions, max_depth);
  gtk_widget_class_bind_template_child (widget_class, DecantSearchOptions, max_states);
  gtk_widget_class_bind_template_child (widget_class, DecantSearchOptions, max_memory);
  gtk_widget_class_bind_template_child (widget_class, DecantSearchOptions, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_moves);
}

static void
decant_search_options_init (DecantSearchOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < decant_n_algorithms; i++)
    decant_drop_down_append (self->algorithm, _ (decant_algorithms[i].name));
  decant_follow (self->algorithm, "notify::selected", show_choices, self);
  decant_follow (self->goal_test, "notify::selected", on_goal_test_chosen, self);
  decant_name_drop_down (self->algorithm, _ ("Algorithm"));
  decant_name_drop_down (self->goal_test, _ ("Goal test"));
  decant_name_drop_down (self->seen, _ ("Skip as seen"));
}
