#include "decant-check-dialog.h"

#include <glib/gi18n.h>

#include "decant-answers.h"
#include "decant-error.h"
#include "decant-file-chooser.h"
#include "decant-marks-dialog.h"
#include "decant-row-list.h"
#include "decant-widgets.h"
#include "decant-words.h"
#include "decant-work.h"

struct _DecantCheckDialog
{
  AdwWindow parent_instance;
  GtkLabel *puzzle;
  GtkDropDown *kind;
  GtkTextView *states;
  GtkLabel *result;
  GtkSpinner *spinner;
  DecantRowList *read;
  DecantTree *tree;
  DecantCheck *check;
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantCheckDialog, decant_check_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  DecantTree *tree;
  DecantCheckKind kind;
  char *text;
  GFile *source; /* of a class */
} Request;

static gpointer
run_check (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;

  return decant_check (decant_tree_puzzle (request->tree), decant_tree_options (request->tree), request->kind,
                       request->text, job);
}

static void
show_result (DecantCheckDialog *self, const char *style, const char *message)
{
  gtk_spinner_stop (self->spinner);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result), (const char *[]){ "heading", style, NULL });
  gtk_label_set_label (self->result, message);
}

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  DecantCheckDialog *self = owner;
  const DecantWritten *written = &g_array_index (self->check->read, DecantWritten, index);

  row->cells[0] = g_strdup_printf ("%u", index + 1);
  row->cells[1] = g_strdup (DECANT_STATE (decant_tree_puzzle (self->tree), &written->state));
  row->cells[2] = written->line > 0 ? g_strdup_printf ("%u", written->line) : g_strdup ("–");
}

/* Takes @check, which may be NULL. Marks the line at fault, which the buffer counts from 0. */
static void
show_reading (DecantCheckDialog *self, DecantCheck *check)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (self->tree);
  DecantText widest = decant_print_state (puzzle, (DecantState[]){ decant_widest_state (puzzle) });
  const DecantColumn columns[] = { { "#", "99", TRUE },
                                   { _ ("Read as"), widest.text },
                                   { _ ("Line"), "99", TRUE } };
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->states);
  GtkTextIter start;
  GtkTextIter end;

  decant_row_list_reset (self->read, 0, columns, G_N_ELEMENTS (columns));
  g_clear_pointer (&self->check, decant_check_free);
  self->check = check;
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (buffer, &start, &end);
  if (check != NULL && check->read != NULL)
    {
      decant_row_list_set_count (self->read, check->read->len);
      decant_row_list_select (self->read, check->place - 1);
    }
  if (check == NULL || check->line == 0)
    return;
  gtk_text_buffer_get_iter_at_line (buffer, &start, (int) check->line - 1);
  gtk_text_buffer_get_iter_at_line (buffer, &end, (int) check->line);
  gtk_text_buffer_apply_tag_by_name (buffer, "fault", &start, &end);
  gtk_text_view_scroll_to_iter (self->states, &start, 0.1, FALSE, 0, 0);
}

static void
on_checked (gpointer owner, gpointer result, const GError *error)
{
  DecantCheck *check = result;
  gboolean is_fault = check->mark == DECANT_MARK_WRONG || check->mark == DECANT_MARK_UNREADABLE;

  show_result (owner,
               is_fault                           ? "error"
               : check->mark == DECANT_MARK_RIGHT ? "success"
                                                  : "warning",
               check->message);
  show_reading (owner, check);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  decant_tree_unref (request->tree);
  g_free (request->text);
  g_clear_object (&request->source);
  g_free (request);
}

static void
forget_result (DecantCheckDialog *self)
{
  decant_work_abandon (&self->work);
  gtk_spinner_stop (self->spinner);
  gtk_label_set_label (self->result, "");
  show_reading (self, NULL);
}

static void
on_check (DecantCheckDialog *self)
{
  static const DecantWorkKind kind = { run_check, on_checked, free_request,
                                       (GDestroyNotify) decant_check_free };
  Request request = { decant_tree_ref (self->tree), gtk_drop_down_get_selected (self->kind) };

  g_object_get (gtk_text_view_get_buffer (self->states), "text", &request.text, NULL);
  gtk_spinner_start (self->spinner);
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
}

static gpointer
run_marking (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;
  g_autoptr (DecantChecker) checker = decant_checker_new (decant_tree_puzzle (request->tree),
                                                          decant_tree_options (request->tree), request->kind);
  g_autofree char *name = decant_file_name (request->source);
  GArray *marks = decant_mark_class (checker, request->source, job, error);

  if (marks == NULL)
    decant_blame (error, "%s", name);
  return marks;
}

static void
on_marked (gpointer owner, gpointer result, const GError *error)
{
  show_result (owner, "error", result == NULL ? error->message : "");
  if (result != NULL)
    gtk_window_present (decant_marks_dialog_new (owner, result));
}

static void
mark_class (gpointer owner, GFile *source)
{
  static const DecantWorkKind kind = { run_marking, on_marked, free_request, (GDestroyNotify) g_array_unref };
  DecantCheckDialog *self = owner;
  Request request = { .kind = gtk_drop_down_get_selected (self->kind) };

  if (source == NULL)
    return;
  request.tree = decant_tree_ref (self->tree);
  request.source = g_object_ref (source);
  gtk_spinner_start (self->spinner);
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
}

static void
on_folder (DecantCheckDialog *self)
{
  decant_choose_folder (GTK_WINDOW (self), _ ("A Folder with a Text File for Each Student"), mark_class,
                        self);
}

static void
on_table (DecantCheckDialog *self)
{
  decant_choose_file (GTK_WINDOW (self), _ ("A CSV File with the Columns “name” and “answer”"), NULL, FALSE,
                      mark_class, self);
}

GtkWindow *
decant_check_dialog_new (GtkWindow *parent, DecantTree *tree)
{
  DecantCheckDialog *self = g_object_new (DECANT_TYPE_CHECK_DIALOG, "transient-for", parent, NULL);

  self->tree = decant_tree_ref (tree);
  decant_row_list_setup (self->read, _ ("Read as"), DECANT_LIST_PLAIN, fill_row, self);
  gtk_text_buffer_create_tag (gtk_text_view_get_buffer (self->states), "fault", "paragraph-background",
                              "rgba(224,27,36,0.22)", NULL);
  show_reading (self, NULL);
  decant_label_take (self->puzzle, decant_words_puzzle (decant_tree_puzzle (tree)));
  decant_follow (gtk_text_view_get_buffer (self->states), "changed", forget_result, self);
  decant_follow (self->kind, "notify::selected", forget_result, self);
  return GTK_WINDOW (self);
}

static void
decant_check_dialog_dispose (GObject *object)
{
  DecantCheckDialog *self = DECANT_CHECK_DIALOG (object);

  decant_work_abandon (&self->work);
  G_OBJECT_CLASS (decant_check_dialog_parent_class)->dispose (object);
  g_clear_pointer (&self->check, decant_check_free);
  g_clear_pointer (&self->tree, decant_tree_unref);
}

static void
decant_check_dialog_class_init (DecantCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_check_dialog_dispose;
  g_type_ensure (DECANT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("dialogs/decant-check-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, puzzle);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, states);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, result);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, read);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_table);
}

static void
decant_check_dialog_init (DecantCheckDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_name_drop_down (self->kind, _ ("This work is"));
}
