#include "decant-goal-editor.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-goal-kinds.h"
#include "decant-parse.h"
#include "decant-print.h"
#include "decant-spin.h"
#include "decant-widgets.h"

struct _DecantGoalEditor
{
  GtkBox parent_instance;
  GtkDropDown *kind;
  GtkWidget *needed_row;
  GtkSpinButton *needed;
  GtkWidget *amount_row;
  GtkSpinButton *amount;

  /* Rows of a label and a field. They are made when first needed, and keep their text while hidden. */
  GtkGrid *levels;
  GtkGrid *list;

  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (DecantGoalEditor, decant_goal_editor, GTK_TYPE_BOX)

static void
on_changed (DecantGoalEditor *self)
{
  g_signal_emit_by_name (self, "changed");
}

static const DecantGoalKind *
chosen_kind (DecantGoalEditor *self)
{
  return &decant_goal_kinds[gtk_drop_down_get_selected (self->kind)];
}

static char *
name_row (DecantGoalEditor *self, GtkGrid *grid, guint row)
{
  return g_strdup_printf (grid == self->levels ? _ ("Goal level of jug %u") : _ ("Goal amount %u"), row + 1);
}

static GtkSpinButton *
field_at (DecantGoalEditor *self, GtkGrid *grid, guint row)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_grid_get_child_at (grid, 1, (int) row));
  g_autofree char *name = NULL;

  if (spin != NULL)
    return spin;
  spin = g_object_new (GTK_TYPE_SPIN_BUTTON, NULL);
  name = name_row (self, grid, row);
  decant_spin_init (spin, 0, DECANT_MAX_GOAL_AMOUNT, grid == self->levels ? _ ("Any") : NULL);
  if (grid == self->list)
    decant_spin_set (spin, row + 1);
  decant_spin_set_places (spin, 0);
  decant_follow (spin, "changed", on_changed, self);
  decant_set_accessible_name (spin, name);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", row == 0 ? _ ("One jug") : _ ("Another"), "xalign",
                                 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL),
                   0, (int) row, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (spin), 1, (int) row, 1, 1);
  return spin;
}

/* The grid that the kind uses, or NULL, and how many of its rows. */
static GtkGrid *
find_rows (DecantGoalEditor *self, guint n_jugs, guint *n_rows)
{
  DecantGoalParts parts = chosen_kind (self)->parts;

  *n_rows = parts & DECANT_GOAL_HAS_LEVELS ? n_jugs : 0;
  if (parts & DECANT_GOAL_HAS_LIST)
    *n_rows = MIN (gtk_spin_button_get_value_as_int (self->needed), DECANT_MAX_JUGS);
  return *n_rows == 0 ? NULL : parts & DECANT_GOAL_HAS_LIST ? self->list : self->levels;
}

void
decant_goal_editor_arrange (DecantGoalEditor *self, guint n_jugs, GPtrArray *fields)
{
  DecantGoalParts parts = chosen_kind (self)->parts;
  guint n_rows = 0;
  GtkGrid *grid = find_rows (self, n_jugs, &n_rows);

  gtk_widget_set_visible (self->needed_row, parts & DECANT_GOAL_HAS_COUNT);
  gtk_widget_set_visible (self->amount_row, parts & DECANT_GOAL_HAS_AMOUNT);
  gtk_widget_set_visible (GTK_WIDGET (self->levels), grid == self->levels);
  gtk_widget_set_visible (GTK_WIDGET (self->list), grid == self->list);
  if (parts & DECANT_GOAL_HAS_AMOUNT)
    g_ptr_array_add (fields, self->amount);
  for (guint row = 0; row < n_rows; row++)
    g_ptr_array_add (fields, field_at (self, grid, row));
  for (int row = 0; grid != NULL && gtk_grid_get_child_at (grid, 0, row) != NULL; row++)
    for (int column = 0; column < 2; column++)
      gtk_widget_set_visible (gtk_grid_get_child_at (grid, column, row), (guint) row < n_rows);
}

static void
show_amount (GtkSpinButton *spin, const DecantPuzzle *puzzle, guint64 amount)
{
  gtk_editable_set_text (GTK_EDITABLE (spin),
                         amount != DECANT_ANY_LEVEL ? DECANT_AMOUNT (puzzle, amount) : "");
}

void
decant_goal_editor_show (DecantGoalEditor *self, const DecantPuzzle *puzzle)
{
  const DecantGoal *goal = &puzzle->goal;
  GtkGrid *grid = NULL;
  guint n_rows = 0;

  gtk_drop_down_set_selected (self->kind, goal->kind - decant_goal_kinds);
  if (goal->kind->parts & DECANT_GOAL_HAS_COUNT)
    decant_spin_set (self->needed, goal->needed);
  if (goal->kind->parts & DECANT_GOAL_HAS_AMOUNT)
    show_amount (self->amount, puzzle, goal->amount);
  for (int row = 0; gtk_grid_get_child_at (self->levels, 1, row) != NULL; row++)
    show_amount (field_at (self, self->levels, row), puzzle, DECANT_ANY_LEVEL);
  grid = find_rows (self, puzzle->n_jugs, &n_rows);
  for (guint row = 0; row < n_rows; row++)
    show_amount (field_at (self, grid, row), puzzle, goal->wanted[row]);
}

static gboolean
read_count (DecantGoalEditor *self, guint64 *needed, GError **error)
{
  if (!decant_spin_read (self->needed, needed, error))
    return FALSE;
  return !(chosen_kind (self)->parts & DECANT_GOAL_HAS_LIST)
         || decant_parse_number (gtk_editable_get_text (GTK_EDITABLE (self->needed)), 1, DECANT_MAX_JUGS,
                                 needed, error);
}

gboolean
decant_goal_editor_read (DecantGoalEditor *self, DecantPuzzle *puzzle, GError **error)
{
  const DecantGoalKind *kind = chosen_kind (self);
  guint64 wanted[DECANT_MAX_JUGS] = { 0 };
  GError *fault = NULL;
  guint64 needed = 1;
  guint64 amount = 0;
  guint n_rows = 0;
  GtkGrid *grid = find_rows (self, puzzle->n_jugs, &n_rows);

  if (kind->parts & DECANT_GOAL_HAS_COUNT && !read_count (self, &needed, &fault))
    decant_blame (&fault, _ ("How many jugs"));
  if (fault == NULL && kind->parts & DECANT_GOAL_HAS_AMOUNT
      && !decant_spin_read (self->amount, &amount, &fault))
    decant_blame (&fault, _ ("Goal amount"));
  for (guint row = 0; row < n_rows; row++)
    {
      g_autofree char *name = name_row (self, grid, row);

      if (grid == self->levels)
        gtk_label_set_label (GTK_LABEL (gtk_grid_get_child_at (grid, 0, (int) row)),
                             DECANT_JUG_TITLE (puzzle, row));
      wanted[row] = DECANT_ANY_LEVEL;
      if (fault == NULL && !decant_spin_read (field_at (self, grid, row), &wanted[row], &fault))
        decant_blame (&fault, "%s", name);
    }

  decant_label_take (self->fault, fault != NULL ? g_strdup (fault->message) : NULL);
  if (fault != NULL)
    g_propagate_error (error, fault);
  else
    puzzle->goal = decant_goal_make (kind, puzzle->n_jugs, amount, needed, wanted);
  return fault == NULL;
}

char *
decant_goal_editor_typing (DecantGoalEditor *self)
{
  return g_strjoin (":", chosen_kind (self)->id, gtk_editable_get_text (GTK_EDITABLE (self->needed)), NULL);
}

gboolean
decant_goal_editor_retype (DecantGoalEditor *self, const char *typing)
{
  g_auto (GStrv) parts = g_strsplit (typing, ":", 2);

  for (guint i = 0; decant_goal_kinds[i].id != NULL && g_strv_length (parts) == 2; i++)
    if (g_str_equal (decant_goal_kinds[i].id, parts[0]))
      {
        gtk_drop_down_set_selected (self->kind, i);
        gtk_editable_set_text (GTK_EDITABLE (self->needed), parts[1]);
        return TRUE;
      }
  return FALSE;
}

static void
decant_goal_editor_class_init (DecantGoalEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", DECANT_TYPE_GOAL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("editor/decant-goal-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, kind);
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, needed_row);
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, needed);
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, amount_row);
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, amount);
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, levels);
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, list);
  gtk_widget_class_bind_template_child (widget_class, DecantGoalEditor, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
decant_goal_editor_init (DecantGoalEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const DecantGoalKind *kind = decant_goal_kinds; kind->id != NULL; kind++)
    decant_drop_down_append (self->kind, _ (kind->name));
  decant_name_drop_down (self->kind, _ ("Kind of goal"));
  decant_spin_init (self->needed, 1, DECANT_MAX_CAPACITY, NULL);
  decant_spin_set (self->needed, 2);
  decant_spin_init (self->amount, 0, DECANT_MAX_GOAL_AMOUNT, NULL);
  decant_spin_set_places (self->amount, 0);
  decant_spin_set (self->amount, 1);
  decant_follow (self->needed, "changed", on_changed, self);
  decant_follow (self->amount, "changed", on_changed, self);
}
