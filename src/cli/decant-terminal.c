#include "decant-terminal.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "decant-narration.h"

#define ERASE_LINE "\r\033[K"

static const struct timespec interval = { 0, 300000000 };

static struct
{
  GMutex mutex;
  gboolean is_hidden;
  gboolean is_shown;
  gint64 began;
  char *unfinished; /* the path of a draft */
  sigset_t signals;
} terminal;

static void
show_progress (DecantJob *job)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&terminal.mutex);
  g_autofree char *line = NULL;

  if (terminal.is_hidden)
    return;
  line = decant_narrate_progress (job, g_get_monotonic_time () - terminal.began);
  (void) fprintf (stderr, ERASE_LINE "%s", line);
  terminal.is_shown = TRUE;
}

static void
end_by_signal (int number)
{
  decant_terminal_hide_progress (TRUE);
  g_mutex_lock (&terminal.mutex);
  if (terminal.unfinished != NULL)
    unlink (terminal.unfinished);
  pthread_sigmask (SIG_UNBLOCK, &terminal.signals, NULL);
  (void) raise (number);
}

/* Every thread blocks the signals, so they come only here. */
static gpointer
watch (gpointer job)
{
  for (;;)
    {
      int number = sigtimedwait (&terminal.signals, NULL, &interval);

      if (number > 0)
        end_by_signal (number);
      else if (isatty (STDERR_FILENO))
        show_progress (job);
    }
  return NULL;
}

void
decant_terminal_watch (DecantJob *job)
{
  static const int endings[] = { SIGINT, SIGTERM, SIGHUP };
  struct sigaction action;

  terminal.is_hidden = TRUE;
  sigemptyset (&terminal.signals);
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    if (sigaction (endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset (&terminal.signals, endings[i]);
  pthread_sigmask (SIG_BLOCK, &terminal.signals, NULL);

  /* A closed pipe and a file size limit are then failed writes like any other. */
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);
  g_thread_unref (g_thread_new ("terminal", watch, job));
}

void
decant_terminal_hide_progress (gboolean is_hidden)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&terminal.mutex);

  if (terminal.is_shown)
    (void) fputs (ERASE_LINE, stderr);
  terminal.is_shown = FALSE;
  terminal.is_hidden = is_hidden;
  terminal.began = g_get_monotonic_time ();
}

DecantDraft *
decant_terminal_new_draft (GFile *file, GError **error)
{
  DecantDraft *draft = NULL;

  g_mutex_lock (&terminal.mutex);
  draft = decant_draft_new (file, error);
  terminal.unfinished = draft != NULL ? g_strdup (decant_draft_path (draft)) : NULL;
  g_mutex_unlock (&terminal.mutex);
  return draft;
}
