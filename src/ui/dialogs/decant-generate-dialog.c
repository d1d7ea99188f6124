#include "decant-generate-dialog.h"

#include <glib/gi18n.h>

#include "decant-draft.h"
#include "decant-file-chooser.h"
#include "decant-parse.h"
#include "decant-sheet-pdf.h"
#include "decant-spin.h"
#include "decant-widgets.h"
#include "decant-work.h"

struct _DecantGenerateDialog
{
  AdwWindow parent_instance;
  GtkSpinButton *n_jugs;
  GtkSpinButton *moves;
  GtkSwitch *tap;
  GtkSwitch *unique;
  GtkSpinButton *seed;
  GtkLabel *result;
  GtkSpinner *spinner;
  GtkWidget *stop;
  GtkSpinButton *n_puzzles;
  gboolean plays;
  gboolean wants_key;
  DecantWork *work; /* no other starts meanwhile, as that would drop a sheet being saved */
};

G_DEFINE_FINAL_TYPE (DecantGenerateDialog, decant_generate_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  DecantRequirements requirements;
  GFile *file; /* for a sheet or its key */
  gboolean is_key;
} Request;

static gpointer
run_generator (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;
  g_autoptr (DecantSheet) sheet = decant_generate (&request->requirements, job, error);
  DecantSpec *spec = NULL;

  if (sheet == NULL)
    return NULL;
  spec = decant_spec_new_for (sheet->puzzles, &(DecantOptions){ 0 });
  spec->value[DECANT_KEY_TITLE] = g_strdup_printf (_ ("Puzzle from seed %u"), request->requirements.seed);
  return spec;
}

static void
set_busy (DecantGenerateDialog *self, gboolean is_busy)
{
  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_visible (self->stop, is_busy);
}

/* Takes @news. */
static void
show_result (DecantGenerateDialog *self, char *news, const GError *error)
{
  decant_set_css_class (self->result, "error", error != NULL);
  decant_label_take (self->result, error != NULL ? g_strdup (error->message) : news);
}

static void
on_generated (gpointer owner, gpointer result, const GError *error)
{
  g_autoptr (DecantGenerateDialog) self = g_object_ref (owner);
  g_autoptr (DecantSpec) spec = result;

  set_busy (self, FALSE);
  show_result (self, NULL, error);
  if (spec == NULL)
    return;
  g_signal_emit_by_name (self, "created", spec, self->plays);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_slow (gpointer owner, DecantJob *job)
{
  set_busy (owner, TRUE);
}

static gboolean
read_requirements (DecantGenerateDialog *self, gboolean is_sheet, DecantRequirements *requirements)
{
  GtkSpinButton *fields[] = { self->n_jugs, self->moves, self->seed, self->n_puzzles };
  const char *names[] = { _ ("Jugs"), _ ("Fewest moves"), _ ("Seed"), _ ("Puzzles on a sheet") };
  guint64 values[G_N_ELEMENTS (fields)] = { [3] = 1 };
  g_autoptr (GError) error = NULL;

  for (guint i = 0; error == NULL && i < G_N_ELEMENTS (fields) - !is_sheet; i++)
    if (!decant_spin_read (fields[i], &values[i], &error))
      decant_blame (&error, "%s", names[i]);
  show_result (self, NULL, error);
  *requirements = (DecantRequirements){
    values[0], values[1], gtk_switch_get_active (self->unique), gtk_switch_get_active (self->tap),
    values[3], values[2]
  };
  return error == NULL;
}

static void
generate (DecantGenerateDialog *self, gboolean plays)
{
  static const DecantWorkKind kind = { run_generator, on_generated, g_free, (GDestroyNotify) decant_spec_free,
                                       on_slow };
  Request request = { 0 };

  if (self->work != NULL || !read_requirements (self, FALSE, &request.requirements))
    return;
  self->plays = plays;
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
}

static gpointer
run_sheet (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;
  g_autoptr (DecantSheet) sheet = decant_generate (&request->requirements, job, error);
  g_autoptr (DecantDraft) draft =
      sheet != NULL ? decant_draft_new_cancellable (request->file, job->cancellable, error) : NULL;
  g_autofree char *name = decant_file_name (request->file);
  g_autofree char *variety = NULL;

  if (draft == NULL
      || !decant_sheet_write_pdf (decant_draft_stream (draft), sheet, request->is_key, job, error)
      || !decant_draft_commit (draft, error))
    return NULL;
  variety = decant_sheet_describe (sheet);
  return g_strdup_printf (_ ("Saved “%s”. %s"), name, variety);
}

static void
on_sheet_saved (gpointer owner, gpointer result, const GError *error)
{
  set_busy (owner, FALSE);
  show_result (owner, result, error);
}

static void
free_request (gpointer request)
{
  g_object_unref (((Request *) request)->file);
  g_free (request);
}

static void
save_sheet (gpointer owner, GFile *file)
{
  static const DecantWorkKind kind = { run_sheet, on_sheet_saved, free_request, g_free, on_slow };
  DecantGenerateDialog *self = owner;
  Request request = { .is_key = self->wants_key };

  if (file == NULL || !read_requirements (self, TRUE, &request.requirements))
    return;
  request.file = g_object_ref (file);
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
}

static void
ask_for_sheet (DecantGenerateDialog *self, gboolean wants_key)
{
  DecantRequirements requirements;

  self->wants_key = wants_key;
  if (self->work == NULL && read_requirements (self, TRUE, &requirements))
    decant_choose_file (GTK_WINDOW (self), _ ("Export"), wants_key ? _ ("key.pdf") : _ ("sheet.pdf"), FALSE,
                        save_sheet, self);
}

static void
on_sheet (DecantGenerateDialog *self)
{
  ask_for_sheet (self, FALSE);
}

static void
on_answer_key (DecantGenerateDialog *self)
{
  ask_for_sheet (self, TRUE);
}

static void
on_create (DecantGenerateDialog *self)
{
  generate (self, FALSE);
}

static void
on_play (DecantGenerateDialog *self)
{
  generate (self, TRUE);
}

static void
on_stop (DecantGenerateDialog *self)
{
  decant_work_abandon (&self->work);
  set_busy (self, FALSE);
}

GtkWindow *
decant_generate_dialog_new (GtkWindow *parent)
{
  return g_object_new (DECANT_TYPE_GENERATE_DIALOG, "transient-for", parent, NULL);
}

static void
decant_generate_dialog_dispose (GObject *object)
{
  decant_work_abandon (&DECANT_GENERATE_DIALOG (object)->work);
  G_OBJECT_CLASS (decant_generate_dialog_parent_class)->dispose (object);
}

static void
decant_generate_dialog_class_init (DecantGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_generate_dialog_dispose;
  g_signal_new ("created", DECANT_TYPE_GENERATE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("dialogs/decant-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, n_jugs);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, moves);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, tap);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, unique);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, n_puzzles);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, result);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, stop);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_key);
}

static void
decant_generate_dialog_init (DecantGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_spin_init (self->n_jugs, 1, DECANT_MAX_JUGS, NULL);
  decant_spin_init (self->moves, 1, DECANT_GENERATOR_MAX_MOVES, NULL);
  decant_spin_init (self->seed, 0, G_MAXUINT32, NULL);
  decant_spin_init (self->n_puzzles, 1, DECANT_GENERATOR_MAX_PUZZLES, NULL);
  decant_spin_set (self->n_puzzles, 10);
  decant_spin_set (self->n_jugs, 3);
  decant_spin_set (self->moves, 6);
  decant_spin_set (self->seed, g_random_int_range (1, 10000));
  decant_label_take (self->result, NULL);
}
