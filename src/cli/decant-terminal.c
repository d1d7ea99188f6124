#include "decant-terminal.h"

#include <stdio.h>

#include "decant-file.h"
#include "decant-narration.h"
#include "decant-signals.h"

#define ERASE_LINE "\r\033[K"
#define PROGRESS_MICROSECONDS 300000

static struct
{
  GMutex mutex;
  gboolean is_hidden;
  gboolean is_shown;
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
keep_showing_progress (gpointer job)
{
  for (;;)
    {
      g_usleep (PROGRESS_MICROSECONDS);
      show_progress (job);
    }
  return NULL;
}

static void
erase_progress (void)
{
  decant_terminal_hide_progress (TRUE);
}

void
decant_terminal_watch (DecantJob *job)
{
  terminal.is_hidden = TRUE;
  decant_signals_watch (erase_progress);
  if (decant_is_terminal (DECANT_STREAM_ERRORS))
    g_thread_unref (g_thread_new ("progress", keep_showing_progress, job));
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
