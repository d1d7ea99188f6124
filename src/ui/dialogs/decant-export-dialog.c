#include "decant-export-dialog.h"

#include <glib/gi18n.h>

#include "decant-delivery.h"
#include "decant-file-chooser.h"
#include "decant-narration.h"
#include "decant-parse.h"
#include "decant-print.h"
#include "decant-spin.h"
#include "decant-widgets.h"

/* Stretched over a slide, the text of so small a pane can be read across a room. */
#define SLIDE_WIDTH 960
#define SLIDE_HEIGHT 540

enum
{
  CONTENT_TREE,
  CONTENT_GRAPH,
  CONTENT_MAP,
  CONTENT_STEPS,
  CONTENT_ORDER,
  CONTENT_BOTH,
  CONTENT_TABLE,
  CONTENT_NODE_SLIDES,
  CONTENT_MOVE_SLIDES,
  CONTENT_WEB_PAGE,
  CONTENT_SOLUTIONS,
  N_CONTENTS
};

enum
{
  SIZE_SCREEN,
  SIZE_SLIDE,
  SIZE_WHOLE
};

static const struct
{
  DecantFormatTraits needs;
  DecantShow lists;
  DecantSlides slides;
} contents[N_CONTENTS] = {
  [CONTENT_GRAPH] = { .needs = DECANT_FORMAT_HOLDS_GRAPH },
  [CONTENT_MAP] = { .needs = DECANT_FORMAT_IS_PAINTED },
  [CONTENT_STEPS] = { .lists = DECANT_SHOW_STEPS },
  [CONTENT_ORDER] = { .lists = DECANT_SHOW_ORDER },
  [CONTENT_BOTH] = { .lists = DECANT_SHOW_STEPS | DECANT_SHOW_ORDER },
  [CONTENT_TABLE] = { .lists = DECANT_SHOW_TABLE },
  [CONTENT_NODE_SLIDES] = { .needs = DECANT_FORMAT_HAS_PAGES, .slides = DECANT_SLIDES_NODES },
  [CONTENT_MOVE_SLIDES] = { .needs = DECANT_FORMAT_HAS_PAGES, .slides = DECANT_SLIDES_MOVES },
  [CONTENT_SOLUTIONS] = { .lists = DECANT_SHOW_SUMMARY },
};

struct _DecantExportDialog
{
  AdwWindow parent_instance;
  GtkDropDown *content;
  GtkDropDown *format;
  GtkDropDown *size;
  GtkSpinButton *depth;
  GtkSwitch *from_selected;
  GtkSwitch *duplicates;
  GtkSwitch *blank;
  GtkSwitch *blank_moves;
  GtkLabel *result;
  GtkProgressBar *progress;
  GtkWidget *stop;

  GPtrArray *formats; /* that can hold the content */
  DecantDelivery *subject;
  gint64 began;
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantExportDialog, decant_export_dialog, ADW_TYPE_WINDOW)

static const DecantFormat *
chosen_format (DecantExportDialog *self)
{
  guint chosen = gtk_drop_down_get_selected (self->format);

  return chosen < self->formats->len ? g_ptr_array_index (self->formats, chosen) : NULL;
}

/* A control's row has its label too. */
static void
offer (gpointer control, gboolean applies)
{
  gtk_widget_set_sensitive (gtk_widget_get_parent (control), applies);
}

static gboolean
applies (gpointer control)
{
  return gtk_widget_get_sensitive (gtk_widget_get_parent (control));
}

static void
on_choice_changed (DecantExportDialog *self)
{
  guint content = gtk_drop_down_get_selected (self->content);
  gboolean is_tree = content == CONTENT_TREE;
  gboolean is_whole = FALSE;

  if (chosen_format (self) == NULL)
    return;
  offer (self->size, is_tree && chosen_format (self)->traits & DECANT_FORMAT_IS_PAINTED);
  if (is_tree && !applies (self->size))
    gtk_drop_down_set_selected (self->size, SIZE_WHOLE);
  is_whole = is_tree && gtk_drop_down_get_selected (self->size) == SIZE_WHOLE;
  offer (self->depth, is_whole || content == CONTENT_GRAPH || contents[content].slides != DECANT_SLIDES_NONE);
  offer (self->from_selected, is_whole && self->subject->report.selected > 0);
  offer (self->duplicates, is_tree || content >= CONTENT_NODE_SLIDES);
  offer (self->blank, is_tree || content == CONTENT_GRAPH);
  offer (self->blank_moves, is_tree && gtk_switch_get_active (self->blank));
}

static gboolean
can_hold (const DecantFormat *format, guint content)
{
  if (contents[content].lists != 0)
    return format->write_lists != NULL;
  if (content == CONTENT_WEB_PAGE)
    return format->write_replay != NULL;
  return format->write_picture != NULL && (contents[content].needs & ~format->traits) == 0;
}

static void
on_content_changed (DecantExportDialog *self)
{
  guint content = gtk_drop_down_get_selected (self->content);
  g_autoptr (GtkStringList) formats = gtk_string_list_new (NULL);

  g_ptr_array_set_size (self->formats, 0);
  for (const DecantFormat *const *format = decant_formats; *format != NULL; format++)
    if (can_hold (*format, content))
      {
        g_ptr_array_add (self->formats, (gpointer) *format);
        gtk_string_list_append (formats, _ ((*format)->label));
      }
  gtk_drop_down_set_model (self->format, G_LIST_MODEL (formats));
  on_choice_changed (self);
}

static void
set_busy (DecantExportDialog *self, gboolean is_busy)
{
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_busy);
  gtk_widget_set_visible (self->stop, is_busy);
}

static void
on_progress (gpointer owner, DecantJob *job)
{
  DecantExportDialog *self = owner;
  g_autofree char *text = decant_narrate_progress (job, g_get_monotonic_time () - self->began);
  guint64 total = job->total;

  set_busy (self, TRUE);
  gtk_progress_bar_set_text (self->progress, total > 0 ? text : "");
  if (total > 0)
    gtk_progress_bar_set_fraction (self->progress, (double) job->done / (double) total);
  else
    gtk_progress_bar_pulse (self->progress);
}

static void
on_exported (gpointer owner, gpointer result, const GError *error)
{
  DecantExportDialog *self = owner;
  g_autoptr (GdkContentProvider) content = result;

  set_busy (self, FALSE);
  decant_label_take (self->result, error != NULL ? g_strdup (error->message) : NULL);
  if (error != NULL)
    return;
  if (content != NULL)
    gdk_clipboard_set_content (gtk_widget_get_clipboard (owner), content);
  decant_toast (gtk_window_get_transient_for (owner),
                content != NULL ? _ ("Copied to the clipboard") : _ ("Exported"));
  gtk_window_destroy (owner);
}

static gboolean
read_report (DecantExportDialog *self, DecantReport *report)
{
  guint content = gtk_drop_down_get_selected (self->content);
  guint size = gtk_drop_down_get_selected (self->size);
  guint64 depth = G_MAXUINT32;
  g_autoptr (GError) error = NULL;

  if (applies (self->depth) && !decant_spin_read (self->depth, &depth, &error))
    decant_blame (&error, _ ("To depth"));
  decant_label_take (self->result, error != NULL ? g_strdup (error->message) : NULL);

  *report = self->subject->report;
  report->show = DECANT_SHOW_SUMMARY | contents[content].lists;
  report->has_all_solutions = content == CONTENT_SOLUTIONS;
  report->is_map = content == CONTENT_MAP;
  report->is_graph = content == CONTENT_GRAPH;
  report->is_blank = applies (self->blank) && gtk_switch_get_active (self->blank);
  report->hides_moves = applies (self->blank_moves) && gtk_switch_get_active (self->blank_moves);
  report->view.root =
      applies (self->from_selected) && gtk_switch_get_active (self->from_selected) ? report->selected - 1 : 0;
  report->view.n_rows = depth == G_MAXUINT32 ? 0 : depth + 1;
  report->view.duplicates = gtk_switch_get_active (self->duplicates);
  if (content == CONTENT_TREE && (size != SIZE_SCREEN || report->width == 0))
    {
      report->width = size == SIZE_WHOLE ? 0 : SLIDE_WIDTH;
      report->height = SLIDE_HEIGHT;
      report->has_caption = TRUE;
    }
  if (content == CONTENT_WEB_PAGE)
    report->width = 0;
  if (contents[content].slides != DECANT_SLIDES_NONE)
    *report = (DecantReport){ report->tree,
                              report->title,
                              .view = report->view,
                              .slides = contents[content].slides,
                              .width = DECANT_USUAL_WIDTH,
                              .height = DECANT_USUAL_HEIGHT };
  return error == NULL;
}

/* @file is NULL for the clipboard. */
static void
export_to (gpointer owner, GFile *file)
{
  static const DecantWorkKind kind = { decant_delivery_write, on_exported, decant_delivery_free,
                                       g_object_unref, on_progress };
  DecantExportDialog *self = owner;
  g_autofree char *name = file != NULL ? decant_file_name (file) : NULL;
  guint named = 0;
  DecantReport report;

  /* Someone who types “tree.pdf” means a PDF. */
  if (name != NULL && g_ptr_array_find (self->formats, decant_format_for_file (name), &named))
    gtk_drop_down_set_selected (self->format, named);

  self->began = g_get_monotonic_time ();
  if (read_report (self, &report))
    decant_work_start (&self->work, &kind, decant_delivery_new (&report, chosen_format (self), file), self);
}

gboolean
decant_export_dialog_is_busy (DecantExportDialog *self)
{
  return self->work != NULL;
}

/* A second export would take the place of the first. */
static gboolean
is_ready (DecantExportDialog *self)
{
  if (decant_export_dialog_is_busy (self))
    decant_label_take (self->result, g_strdup (_ ("The export is not finished.")));
  return !decant_export_dialog_is_busy (self);
}

static void
on_copy (DecantExportDialog *self)
{
  if (is_ready (self))
    export_to (self, NULL);
}

static void
on_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    export_to (self, file);
}

static void
on_save (DecantExportDialog *self)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (self->subject->report.tree);
  g_autofree char *jugs = decant_state_to_text (puzzle, &puzzle->capacities, '-');
  g_autofree char *name = g_strconcat (jugs, ".", chosen_format (self)->extensions[0], NULL);
  DecantReport report;

  if (is_ready (self) && read_report (self, &report))
    decant_choose_file (GTK_WINDOW (self), _ ("Export"), name, FALSE, on_chosen, self);
}

static void
on_stop (DecantExportDialog *self)
{
  decant_work_abandon (&self->work);
  decant_label_take (self->result, NULL);
  set_busy (self, FALSE);
}

GtkWindow *
decant_export_dialog_new (GtkWindow *parent, const DecantReport *report)
{
  DecantExportDialog *self = g_object_new (DECANT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->subject = decant_delivery_new (report, NULL, NULL);

  decant_spin_init (self->depth, 0, DECANT_MAX_STATES, _ ("All"));
  decant_label_take (self->result, NULL);
  if (report->view.n_rows > 0)
    decant_spin_set (self->depth, report->view.n_rows - 1);
  gtk_drop_down_set_selected (self->size, report->width > 0 ? SIZE_SCREEN : SIZE_WHOLE);
  gtk_switch_set_active (self->duplicates, report->view.duplicates);
  gtk_drop_down_set_selected (self->content, report->is_map * CONTENT_MAP + report->is_graph * CONTENT_GRAPH);
  on_content_changed (self);
  return GTK_WINDOW (self);
}

static gboolean
decant_export_dialog_close_request (GtkWindow *window)
{
  AdwMessageDialog *question = NULL;

  if (!decant_export_dialog_is_busy (DECANT_EXPORT_DIALOG (window)))
    return GTK_WINDOW_CLASS (decant_export_dialog_parent_class)->close_request (window);
  question = decant_question_new (window, _ ("Close the Window?"), _ ("The export is not finished."),
                                  _ ("_Stop and Close"));
  decant_follow (question, "response::discard", gtk_window_destroy, window);
  gtk_window_present (GTK_WINDOW (question));
  return GDK_EVENT_STOP;
}

static void
decant_export_dialog_dispose (GObject *object)
{
  DecantExportDialog *self = DECANT_EXPORT_DIALOG (object);

  decant_work_abandon (&self->work);
  g_clear_pointer (&self->formats, g_ptr_array_unref);
  g_clear_pointer (&self->subject, decant_delivery_free);
  G_OBJECT_CLASS (decant_export_dialog_parent_class)->dispose (object);
}

static void
decant_export_dialog_class_init (DecantExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_export_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = decant_export_dialog_close_request;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("dialogs/decant-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, content);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, size);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, depth);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, from_selected);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, duplicates);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, blank);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, blank_moves);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, result);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, DecantExportDialog, stop);
  gtk_widget_class_bind_template_callback (widget_class, on_content_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
decant_export_dialog_init (DecantExportDialog *self)
{
  self->formats = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_follow (self->blank, "notify::active", on_choice_changed, self);
  decant_name_drop_down (self->content, _ ("Content"));
  decant_name_drop_down (self->format, _ ("Format"));
  decant_name_drop_down (self->size, _ ("Size"));
}
