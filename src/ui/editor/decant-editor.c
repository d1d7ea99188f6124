#include "decant-editor.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"
#include "decant-goal-editor.h"
#include "decant-heading.h"
#include "decant-jug-row.h"
#include "decant-options-editor.h"
#include "decant-parse.h"
#include "decant-spin.h"
#include "decant-widgets.h"

struct _DecantEditor
{
  GtkBox parent_instance;
  DecantHeading *heading;
  GtkSpinButton *n_jugs;
  GtkLabel *n_jugs_fault;
  GtkGrid *jugs;
  DecantGoalEditor *goal;
  DecantOptionsEditor *options;
  GtkButton *button; /* one for Solve and Stop, so that it keeps the focus */

  GPtrArray *rows; /* made when first needed */
  guint edited_source;
};

G_DEFINE_FINAL_TYPE (DecantEditor, decant_editor, GTK_TYPE_BOX)

static void
emit_edited (gpointer data)
{
  DECANT_EDITOR (data)->edited_source = 0;
  g_signal_emit_by_name (data, "edited");
}

static gboolean
on_idle (gpointer data)
{
  emit_edited (data);
  return G_SOURCE_REMOVE;
}

/* Replacing a field's text empties it first, and that is not an edit to act on. */
static void
on_changed (DecantEditor *self)
{
  if (self->edited_source == 0)
    self->edited_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_idle, self, NULL);
}

void
decant_editor_flush (DecantEditor *self)
{
  if (self->edited_source != 0 && g_source_remove (self->edited_source))
    emit_edited (self);
}

static guint
count_jugs (DecantEditor *self)
{
  return gtk_spin_button_get_value_as_int (self->n_jugs);
}

/* Shows the fields that the number of jugs and the goal call for, and returns those that hold amounts. */
static GPtrArray *
arrange (DecantEditor *self)
{
  GPtrArray *fields = g_ptr_array_new ();

  for (guint jug = self->rows->len; jug < count_jugs (self); jug++)
    {
      g_ptr_array_add (self->rows, decant_jug_row_new (self->jugs, jug));
      decant_follow (self->rows->pdata[jug], "changed", on_changed, self);
    }
  for (guint jug = 0; jug < self->rows->len; jug++)
    {
      decant_jug_row_set_visible (self->rows->pdata[jug], jug < count_jugs (self));
      if (jug < count_jugs (self))
        decant_jug_row_list_fields (self->rows->pdata[jug], fields);
    }
  decant_goal_editor_arrange (self->goal, count_jugs (self), fields);
  return fields;
}

void
decant_editor_show (DecantEditor *self, const DecantPuzzle *puzzle, const DecantOptions *options)
{
  decant_spin_set (self->n_jugs, puzzle->n_jugs);
  decant_goal_editor_show (self->goal, puzzle);
  g_ptr_array_unref (arrange (self));
  for (guint jug = 0; jug < self->rows->len; jug++)
    decant_jug_row_show (self->rows->pdata[jug], puzzle);
  decant_options_editor_show (self->options, puzzle, options);
  g_clear_handle_id (&self->edited_source, g_source_remove);
}

/* These decide which fields there are, so they come first. The jugs' details follow, and then the fields. */
enum
{
  TYPED_GOAL,
  TYPED_LAST_COUNT, /* of jugs that was right */
  TYPED_COUNT,
  TYPED_FORBIDDEN,
  TYPED_COSTS,
  N_TYPED_FIRST
};

GStrv
decant_editor_typing (DecantEditor *self)
{
  g_autoptr (GPtrArray) fields = arrange (self);
  GStrv typing = g_new0 (char *, N_TYPED_FIRST + count_jugs (self) + fields->len + 1);
  GStrv next = typing + N_TYPED_FIRST;

  typing[TYPED_GOAL] = decant_goal_editor_typing (self->goal);
  typing[TYPED_LAST_COUNT] = g_strdup_printf ("%u", count_jugs (self));
  typing[TYPED_COUNT] = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->n_jugs)));
  typing[TYPED_FORBIDDEN] = g_strdup (decant_options_editor_rule (self->options, DECANT_KEY_FORBID));
  typing[TYPED_COSTS] = g_strdup (decant_options_editor_rule (self->options, DECANT_KEY_COSTS));
  for (guint jug = 0; jug < count_jugs (self); jug++)
    *next++ = decant_jug_row_typing (self->rows->pdata[jug]);
  for (guint i = 0; i < fields->len; i++)
    *next++ = g_strdup (gtk_editable_get_text (fields->pdata[i]));
  return typing;
}

void
decant_editor_retype (DecantEditor *self, GStrv typing)
{
  g_autoptr (GPtrArray) fields = NULL;

  if (g_strv_length (typing) < N_TYPED_FIRST || !decant_goal_editor_retype (self->goal, typing[TYPED_GOAL]))
    return;
  gtk_editable_set_text (GTK_EDITABLE (self->n_jugs), typing[TYPED_LAST_COUNT]);
  gtk_editable_set_text (GTK_EDITABLE (self->n_jugs), typing[TYPED_COUNT]);
  decant_options_editor_set_rule (self->options, DECANT_KEY_FORBID, typing[TYPED_FORBIDDEN]);
  decant_options_editor_set_rule (self->options, DECANT_KEY_COSTS, typing[TYPED_COSTS]);
  fields = arrange (self);
  typing += N_TYPED_FIRST;
  for (guint jug = 0; jug < count_jugs (self) && *typing != NULL; jug++)
    decant_jug_row_retype (self->rows->pdata[jug], *typing++);
  for (guint i = 0; i < fields->len && *typing != NULL; i++)
    gtk_editable_set_text (fields->pdata[i], *typing++);
  on_changed (self);
}

/* All amounts are counted in the last decimal place that any of them has. */
static guint
settle_places (DecantEditor *self)
{
  g_autoptr (GPtrArray) fields = arrange (self);
  guint places = decant_count_places (decant_options_editor_rule (self->options, DECANT_KEY_FORBID));

  for (guint i = 0; i < fields->len; i++)
    places = MAX (places, decant_count_places (gtk_editable_get_text (fields->pdata[i])));
  for (guint i = 0; i < fields->len; i++)
    decant_spin_set_places (fields->pdata[i], places);
  return places;
}

gboolean
decant_editor_read (DecantEditor *self, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  GError *first = NULL;
  guint64 unused = 0;

  if (!decant_spin_read (self->n_jugs, &unused, &first))
    decant_blame (&first, _ ("Number of jugs"));
  decant_label_take (self->n_jugs_fault, first != NULL ? g_strdup (first->message) : NULL);
  *puzzle = (DecantPuzzle){ .n_jugs = count_jugs (self), .places = settle_places (self) };

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    decant_jug_row_read (self->rows->pdata[jug], puzzle, first == NULL ? &first : NULL);
  decant_goal_editor_read (self->goal, puzzle, first == NULL ? &first : NULL);
  decant_options_editor_read (self->options, puzzle, options, first == NULL ? &first : NULL);

  if (first != NULL)
    g_propagate_error (error, first);
  return first == NULL;
}

static gboolean
has_one_full_jug (const DecantPuzzle *puzzle)
{
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (puzzle->start.level[jug] == puzzle->capacities.level[jug]
        && puzzle->start.level[jug] == decant_state_total (&puzzle->start))
      return TRUE;
  return FALSE;
}

/* The tap and one full jug take each other's place as the source, as in the books. Other starts are kept. */
static void
on_tap_switched (DecantEditor *self)
{
  DecantPuzzle puzzle;
  DecantOptions options;

  if (!decant_editor_read (self, &puzzle, &options, NULL)
      || (decant_puzzle_obeys (&puzzle, DECANT_RULE_NO_TAP) ? decant_state_total (&puzzle.start) > 0
                                                            : !has_one_full_jug (&puzzle)))
    return;
  puzzle.start = decant_puzzle_default_start (&puzzle);
  for (guint jug = 0; jug < puzzle.n_jugs; jug++)
    decant_jug_row_show (self->rows->pdata[jug], &puzzle);
}

void
decant_editor_follow (DecantEditor *self, DecantDocument *document)
{
  decant_heading_follow (self->heading, document);
}

void
decant_editor_set_searching (DecantEditor *self, gboolean is_searching)
{
  const char *label = is_searching ? _ ("Stop") : _ ("Solve");

  gtk_button_set_label (self->button, label);
  decant_set_accessible_name (self->button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), is_searching ? "win.stop" : "win.solve");
  decant_set_css_class (self->button, "destructive-action", is_searching);
  decant_set_css_class (self->button, "suggested-action", !is_searching);
}

static void
decant_editor_dispose (GObject *object)
{
  G_OBJECT_CLASS (decant_editor_parent_class)->dispose (object);
  g_clear_pointer (&DECANT_EDITOR (object)->rows, g_ptr_array_unref);
  g_clear_handle_id (&DECANT_EDITOR (object)->edited_source, g_source_remove);
}

static void
decant_editor_class_init (DecantEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_editor_dispose;
  g_signal_new ("edited", DECANT_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (DECANT_TYPE_HEADING);
  g_type_ensure (DECANT_TYPE_GOAL_EDITOR);
  g_type_ensure (DECANT_TYPE_OPTIONS_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("editor/decant-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, n_jugs);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, n_jugs_fault);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, jugs);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, goal);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, options);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_tap_switched);
}

static void
decant_editor_init (DecantEditor *self)
{
  const char *headings[] = { _ ("Capacity"), _ ("Start") };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
  for (int i = 0; i < 2; i++)
    gtk_grid_attach (self->jugs,
                     g_object_new (GTK_TYPE_LABEL, "label", headings[i], "xalign", 0.0F, "css-classes",
                                   (const char *[]){ "caption-heading", NULL }, NULL),
                     i + 1, 0, 1, 1);
  decant_spin_init (self->n_jugs, 1, DECANT_MAX_JUGS, NULL);
  decant_spin_set (self->n_jugs, 1);
  decant_follow (self->n_jugs, "changed", on_changed, self);
}
