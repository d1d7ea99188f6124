#include "decant-editor.h"

#include <glib/gi18n.h>

#include "decant-goal-kinds.h"
#include "decant-heading.h"
#include "decant-options-editor.h"
#include "decant-parse.h"
#include "decant-spin.h"
#include "decant-widgets.h"

#define NEW_JUG_CAPACITY 2

/* A jug's widgets are made when first needed, and keep their text while it is left out. */
typedef struct
{
  GtkWidget *number;
  GtkSpinButton *capacity;
  GtkSpinButton *start;
  GtkLabel *fault;
  GtkWidget *goal_name;
  GtkSpinButton *goal;
} Jug;

struct _DecantEditor
{
  GtkBox parent_instance;
  DecantHeading *heading;
  GtkSpinButton *n_jugs;
  GtkLabel *n_jugs_fault;
  GtkGrid *jugs;
  GtkDropDown *goal_kind;
  GtkWidget *needed_row;
  GtkSpinButton *needed;
  GtkWidget *amount_row;
  GtkSpinButton *amount;
  GtkGrid *levels;
  GtkLabel *goal_fault;
  DecantOptionsEditor *options;
  GtkStack *button;

  Jug jug[DECANT_MAX_JUGS];
  guint n_made;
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

static void
watch_spin (DecantEditor *self, GtkSpinButton *spin, guint64 min, guint64 max, guint64 value)
{
  decant_spin_init (spin, min, max, value == DECANT_ANY_LEVEL ? _ ("Any") : NULL);
  if (value != DECANT_ANY_LEVEL)
    decant_spin_set (spin, value);
  decant_follow (spin, "changed", on_changed, self);
}

/* Takes @name. */
static GtkSpinButton *
add_spin (DecantEditor *self, GtkGrid *grid, int column, int row, char *name, guint64 max, guint64 value)
{
  GtkSpinButton *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "hexpand", grid == self->jugs, NULL);

  watch_spin (self, spin, 0, max, value);
  decant_set_accessible_name (spin, name);
  gtk_grid_attach (grid, GTK_WIDGET (spin), column, row, 1, 1);
  g_free (name);
  return spin;
}

static GtkWidget *
add_label (GtkGrid *grid, int column, int row, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (grid, label, column, row, 1, 1);
  return label;
}

static void
make_jug (DecantEditor *self, guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  Jug *jug = &self->jug[index];
  int row = 2 * (int) index + 1;

  jug->number = add_label (self->jugs, 0, row, number, "lesser");
  jug->capacity = add_spin (self, self->jugs, 1, row, g_strdup_printf (_ ("Capacity of jug %u"), index + 1),
                            DECANT_MAX_CAPACITY, NEW_JUG_CAPACITY);
  jug->start = add_spin (self, self->jugs, 2, row, g_strdup_printf (_ ("Start level of jug %u"), index + 1),
                         DECANT_MAX_CAPACITY, 0);
  jug->fault = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                             "max-width-chars", 20, "visible", FALSE, "css-classes",
                             (const char *[]){ "error", "caption", NULL }, NULL);
  gtk_grid_attach (self->jugs, GTK_WIDGET (jug->fault), 1, row + 1, 2, 1);
}

static void
make_goal_level (DecantEditor *self, guint index)
{
  g_autofree char *name = g_strdup_printf (_ ("Jug %u"), index + 1);
  Jug *jug = &self->jug[index];

  jug->goal_name = add_label (self->levels, 0, (int) index, name, "body");
  gtk_widget_set_hexpand (jug->goal_name, TRUE);
  jug->goal =
      add_spin (self, self->levels, 1, (int) index, g_strdup_printf (_ ("Goal level of jug %u"), index + 1),
                DECANT_MAX_GOAL_AMOUNT, DECANT_ANY_LEVEL);
}

static void
arrange (DecantEditor *self, guint n_jugs)
{
  const DecantGoalKind *kind = &decant_goal_kinds[gtk_drop_down_get_selected (self->goal_kind)];

  while (self->n_made < n_jugs)
    make_jug (self, self->n_made++);
  for (guint i = 0; i < self->n_made; i++)
    {
      Jug *jug = &self->jug[i];

      if (kind->parts & DECANT_GOAL_HAS_LEVELS && jug->goal == NULL)
        make_goal_level (self, i);
      for (gpointer *widget =
               (gpointer[]){ jug->number, jug->capacity, jug->start, jug->goal_name, jug->goal, NULL };
           *widget != NULL; widget++)
        gtk_widget_set_visible (*widget, i < n_jugs);
      decant_label_take (jug->fault, NULL);
    }
  gtk_widget_set_visible (self->needed_row, kind->parts & DECANT_GOAL_HAS_COUNT);
  gtk_widget_set_visible (self->amount_row, kind->parts & DECANT_GOAL_HAS_AMOUNT);
  gtk_widget_set_visible (GTK_WIDGET (self->levels), kind->parts & DECANT_GOAL_HAS_LEVELS);
}

void
decant_editor_show (DecantEditor *self, const DecantPuzzle *puzzle, const DecantOptions *options)
{
  const DecantGoal *goal = &puzzle->goal;

  decant_spin_set (self->n_jugs, puzzle->n_jugs);
  gtk_drop_down_set_selected (self->goal_kind, goal->kind - decant_goal_kinds);
  arrange (self, puzzle->n_jugs);
  if (goal->kind->parts & DECANT_GOAL_HAS_COUNT)
    decant_spin_set (self->needed, goal->needed);
  if (goal->kind->parts & DECANT_GOAL_HAS_AMOUNT)
    decant_spin_set (self->amount, goal->amount);
  for (guint i = 0; i < self->n_made; i++)
    {
      decant_spin_set (self->jug[i].capacity,
                       i < puzzle->n_jugs ? puzzle->capacities.level[i] : NEW_JUG_CAPACITY);
      decant_spin_set (self->jug[i].start, puzzle->start.level[i]);
      if (goal->kind->parts & DECANT_GOAL_HAS_LEVELS && i < puzzle->n_jugs
          && goal->wanted[i] != DECANT_ANY_LEVEL)
        decant_spin_set (self->jug[i].goal, goal->wanted[i]);
      else if (self->jug[i].goal != NULL)
        decant_spin_clear (self->jug[i].goal);
    }
  decant_options_editor_show (self->options, puzzle, options);
  g_clear_handle_id (&self->edited_source, g_source_remove);
}

static GPtrArray *
list_fields (DecantEditor *self)
{
  GPtrArray *fields = g_ptr_array_new ();
  gboolean has_levels = gtk_widget_get_visible (GTK_WIDGET (self->levels));

  g_ptr_array_add (fields, self->n_jugs);
  g_ptr_array_add (fields, self->needed);
  g_ptr_array_add (fields, self->amount);
  for (const Jug *jug = self->jug; jug < self->jug + self->n_made && gtk_widget_get_visible (jug->number);
       jug++)
    for (gpointer *field = (gpointer[]){ jug->capacity, jug->start, has_levels ? jug->goal : NULL, NULL };
         *field != NULL; field++)
      g_ptr_array_add (fields, *field);
  return fields;
}

/* The kind of goal and the number of jugs come first, as they decide which fields there are. */
GStrv
decant_editor_typing (DecantEditor *self)
{
  g_autoptr (GPtrArray) fields = list_fields (self);
  GStrv typing = g_new0 (char *, fields->len + 3);

  typing[0] = g_strdup (decant_goal_kinds[gtk_drop_down_get_selected (self->goal_kind)].id);
  typing[1] = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (self->n_jugs));
  for (guint i = 0; i < fields->len; i++)
    typing[i + 2] = g_strdup (gtk_editable_get_text (fields->pdata[i]));
  return typing;
}

void
decant_editor_retype (DecantEditor *self, GStrv typing)
{
  g_autoptr (GPtrArray) fields = NULL;

  if (g_strv_length (typing) < 2)
    return;
  for (guint i = 0; decant_goal_kinds[i].id != NULL; i++)
    if (g_str_equal (decant_goal_kinds[i].id, typing[0]))
      gtk_drop_down_set_selected (self->goal_kind, i);
  gtk_editable_set_text (GTK_EDITABLE (self->n_jugs), typing[1]);
  arrange (self, gtk_spin_button_get_value_as_int (self->n_jugs));
  fields = list_fields (self);
  for (guint i = 0; i < fields->len && typing[i + 2] != NULL; i++)
    gtk_editable_set_text (fields->pdata[i], typing[i + 2]);
}

/* Shows @fault, which may be NULL, in @label, and keeps it if it is the @first. */
static void
report (GtkLabel *label, GError *fault, GError **first)
{
  decant_label_take (label, fault != NULL ? g_strdup (fault->message) : NULL);
  if (fault != NULL && *first == NULL)
    *first = fault;
  else
    g_clear_error (&fault);
}

static GError *
read_jug (const Jug *jug, guint index, DecantPuzzle *puzzle)
{
  guint64 capacity = DECANT_MAX_CAPACITY;
  GError *capacity_fault = NULL;
  GError *start_fault = NULL;

  if (!decant_spin_read (jug->capacity, &capacity, &capacity_fault))
    decant_blame (&capacity_fault, _ ("Capacity of jug %u"), index + 1);
  puzzle->capacities.level[index] = capacity;
  if (!decant_level_parse (gtk_editable_get_text (GTK_EDITABLE (jug->start)), capacity,
                           &puzzle->start.level[index], &start_fault))
    decant_blame (&start_fault, _ ("Start level of jug %u"), index + 1);
  decant_mark_invalid (jug->start, start_fault != NULL);

  if (capacity_fault == NULL)
    return start_fault;
  g_clear_error (&start_fault);
  return capacity_fault;
}

static GError *
read_goal (DecantEditor *self, DecantPuzzle *puzzle)
{
  const DecantGoalKind *kind = &decant_goal_kinds[gtk_drop_down_get_selected (self->goal_kind)];
  guint64 wanted[DECANT_MAX_JUGS] = { 0 };
  GError *fault = NULL;
  guint64 needed = 1;
  guint64 amount = 0;

  for (guint i = 0; kind->parts & DECANT_GOAL_HAS_LEVELS && fault == NULL && i < puzzle->n_jugs; i++)
    {
      wanted[i] = DECANT_ANY_LEVEL;
      if (!decant_spin_read (self->jug[i].goal, &wanted[i], &fault))
        decant_blame (&fault, _ ("Goal level of jug %u"), i + 1);
    }
  if (kind->parts & DECANT_GOAL_HAS_COUNT && !decant_spin_read (self->needed, &needed, &fault))
    decant_blame (&fault, _ ("How many jugs"));
  if (fault == NULL && gtk_widget_get_visible (self->amount_row)
      && !decant_spin_read (self->amount, &amount, &fault))
    decant_blame (&fault, _ ("Goal amount"));

  if (fault == NULL)
    puzzle->goal = decant_goal_make (kind, puzzle->n_jugs, amount, needed, wanted);
  return fault;
}

gboolean
decant_editor_read (DecantEditor *self, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  GError *first = NULL;
  GError *fault = NULL;
  guint64 n_jugs = (guint64) gtk_spin_button_get_value (self->n_jugs);

  if (!decant_spin_read (self->n_jugs, &n_jugs, &fault))
    decant_blame (&fault, _ ("Number of jugs"));
  report (self->n_jugs_fault, fault, &first);
  *puzzle = (DecantPuzzle){ .n_jugs = n_jugs };
  arrange (self, n_jugs);

  for (guint i = 0; i < n_jugs; i++)
    report (self->jug[i].fault, read_jug (&self->jug[i], i, puzzle), &first);
  report (self->goal_fault, read_goal (self, puzzle), &first);
  decant_options_editor_read (self->options, puzzle, options, first == NULL ? &first : NULL);

  if (first != NULL)
    g_propagate_error (error, first);
  return first == NULL;
}

void
decant_editor_follow (DecantEditor *self, DecantDocument *document)
{
  decant_heading_follow (self->heading, document);
}

void
decant_editor_set_searching (DecantEditor *self, gboolean is_searching)
{
  gtk_stack_set_visible_child_name (self->button, is_searching ? "stop" : "solve");
}

static void
decant_editor_dispose (GObject *object)
{
  G_OBJECT_CLASS (decant_editor_parent_class)->dispose (object);
  g_clear_handle_id (&DECANT_EDITOR (object)->edited_source, g_source_remove);
}

static void
decant_editor_class_init (DecantEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_editor_dispose;
  g_signal_new ("edited", DECANT_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (DECANT_TYPE_HEADING);
  g_type_ensure (DECANT_TYPE_OPTIONS_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("editor/decant-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, n_jugs);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, n_jugs_fault);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, jugs);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, goal_kind);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, needed_row);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, needed);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, amount_row);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, amount);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, levels);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, goal_fault);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, options);
  gtk_widget_class_bind_template_child (widget_class, DecantEditor, button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
decant_editor_init (DecantEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const DecantGoalKind *kind = decant_goal_kinds; kind->id != NULL; kind++)
    decant_drop_down_append (self->goal_kind, _ (kind->name));
  decant_name_drop_down (self->goal_kind, _ ("Kind of goal"));
  add_label (self->jugs, 1, 0, _ ("Capacity"), "caption-heading");
  add_label (self->jugs, 2, 0, _ ("Start"), "caption-heading");
  watch_spin (self, self->n_jugs, 1, DECANT_MAX_JUGS, 1);
  watch_spin (self, self->needed, 1, DECANT_MAX_CAPACITY, 2);
  watch_spin (self, self->amount, 0, DECANT_MAX_GOAL_AMOUNT, 1);
}
