/* What the widgets do between the moments at which a screen can be compared. */
#include "decant-chart-view.h"
#include "decant-jugs-view.h"
#include "decant-ledger-view.h"
#include "decant-lineup-watch.h"
#include "puzzles.h"
#include "window.h"

#define AN_HOUR 3600000

static void
test_a_list_selects_nothing_by_itself (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);
  GtkSelectionModel *rows = NULL;

  act (window, "page::order");
  settle (window);
  rows = gtk_list_view_get_model (find_widget (window->pages, GTK_TYPE_LIST_VIEW));
  decant_session_select (window->session, 3);
  g_assert_true (gtk_selection_model_is_selected (rows, 3));
  act (window, "example(uint32 1)");
  settle (window);
  g_assert_cmpuint (gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (rows)), ==,
                    GTK_INVALID_LIST_POSITION);
  gtk_window_close (GTK_WINDOW (window));
}

static void
count_call (gpointer count)
{
  ++*(guint *) count;
}

static void
test_a_lineup_is_never_of_an_earlier_tree (void)
{
  DecantPuzzle puzzle = make_puzzle ("120,41,37,29,23", NULL, NULL, NULL);
  g_autoptr (DecantTree) large = search_with (&puzzle, DECANT_UCS);
  g_autoptr (DecantTree) small = solve ("8,5,3", NULL, "4", NULL);
  guint n_found = 0;
  DecantLineupWatch watch = { &n_found, count_call };

  decant_lineup_watch_set (&watch, large, decant_replay_end (large));
  g_assert_cmpuint (n_found, ==, 0);
  decant_lineup_watch_set (&watch, small, DECANT_FIRST_MOMENT);
  g_assert_cmpuint (n_found, ==, 1);
  decant_work_drain ();
  g_assert_cmpuint (n_found, ==, 1);
  g_assert_true (decant_moment_equal (watch.lineup.moment, DECANT_FIRST_MOMENT));
  decant_lineup_watch_clear (&watch);
}

static GBytes *
draw_after (GtkWidget *jugs, DecantState state, guint milliseconds)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  decant_jugs_view_set_state (DECANT_JUGS_VIEW (jugs), &(DecantState){ { 8, 0, 0 } }, 0);
  decant_jugs_view_set_state (DECANT_JUGS_VIEW (jugs), &state, milliseconds);
  wait_for_frame (jugs);
  GTK_WIDGET_GET_CLASS (jugs)->snapshot (jugs, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  return gsk_render_node_serialize (node);
}

static gboolean
is_poured_slowly (GtkWidget *jugs, DecantState state)
{
  g_autoptr (GBytes) at_once = draw_after (jugs, state, 0);
  g_autoptr (GBytes) slowly = draw_after (jugs, state, AN_HOUR);

  return !g_bytes_equal (at_once, slowly);
}

static void
test_only_a_single_move_is_poured (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);

  settle (window);
  g_assert_true (
      is_poured_slowly (find_widget (window, DECANT_TYPE_JUGS_VIEW), (DecantState){ { 3, 5, 0 } }));
  g_assert_false (
      is_poured_slowly (find_widget (window, DECANT_TYPE_JUGS_VIEW), (DecantState){ { 3, 2, 3 } }));
  gtk_window_close (GTK_WINDOW (window));
}

static guint
count_charts (DecantWindow *window)
{
  g_autoptr (GPtrArray) charts = find_widgets (window, DECANT_TYPE_CHART_VIEW);

  return charts->len;
}

static void
test_no_charts_of_an_earlier_puzzle (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);

  act (window, "page::amounts");
  settle (window);
  settle (window);
  g_assert_cmpuint (count_charts (window), ==, 2);
  decant_window_start (window, &(DecantSpec){ { "1000003,400009,310019,230003,170003", NULL, "400009" } },
                       TRUE);
  while (window->current->tree == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_charts (window), ==, 0);
  gtk_window_close (GTK_WINDOW (window));
  decant_work_drain ();
}

/* GTK may hold on to a widget after its window, and the session, have gone. */
static void
test_a_table_just_resized_may_outlive_its_window (void)
{
  DecantWindow *window = open_window (POISSON_SPEC);
  g_autoptr (GPtrArray) toggles = NULL;
  g_autoptr (GtkWidget) table = NULL;

  settle (window);
  act (window, "page::order");
  toggles = find_widgets (window->pages, GTK_TYPE_TOGGLE_BUTTON);
  gtk_toggle_button_set_active (toggles->pdata[toggles->len - 1], TRUE);
  wait_for_frame (window);
  table = g_object_ref (find_widget (window->pages, DECANT_TYPE_LEDGER_VIEW));
  gtk_widget_allocate (table, gtk_widget_get_width (table) + 1, gtk_widget_get_height (table), -1, NULL);

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_null (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/widgets/no-selection", test_a_list_selects_nothing_by_itself);
  g_test_add_func ("/widgets/lineup", test_a_lineup_is_never_of_an_earlier_tree);
  g_test_add_func ("/widgets/pouring", test_only_a_single_move_is_poured);
  g_test_add_func ("/widgets/charts", test_no_charts_of_an_earlier_puzzle);
  g_test_add_func ("/widgets/outliving", test_a_table_just_resized_may_outlive_its_window);
  return g_test_run ();
}
