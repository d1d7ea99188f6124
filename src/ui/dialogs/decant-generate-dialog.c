#include "decant-generate-dialog.h"

#include <glib/gi18n.h>

#include "decant-generator.h"
#include "decant-parse.h"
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
  gboolean plays;
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantGenerateDialog, decant_generate_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  DecantRequirements requirements;
  guint32 seed;
} Request;

static gpointer
run_generator (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;
  g_autoptr (GRand) random = g_rand_new_with_seed (request->seed);
  DecantSpec *spec = NULL;
  DecantPuzzle puzzle;

  if (!decant_generate (&request->requirements, random, &puzzle, job, error))
    return NULL;
  spec = decant_spec_new_for (&puzzle, &(DecantOptions){ 0 });
  spec->value[DECANT_KEY_TITLE] = g_strdup_printf (_ ("Puzzle from seed %u"), request->seed);
  return spec;
}

static void
set_busy (DecantGenerateDialog *self, gboolean is_busy)
{
  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_visible (self->stop, is_busy);
}

static void
on_generated (gpointer owner, gpointer result, const GError *error)
{
  g_autoptr (DecantGenerateDialog) self = g_object_ref (owner);
  g_autoptr (DecantSpec) spec = result;

  set_busy (self, FALSE);
  decant_label_take (self->result, spec == NULL ? g_strdup (error->message) : NULL);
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

static void
generate (DecantGenerateDialog *self, gboolean plays)
{
  static const DecantWorkKind kind = { run_generator, on_generated, g_free, (GDestroyNotify) decant_spec_free,
                                       on_slow };
  GtkSpinButton *fields[] = { self->n_jugs, self->moves, self->seed };
  const char *names[] = { _ ("Jugs"), _ ("Fewest moves"), _ ("Seed") };
  guint64 values[G_N_ELEMENTS (fields)] = { 0 };
  g_autoptr (GError) error = NULL;
  Request request;

  for (guint i = 0; error == NULL && i < G_N_ELEMENTS (fields); i++)
    if (!decant_spin_read (fields[i], &values[i], &error))
      decant_blame (&error, "%s", names[i]);
  decant_label_take (self->result, error != NULL ? g_strdup (error->message) : NULL);
  if (error != NULL)
    return;

  self->plays = plays;
  request = (Request){ { values[0], values[1], gtk_switch_get_active (self->unique),
                         gtk_switch_get_active (self->tap) },
                       values[2] };
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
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
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, result);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, DecantGenerateDialog, stop);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
decant_generate_dialog_init (DecantGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_spin_init (self->n_jugs, 1, DECANT_MAX_JUGS, NULL);
  decant_spin_init (self->moves, 1, DECANT_GENERATOR_MAX_MOVES, NULL);
  decant_spin_init (self->seed, 0, G_MAXUINT32, NULL);
  decant_spin_set (self->n_jugs, 3);
  decant_spin_set (self->moves, 6);
  decant_spin_set (self->seed, g_random_int_range (1, 10000));
  decant_label_take (self->result, NULL);
}
