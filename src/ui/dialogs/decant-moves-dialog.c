#include "decant-moves-dialog.h"

#include <glib/gi18n.h>

#include "decant-widgets.h"
#include "decant-words.h"

/* A row stays at one place in the order; it is the moves that travel. */
typedef struct
{
  GtkCheckButton *check;
  GtkWidget *earlier;
  GtkWidget *later;
} Row;

struct _DecantMovesDialog
{
  AdwWindow parent_instance;
  GtkListBox *list;
  DecantMoveOrder *order;
  DecantPuzzle puzzle;
  Row rows[DECANT_MAX_MOVES];
};

G_DEFINE_FINAL_TYPE (DecantMovesDialog, decant_moves_dialog, ADW_TYPE_WINDOW)

static guint
index_of (gpointer control)
{
  return GPOINTER_TO_UINT (g_object_get_data (control, "index"));
}

static void
show_move (DecantMovesDialog *self, guint index)
{
  DecantText label = decant_print_move (&self->puzzle, self->order->move[index], FALSE);
  g_autofree char *earlier = g_strdup_printf (_ ("Try %s earlier"), label.text);
  g_autofree char *later = g_strdup_printf (_ ("Try %s later"), label.text);
  const Row *row = &self->rows[index];

  gtk_check_button_set_label (row->check, label.text);
  gtk_check_button_set_active (row->check, self->order->is_on[index]);
  gtk_widget_set_sensitive (GTK_WIDGET (row->check),
                            decant_puzzle_permits (&self->puzzle, self->order->move[index]));
  decant_name_control (row->earlier, earlier);
  decant_name_control (row->later, later);
}

static void
on_toggled (DecantMovesDialog *self, GtkCheckButton *check)
{
  self->order->is_on[index_of (check)] = gtk_check_button_get_active (check);
  g_signal_emit_by_name (self, "changed");
}

static void
on_shifted (DecantMovesDialog *self, GtkWidget *button)
{
  guint index = index_of (button);
  gboolean later = button == self->rows[index].later;
  guint other = decant_move_order_shift (self->order, index, later, self->puzzle.n_jugs);

  show_move (self, index);
  show_move (self, other);
  gtk_widget_grab_focus (later ? self->rows[other].later : self->rows[other].earlier);
  g_signal_emit_by_name (self, "changed");
}

static gpointer
add_control (GtkWidget *box, GtkWidget *control, guint index)
{
  g_object_set_data (G_OBJECT (control), "index", GUINT_TO_POINTER (index));
  gtk_widget_add_css_class (control, "flat");
  gtk_box_append (GTK_BOX (box), control);
  return control;
}

static void
add_row (DecantMovesDialog *self, guint index)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "strip", NULL }, NULL);
  Row *row = &self->rows[index];

  row->check = add_control (box, g_object_new (GTK_TYPE_CHECK_BUTTON, "hexpand", TRUE, NULL), index);
  row->earlier = add_control (box, gtk_button_new_from_icon_name ("go-up-symbolic"), index);
  row->later = add_control (box, gtk_button_new_from_icon_name ("go-down-symbolic"), index);
  show_move (self, index);
  decant_follow (row->check, "toggled", on_toggled, self);
  decant_follow (row->earlier, "clicked", on_shifted, self);
  decant_follow (row->later, "clicked", on_shifted, self);
  gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                                 "focusable", FALSE, NULL));
}

GtkWindow *
decant_moves_dialog_new (GtkWindow *parent, DecantMoveOrder *order, const DecantPuzzle *puzzle)
{
  DecantMovesDialog *self = g_object_new (DECANT_TYPE_MOVES_DIALOG, "transient-for", parent, NULL);

  self->order = order;
  self->puzzle = *puzzle;
  for (guint index = 0; index < DECANT_MAX_MOVES; index++)
    if (decant_move_fits (order->move[index], puzzle->n_jugs))
      add_row (self, index);
  return GTK_WINDOW (self);
}

static void
decant_moves_dialog_class_init (DecantMovesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", DECANT_TYPE_MOVES_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("dialogs/decant-moves-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantMovesDialog, list);
}

static void
decant_moves_dialog_init (DecantMovesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
