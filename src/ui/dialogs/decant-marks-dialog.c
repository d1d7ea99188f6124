#include "decant-marks-dialog.h"

#include <glib/gi18n.h>

#include "decant-delivery.h"
#include "decant-draft.h"
#include "decant-file-chooser.h"
#include "decant-row-list.h"
#include "decant-widgets.h"
#include "decant-words.h"

struct _DecantMarksDialog
{
  AdwWindow parent_instance;
  GtkLabel *summary;
  GtkLabel *message; /* of the chosen row, in full */
  DecantRowList *rows;
  GArray *marks;
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantMarksDialog, decant_marks_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  GArray *marks;
  GFile *file;
} Request;

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  const DecantMarked *marked = &g_array_index (DECANT_MARKS_DIALOG (owner)->marks, DecantMarked, index);

  row->cells[0] = g_strdelimit (g_strdup (marked->name), "\r\n", ' ');
  row->cells[1] = g_strdup (decant_mark_name (marked->check->mark));
  row->cells[2] = g_strdup (marked->check->message);
}

static void
on_row_chosen (DecantMarksDialog *self, guint index)
{
  gtk_label_set_label (self->message, g_array_index (self->marks, DecantMarked, index).check->message);
}

static gpointer
run_saving (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;
  g_autofree char *name = decant_file_name (request->file);
  const DecantFormat *named = decant_format_for_file (name);
  g_autoptr (DecantDraft) draft = decant_draft_new_cancellable (request->file, job->cancellable, error);
  g_autoptr (DecantExport) export = NULL;

  if (draft == NULL)
    return NULL;
  export = decant_export_new (
      decant_draft_stream (draft),
      named != NULL && named->write_marks != NULL ? named : decant_format_parse ("csv", NULL), job);
  decant_export_add_marks (export, request->marks);
  if (decant_export_finish (export, error))
    decant_draft_commit (draft, error);
  return NULL;
}

static void
on_saved (gpointer owner, gpointer result, const GError *error)
{
  if (error != NULL)
    decant_alert (owner, _ ("Could Not Export"), error->message);
  else
    gtk_window_set_title (owner, _ ("Marks (saved)"));
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_array_unref (request->marks);
  g_object_unref (request->file);
  g_free (request);
}

static void
on_chosen (gpointer owner, GFile *file)
{
  static const DecantWorkKind kind = { run_saving, on_saved, free_request };
  DecantMarksDialog *self = owner;

  if (file != NULL)
    decant_work_start (
        &self->work, &kind,
        g_memdup2 (&(Request){ g_array_ref (self->marks), g_object_ref (file) }, sizeof (Request)), self);
}

static void
on_save (DecantMarksDialog *self)
{
  decant_choose_file (GTK_WINDOW (self), _ ("Save the Marks"), _ ("marks.csv"), FALSE, on_chosen, self);
}

static char *
summarize (const GArray *marks)
{
  GString *text = g_string_new (NULL);
  guint counts[DECANT_MARK_UNREADABLE + 1] = { 0 };

  for (guint i = 0; i < marks->len; i++)
    counts[g_array_index (marks, DecantMarked, i).check->mark]++;
  for (DecantMark mark = 0; mark < G_N_ELEMENTS (counts); mark++)
    if (counts[mark] > 0)
      decant_words_append_item (
          text, g_strdup_printf (C_ ("count", "%s: %'u"), decant_mark_name (mark), counts[mark]));
  return g_string_free (text, FALSE);
}

GtkWindow *
decant_marks_dialog_new (GtkWindow *parent, GArray *marks)
{
  DecantMarksDialog *self = g_object_new (DECANT_TYPE_MARKS_DIALOG, "transient-for", parent, NULL);
  DecantColumn columns[] = { { _ ("Name"), "" },
                             { _ ("Mark"), decant_mark_name (DECANT_MARK_UNREADABLE) },
                             { _ ("Message"), "", .wraps = TRUE } };

  for (guint i = 0; i < marks->len; i++)
    {
      const char *name = g_array_index (marks, DecantMarked, i).name;

      columns[0].sample = strlen (name) > strlen (columns[0].sample) ? name : columns[0].sample;
    }
  self->marks = marks;
  decant_label_take (self->summary, summarize (marks));
  decant_row_list_setup (self->rows, _ ("Marks"), DECANT_LIST_PLAIN, fill_row, self);
  decant_row_list_reset (self->rows, marks->len, columns, G_N_ELEMENTS (columns));
  decant_follow (self->rows, "chosen", on_row_chosen, self);
  return GTK_WINDOW (self);
}

static void
decant_marks_dialog_finalize (GObject *object)
{
  DecantMarksDialog *self = DECANT_MARKS_DIALOG (object);

  decant_work_abandon (&self->work);
  g_array_unref (self->marks);
  G_OBJECT_CLASS (decant_marks_dialog_parent_class)->finalize (object);
}

static void
decant_marks_dialog_class_init (DecantMarksDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = decant_marks_dialog_finalize;
  g_type_ensure (DECANT_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("dialogs/decant-marks-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantMarksDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, DecantMarksDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, DecantMarksDialog, message);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
decant_marks_dialog_init (DecantMarksDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
