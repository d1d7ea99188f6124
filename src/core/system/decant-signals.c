#include "decant-signals.h"

#include <glib-unix.h>
#include <signal.h>

/* A server that no longer answers must not keep the program alive. */
#define LONGEST_HOLD (30 * G_TIME_SPAN_SECOND)

static void (*say_farewell) (void);
static GMutex mutex;
static GCond released;
static guint n_holds;

static gboolean
end_by_signal (gpointer data)
{
  int number = GPOINTER_TO_INT (data);
  gint64 deadline = g_get_monotonic_time () + LONGEST_HOLD;

  say_farewell ();
  g_mutex_lock (&mutex);
  while (n_holds > 0 && g_cond_wait_until (&released, &mutex, deadline))
    continue;
  (void) signal (number, SIG_DFL);
  (void) raise (number);
  g_mutex_unlock (&mutex);
  return G_SOURCE_CONTINUE;
}

static gpointer
watch (gpointer context)
{
  for (;;)
    g_main_context_iteration (context, TRUE);
  return NULL;
}

void
decant_signals_watch (void (*farewell) (void))
{
  static const int endings[] = { SIGINT, SIGTERM, SIGHUP };
  GMainContext *context = g_main_context_new ();

  say_farewell = farewell;
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autoptr (GSource) source = NULL;
      struct sigaction action;

      if (sigaction (endings[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        continue;
      source = g_unix_signal_source_new (endings[i]);
      g_source_set_callback (source, end_by_signal, GINT_TO_POINTER (endings[i]), NULL);
      g_source_attach (source, context);
    }
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);
  g_thread_unref (g_thread_new ("signals", watch, context));
}

void
decant_signals_hold (void)
{
  g_mutex_lock (&mutex);
  n_holds++;
  g_mutex_unlock (&mutex);
}

void
decant_signals_release (void)
{
  g_mutex_lock (&mutex);
  n_holds--;
  g_cond_signal (&released);
  g_mutex_unlock (&mutex);
}
