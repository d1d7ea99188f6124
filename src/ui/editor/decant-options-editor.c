#include "decant-options-editor.h"

#include <glib/gi18n.h>

#include "decant-more-rules.h"
#include "decant-moves-dialog.h"
#include "decant-search-options.h"
#include "decant-widgets.h"

struct _DecantOptionsEditor
{
  GtkBox parent_instance;
  GtkSwitch *tap;
  GtkSwitch *drain;
  GtkExpander *rules_expander;
  DecantMoreRules *rules; /* NULL until it is first shown */
  GtkExpander *expander;
  DecantSearchOptions *search; /* NULL until it is first shown; the options are the defaults till then */

  DecantMoveOrder order;
  DecantPuzzle puzzle;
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
  if (toggle == self->tap)
    g_signal_emit_by_name (self, "tap-switched");
  on_changed (self);
}

static void
on_edit_moves (DecantOptionsEditor *self)
{
  GtkWindow *dialog = decant_moves_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                               &self->order, &self->puzzle);

  decant_follow (dialog, "changed", on_changed, self);
  gtk_window_present (dialog);
}

static void
build_search_options (DecantOptionsEditor *self)
{
  if (self->search != NULL)
    return;
  self->search = g_object_new (DECANT_TYPE_SEARCH_OPTIONS, NULL);
  decant_follow (self->search, "changed", on_changed, self);
  decant_follow (self->search, "edit-moves", on_edit_moves, self);
  gtk_expander_set_child (self->expander, GTK_WIDGET (self->search));
}

static void
on_find_cheapest (DecantOptionsEditor *self)
{
  gtk_expander_set_expanded (self->expander, TRUE);
  decant_search_options_choose (self->search, DECANT_UCS);
}

static void
build_rules (DecantOptionsEditor *self)
{
  if (self->rules != NULL)
    return;
  self->rules = g_object_new (DECANT_TYPE_MORE_RULES, NULL);
  decant_follow (self->rules, "changed", on_changed, self);
  decant_follow (self->rules, "find-cheapest", on_find_cheapest, self);
  gtk_expander_set_child (self->rules_expander, GTK_WIDGET (self->rules));
  decant_more_rules_read (self->rules, &self->puzzle, &(DecantOptions){ 0 }, NULL);
}

const char *
decant_options_editor_rule (DecantOptionsEditor *self, DecantKey key)
{
  return self->rules != NULL ? gtk_editable_get_text (decant_more_rules_field (self->rules, key)) : "";
}

void
decant_options_editor_set_rule (DecantOptionsEditor *self, DecantKey key, const char *text)
{
  if (text[0] != '\0')
    gtk_expander_set_expanded (self->rules_expander, TRUE);
  if (self->rules != NULL)
    gtk_editable_set_text (decant_more_rules_field (self->rules, key), text);
}

void
decant_options_editor_show (DecantOptionsEditor *self, const DecantPuzzle *puzzle,
                            const DecantOptions *options)
{
  g_autoptr (DecantSpec) spec = decant_spec_new_for (puzzle, options);

  decant_move_order_init (&self->order, puzzle);
  for (DecantKey key = DECANT_KEY_FORBID; key <= DECANT_KEY_COSTS; key++)
    decant_options_editor_set_rule (self, key, spec->value[key] != NULL ? spec->value[key] : "");

  /* An option that is not the default must not act unseen. */
  for (guint key = DECANT_KEY_ALGORITHM; key < DECANT_N_SEARCH_KEYS; key++)
    if (spec->value[key] != NULL)
      gtk_expander_set_expanded (self->expander, TRUE);
  if (self->search != NULL)
    decant_search_options_show (self->search, options, spec);
}

gboolean
decant_options_editor_read (DecantOptionsEditor *self, DecantPuzzle *puzzle, DecantOptions *options,
                            GError **error)
{
  DecantMoves chosen = decant_move_order_moves (&self->order, puzzle->n_jugs);
  gboolean is_read = FALSE;

  puzzle->moves = decant_puzzle_keep_permitted (puzzle, &chosen);
  self->puzzle = *puzzle;
  self->is_syncing = TRUE;
  gtk_switch_set_active (self->tap, decant_moves_count_kind (&chosen, DECANT_MOVE_FILL) > 0);
  gtk_switch_set_active (self->drain, decant_moves_count_kind (&chosen, DECANT_MOVE_EMPTY) > 0);
  self->is_syncing = FALSE;

  *options = (DecantOptions){ 0 };
  is_read = self->search == NULL || decant_search_options_read (self->search, options, error);
  is_read &=
      self->rules == NULL || decant_more_rules_read (self->rules, puzzle, options, is_read ? error : NULL);
  gtk_expander_set_label (self->rules_expander, puzzle->n_forbidden > 0 || puzzle->has_costs
                                                    ? _ ("More rules (in use)")
                                                    : _ ("More rules"));
  return is_read;
}

static void
decant_options_editor_class_init (DecantOptionsEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", DECANT_TYPE_OPTIONS_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("tap-switched", DECANT_TYPE_OPTIONS_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("editor/decant-options-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, tap);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, drain);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, expander);
  gtk_widget_class_bind_template_child (widget_class, DecantOptionsEditor, rules_expander);
  gtk_widget_class_bind_template_callback (widget_class, build_rules);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, build_search_options);
}

static void
decant_options_editor_init (DecantOptionsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
