/* What long work shares with whoever waits for it. Wherever a job is taken, it may be NULL. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *cancellable;
  _Atomic guint64 done;  /* states found, or rows written */
  _Atomic guint64 total; /* 0 while unknown */
  _Atomic guint64 bytes;
  _Atomic guint32 depth;
} DecantJob;

static inline gboolean
decant_job_is_cancelled (DecantJob *job)
{
  return job != NULL && g_cancellable_is_cancelled (job->cancellable);
}

/* Returns FALSE once the job is cancelled. */
static inline gboolean
decant_job_report (DecantJob *job, guint64 done, guint64 total)
{
  if (job != NULL)
    {
      job->done = done;
      job->total = total;
    }
  return !decant_job_is_cancelled (job);
}

/* The same for each turn of a tight loop: it reports only now and then. */
static inline gboolean
decant_job_continues (DecantJob *job, guint64 done, guint64 total)
{
  return G_LIKELY (done % 1024 != 0) || decant_job_report (job, done, total);
}

static inline GCancellable *
decant_job_cancellable (const DecantJob *job)
{
  return job != NULL ? job->cancellable : NULL;
}
