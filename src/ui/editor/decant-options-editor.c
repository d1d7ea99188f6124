#include "decant-options-editor.h"

#include <glib/gi18n.h>

#include "decant-moves-dialog.h"
#include "decant-spec.h"
#include "decant-spin.h"
#include "decant-widgets.h"

struct _DecantOptionsEditor
{
  GtkBox parent_instance;
  GtkSwitch *tap;
  GtkSwitch *drain;
  GtkExpander *expander;
  GtkDropDown *algorithm;
  GtkDropDown *goal_test;
  GtkEditable *max_states;
  GtkEditable *max_memory;
  GtkLabel *fault;

  DecantMoveOrder order;
  guint n_jugs;
  gboolean is_syncing;
};

G_DEFINE_FINAL_TYPE (DecantOptionsEditor, decant_options_editor, GTK_TYPE_BOX)

static void
on_changed (DecantOptionsEditor *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_switched (DecantOptionsEditor *self, GParamSpec *property, GtkSwitch *toggle)
{
  if (self->is_syncing)
    return;
  decant_move_order_set_kind (&self->order, toggle == self->tap ? DECANT_MOVE_FILL : DECANT_MOVE_EMPTY,
                              gtk_switch_get_active (toggle));
  on_changed (self);
}

static void
on_edit_moves (DecantOptionsEditor *self)
{
  GtkWindow *dialog = decant_moves_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                               &self->order, self->n_jugs);

  decant_follow (dialog, "changed", on_changed, self);
  gtk_window_present (dialog);
}

void
decant_options_editor_show (DecantOptionsEditor *self, const DecantPuzzle *puzzle,
                            const DecantOptions *options)
{
  g_autoptr (DecantSpec) spec = decant_spec_new_for (puzzle, options);
  const char *max_states = spec->value[DECANT_KEY_MAX_STATES];
  const char *max_memory = spec->value[DECANT_KEY_MAX_MEMORY];

  decant_move_order_init (&self->order, &puzzle->moves, puzzle->n_jugs);
  gtk_drop_down_set_selected (self->algorithm, options->algorithm);
  gtk_drop_down_set_selected (self->goal_test, options->goal_test);
  gtk_editable_set_text (self->max_states, max_states != NULL ? max_states : "");
  gtk_editable_set_text (self->max_memory, max_memory != NULL ? max_memory : "");

  /* An option that is not the default must not act unseen. */
  for (guint key = DECANT_KEY_ALGORITHM; key < DECANT_N_SEARCH_KEYS; key++)
    if (spec->value[key] != NULL)
      gtk_expander_set_expanded (self->expander, TRUE);
}

static gboolean
read_limit (GtkEditable *field, DecantKey key, DecantOptions *options, GError **error)
{
  DecantSpec spec = { 0 };
  DecantOptions read = { 0 };
  gboolean is_valid = FALSE;

  spec.value[key] = (char *) gtk_editable_get_text (field);
  is_valid = decant_spec_parse_options (&spec, &read, error);
  decant_mark_invalid (field, !is_valid);
  options->max_states |= read.max_states;
  options->max_memory |= read.max_memory;
  return is_valid;
}

gboolean
decant_options_editor_read (DecantOptionsEditor *self, DecantPuzzle *puzzle, DecantOptions *options,
                            GError **error)
{
  GError *fault = NULL;

  self->n_jugs = puzzle->n_jugs;
  puzzle->moves = decant_move_order_moves (&self->order, puzzle->n_jugs);
  self->is_syncing = TRUE;
  gtk_switch_set_active (self->tap, decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) > 0);
  gtk_switch_set_active (self->drain, decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_EMPTY) > 0);
  self->is_syncing = FALSE;

  *options = (DecantOptions){ gtk_drop_down_get_selected (self->algorithm),
                              gtk_drop_down_get_selected (self->goal_test) };
  gtk_widget_set_sensitive (GTK_WIDGET (self->goal_test), options->algorithm == DECANT_BFS);
  read_limit (self->max_states, DECANT_KEY_MAX_STATES, options, &fault);
  read_limit (self->max_memory, DECANT_KEY_MAX_MEMORY, options, fault == NULL ? &fault : NULL);
  decant_label_take (self->fault, fault != NULL ? g_strdup (fault->message) : NULL);
  if (fault != NULL)
    g_propagate_error (error, fault);
  return fault == NULL;
}

static void
decant_options_editor_class_init (DecantOptionsEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", DECANT_TYPE_OPTIONS_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("editor/decant-options-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, tap);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, drain);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, expander);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, algorithm);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, goal_test);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, max_states);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, max_memory);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_moves);
}

static void
decant_options_editor_init (DecantOptionsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_name_drop_down (self->algorithm, _ ("Algorithm"));
  decant_name_drop_down (self->goal_test, _ ("Goal test"));
}
