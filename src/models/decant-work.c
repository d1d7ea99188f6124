#include "decant-work.h"

#define PROGRESS_MILLISECONDS 100

struct _DecantWork
{
  const DecantWorkKind *kind;
  gpointer input;
  gpointer owner;
  DecantWork **slot; /* NULL once abandoned */
  DecantJob job;
  guint progress_source;
  gpointer result;
  GError *error;
};

static guint n_running;

DecantRequest *
decant_request_new (DecantTree *tree, gconstpointer value, gsize size)
{
  return g_memdup2 (&(DecantRequest){ decant_tree_ref (tree), g_memdup2 (value, size) },
                    sizeof (DecantRequest));
}

void
decant_request_free (gpointer data)
{
  DecantRequest *request = data;

  decant_tree_unref (request->tree);
  g_free (request->value);
  g_free (request);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  DecantWork *work = data;

  work->result = work->kind->run (work->input, &work->job, &work->error);
  g_task_return_boolean (task, TRUE);
}

static void
vacate (DecantWork *work)
{
  g_clear_handle_id (&work->progress_source, g_source_remove);
  *work->slot = NULL;
  work->slot = NULL;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  DecantWork *work = data;

  if (work->slot != NULL)
    {
      vacate (work);
      work->kind->done (work->owner, work->result, work->error);
    }
  else if (work->result != NULL && work->kind->free_result != NULL)
    work->kind->free_result (work->result);

  work->kind->free_input (work->input);
  g_clear_error (&work->error);
  g_object_unref (work->job.cancellable);
  g_free (work);
  n_running--;
}

static gboolean
on_progress (gpointer data)
{
  DecantWork *work = data;

  work->kind->progress (work->owner, &work->job);
  return G_SOURCE_CONTINUE;
}

void
decant_work_start (DecantWork **slot, const DecantWorkKind *kind, gpointer input, gpointer owner)
{
  DecantWork *work = g_new0 (DecantWork, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, work);

  decant_work_abandon (slot);
  work->kind = kind;
  work->input = input;
  work->owner = owner;
  work->slot = slot;
  work->job.cancellable = g_cancellable_new ();
  if (kind->progress != NULL)
    work->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, on_progress, work);
  *slot = work;
  n_running++;
  g_task_set_task_data (task, work, NULL);
  g_task_run_in_thread (task, run);
}

void
decant_work_abandon (DecantWork **slot)
{
  decant_work_stop (*slot);
  if (*slot != NULL)
    vacate (*slot);
}

void
decant_work_stop (DecantWork *work)
{
  if (work != NULL)
    g_cancellable_cancel (work->job.cancellable);
}

void
decant_work_drain (void)
{
  while (n_running > 0)
    g_main_context_iteration (NULL, TRUE);
}
