/* How long the real window takes to answer, and how long its main loop is ever held up. Times are in
 * milliseconds. The argument is the bare-window program; with "first" it only shows a window, and with
 * "focus" it stops after moving the focus. */
#include <sys/resource.h>
#include <unistd.h>

#include "decant-canvas.h"
#include "decant-delivery.h"
#include "decant-explorer.h"
#include "decant-going.h"
#include "puzzles.h"
#include "timing.h"
#include "window.h"

#define N_STARTS 31
#define N_FOCUS_MOVES 31

static gint64 last_beat;
static double longest_stall;

static gboolean
on_beat (gpointer data)
{
  double gap = milliseconds_since (last_beat);

  longest_stall = MAX (longest_stall, gap);
  last_beat = g_get_monotonic_time ();
  return G_SOURCE_CONTINUE;
}

static void
report_stall (const char *what)
{
  on_beat (NULL);
  g_print (" %s %.0f;", what, longest_stall);
  longest_stall = 0;
}

static double
time_process (const char *program, const char *argument)
{
  const char *argv[] = { program, argument, NULL };
  gint64 began = g_get_monotonic_time ();
  int status = 0;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                               &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return milliseconds_since (began);
}

/* In turn, so that a slow spell of the machine falls on all three. */
static void
bench_starts (const char *self, const char *bare_window, const char *accessibility)
{
  double bare[N_STARTS];
  double first[N_STARTS];
  double cli[N_STARTS];

  g_setenv ("GTK_A11Y", accessibility, TRUE);
  for (guint i = 0; i < N_STARTS; i++)
    {
      bare[i] = time_process (bare_window, NULL);
      first[i] = time_process (self, "first");
      cli[i] = time_process (g_getenv ("CLI"), "--capacities=8,5,3");
    }
  g_print ("First frame, accessibility %s: a bare window %.0f, Decant %.0f, ratio %.2f. decant-cli: %.1f\n",
           accessibility, median (bare, N_STARTS), median (first, N_STARTS),
           median (first, N_STARTS) / median (bare, N_STARTS), median (cli, N_STARTS));
}

static void
bench_edits (DecantWindow *window)
{
  g_autoptr (GPtrArray) spins = find_widgets (window->editor, GTK_TYPE_SPIN_BUTTON);
  double slowest = 0;
  double total = 0;

  for (guint i = 0; i < 16; i++)
    {
      gint64 began = g_get_monotonic_time ();
      double time = 0;

      gtk_spin_button_set_value (spins->pdata[spins->len - 1], 1 + i % 8);
      settle (window);
      time = milliseconds_since (began);
      slowest = MAX (slowest, time);
      total += time;
      g_usleep (20000);
    }
  g_print ("Edit to answer on screen: mean %.0f, slowest %.0f\n", total / 16, slowest);
}

static void
run_for (DecantWindow *window, double milliseconds)
{
  for (gint64 began = g_get_monotonic_time (); milliseconds_since (began) < milliseconds;)
    g_main_context_iteration (NULL, TRUE);
}

static void
bench_stop (DecantWindow *window)
{
  FOR_EACH_ALGORITHM (algorithm)
    {
      gint64 began = 0;

      decant_window_start (
          window,
          &(DecantSpec){ { "1000003,400009,310019,230003,170003,110017", [DECANT_KEY_ALGORITHM] =
                                                                             (char *) algorithm->id } },
          TRUE);
      run_for (window, 1500);
      began = g_get_monotonic_time ();
      act (window, "stop");
      while (window->current->tree == NULL)
        g_main_context_iteration (NULL, TRUE);
      g_print ("Stop to stopped, %s, after %u states: %.0f\n", algorithm->id,
               decant_tree_count (window->current->tree), milliseconds_since (began));
    }
}

static void
select_around (DecantWindow *window)
{
  for (guint i = 1; i <= 6; i++)
    {
      decant_session_select (window->session, (decant_tree_count (window->current->tree) - 1) / 6 * i);
      settle (window);
      wait_for_frame (window);
    }
}

static DecantNode
next_focus (DecantWindow *window, DecantExplorer *explorer, guint step)
{
  static const DecantGo walk[] = { DECANT_GO_DOWN, DECANT_GO_DOWN, DECANT_GO_AFTER, DECANT_GO_UP,
                                   DECANT_GO_DOWN };

  if (step % 6 == 0)
    return (guint64) decant_tree_count (window->current->tree) * step / N_FOCUS_MOVES;
  return decant_go (decant_viewpoint_subject (decant_explorer_viewpoint (explorer)),
                    decant_explorer_figure (explorer), walk[step % 6 - 1]);
}

/* Jumps across the tree, with a short walk after each. Every glide is left to end. */
static void
bench_focus (DecantWindow *window, const char *capacities, const char *algorithm, const char *max_states)
{
  DecantExplorer *explorer = NULL;
  double times[N_FOCUS_MOVES];
  double slowest = 0;

  decant_window_start (window,
                       &(DecantSpec){ { (char *) capacities, [DECANT_KEY_ALGORITHM] = (char *) algorithm,
                                        [DECANT_KEY_MAX_STATES] = (char *) max_states } },
                       TRUE);
  settle (window);
  explorer = find_widget (window->diagram, DECANT_TYPE_EXPLORER);
  last_beat = g_get_monotonic_time ();
  longest_stall = 0;
  for (guint i = 0; i < N_FOCUS_MOVES; i++)
    {
      gint64 began = g_get_monotonic_time ();

      g_signal_emit_by_name (explorer, "node-chosen", next_focus (window, explorer, i));
      wait_for_frame (window);
      times[i] = milliseconds_since (began);
      slowest = MAX (slowest, times[i]);
      run_for (window, 260);
    }
  g_print ("Moving the focus, %s, %u nodes to depth %u: first frame median %.0f, slowest %.0f;", algorithm,
           decant_tree_count (window->current->tree), decant_tree_result (window->current->tree)->depth,
           median (times, N_FOCUS_MOVES), slowest);
  report_stall ("longest stall");
  g_print ("\n");
}

static void
show_view (DecantWindow *window, const char *label)
{
  g_autoptr (GPtrArray) buttons = find_widgets (window->diagram, GTK_TYPE_TOGGLE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_button_get_label (buttons->pdata[i]), label) == 0)
      gtk_toggle_button_set_active (buttons->pdata[i], TRUE);
  wait_for_frame (window);
  settle (window);
}

static void
scroll_list (DecantWindow *window)
{
  GtkAdjustment *adjustment =
      gtk_scrollable_get_vadjustment (find_widget (window->pages, GTK_TYPE_LIST_VIEW));

  for (guint i = 1; i <= 20; i++)
    {
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment) * i / 21);
      wait_for_frame (window);
    }
}

static void
on_exported (gpointer owner, gpointer result, const GError *error)
{
  g_assert_true (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

/* A long export is stopped after a second. */
static void
export_order (DecantWindow *window)
{
  static const DecantWorkKind kind = { decant_delivery_write, on_exported, decant_delivery_free };
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "order.csv", NULL);
  DecantReport report = { window->current->tree, .show = DECANT_SHOW_ORDER };

  decant_work_start (&window->delivery, &kind,
                     decant_delivery_new (&report, decant_format_for_file (".csv"), file), window);
  run_for (window, 1000);
  decant_work_stop (window->delivery);
  settle (window);
}

static void
bench_browsing (DecantWindow *window, const char *capacities, const char *goal)
{
  DecantCanvas *canvas = NULL;

  act (window, "page::diagram");
  settle (window);
  last_beat = g_get_monotonic_time ();
  longest_stall = 0;
  decant_window_start (window, &(DecantSpec){ { (char *) capacities, NULL, (char *) goal } }, TRUE);
  settle (window);
  g_print ("Longest stall, %u nodes to depth %u:", decant_tree_count (window->current->tree),
           decant_tree_result (window->current->tree)->depth);
  report_stall ("search and layout");

  select_around (window);
  report_stall ("selecting");
  show_view (window, "Overview");
  canvas = find_widget (window->diagram, DECANT_TYPE_CANVAS);
  for (guint i = 0; i < 40; i++)
    {
      decant_canvas_zoom_by (canvas, 1.3);
      wait_for_frame (window);
    }
  report_stall ("overview");
  show_view (window, "Explore");
  for (guint i = 1; i < 10; i++)
    {
      gtk_range_set_value (find_widget (window->timeline, GTK_TYPE_SCALE),
                           decant_tree_count (window->current->tree) * (i / 10.0));
      settle (window);
    }
  report_stall ("scrubbing");

  act (window, "page::tree");
  select_around (window);
  report_stall ("Tree");
  act (window, "page::order");
  select_around (window);
  report_stall ("Order");
  scroll_list (window);
  report_stall ("scrolling");
  export_order (window);
  report_stall ("export");
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  DecantWindow *window = NULL;
  struct rusage usage;

  g_assert_cmpint (argc, ==, 2);
  if (!g_str_equal (argv[1], "first") && !g_str_equal (argv[1], "focus"))
    {
      bench_starts (argv[0], argv[1], "atspi");
      bench_starts (argv[0], argv[1], "none");
    }
  window = open_window (&(DecantSpec){ { "8,5,3", NULL, "4" } });
  if (g_str_equal (argv[1], "first"))
    _exit (0);

  settle (window);
  bench_edits (window);
  g_timeout_add_full (G_PRIORITY_HIGH, 1, on_beat, NULL, NULL);
  bench_focus (window, "420,137,119,101,79", "bfs", "1000");
  bench_focus (window, "420,137,119,101,79", "bfs", NULL);
  bench_focus (window, "12700,5701,4129,2879", "bfs", NULL);
  bench_focus (window, "5000000,2500001,2499999", "bfs", NULL);
  bench_focus (window, "420,137,119,101,79", "dfs", NULL);
  bench_focus (window, "420,137,119,101,79", "ucs", NULL);
  if (g_str_equal (argv[1], "focus"))
    _exit (0);
  bench_browsing (window, "12700,5701,4129,2879", NULL);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("Peak memory so far: %ld MiB\n", usage.ru_maxrss >> 10);
  bench_browsing (window, "24,13,11,5", "3x8");
  bench_browsing (window, "420,137,119,101,79", NULL);
  bench_browsing (window, "5000000,2500001,2499999", "2500000");
  act (window, "page::diagram");
  bench_stop (window);
  gtk_window_destroy (GTK_WINDOW (window));
  decant_work_drain ();
  return 0;
}
