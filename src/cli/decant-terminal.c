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
  GMutex mutex; /* for the two flags and the line */
  gboolean is_hidden;
  gboolean is_shown;
  _Atomic gboolean is_finished;
  GThread *thread;
  sigset_t signals;
  int caught;
  gint64 began;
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

static gpointer
watch (gpointer data)
{
  DecantJob *job = data;

  for (;;)
    {
      int number = sigtimedwait (&terminal.signals, NULL, &interval);

      if (terminal.is_finished)
        return NULL;
      if (number > 0 && terminal.caught != 0)
        _exit (128 + number);
      if (number > 0)
        {
          terminal.caught = number;
          g_cancellable_cancel (job->cancellable);
        }
      else if (isatty (STDERR_FILENO))
        show_progress (job);
    }
}

void
decant_terminal_watch (DecantJob *job)
{
  sigemptyset (&terminal.signals);
  sigaddset (&terminal.signals, SIGINT);
  sigaddset (&terminal.signals, SIGTERM);
  sigaddset (&terminal.signals, SIGHUP);
  pthread_sigmask (SIG_BLOCK, &terminal.signals, NULL);

  /* A closed pipe and a file size limit are then failed writes like any other. */
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);
  terminal.thread = g_thread_new ("terminal", watch, job);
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

void
decant_terminal_finish (void)
{
  /* Every thread blocks the signal, so it only wakes the one that waits for it. */
  terminal.is_finished = TRUE;
  kill (getpid (), SIGHUP);
  g_thread_join (terminal.thread);
  if (terminal.caught == 0)
    return;

  (void) signal (terminal.caught, SIG_DFL);
  sigemptyset (&terminal.signals);
  sigaddset (&terminal.signals, terminal.caught);
  pthread_sigmask (SIG_UNBLOCK, &terminal.signals, NULL);
  (void) raise (terminal.caught);
}
