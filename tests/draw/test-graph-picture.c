#include <signal.h>

#include "decant-error.h"
#include "decant-graph-picture.h"
#include "decant-graph-style.h"
#include "puzzles.h"
#include "texts.h"

static guint
count_texts (const DecantGraphPicture *picture, DecantVertex selected, gboolean is_blank)
{
  DecantMoment end = decant_replay_end (decant_graph_tree (decant_graph_picture_graph (picture)));
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  cairo_t *cr = begin_page (decant_graph_picture_size (picture));
  guint count = 0;

  decant_graph_picture_paint (cr, picture, &palette, &(DecantGraphMarks){ end, NULL, selected, is_blank });
  g_free (end_page (cr, &count));
  return count;
}

static void
check_picture (DecantGraph *graph, DecantDirection direction)
{
  g_autoptr (DecantGraphPicture) picture = decant_graph_picture_new (graph, direction, NULL, NULL);
  guint n_jugs = decant_tree_puzzle (decant_graph_tree (graph))->n_jugs;
  guint count = decant_graph_count (graph);
  DecantArc arcs[DECANT_MAX_MOVES];
  guint n_numbers = 0;

  g_assert_nonnull (picture);
  for (DecantVertex vertex = 0; vertex < count; vertex++)
    n_numbers += decant_graph_node (graph, vertex) != DECANT_NO_NODE;
  g_assert_cmpuint (count_texts (picture, DECANT_NO_VERTEX, TRUE), ==, n_numbers + n_jugs);
  g_assert_cmpuint (decant_graph_picture_pick (picture, (DecantPoint){ 1, 1 }), ==, DECANT_NO_VERTEX);
  for (DecantVertex vertex = 0; vertex < count; vertex++)
    {
      DecantBox card = decant_graph_picture_card (picture, vertex);
      DecantVertex above = decant_graph_picture_neighbour (
          picture, vertex,
          direction == DECANT_DIRECTION_DOWN ? (DecantPoint){ 0, -1 } : (DecantPoint){ -1, 0 });

      g_assert_cmpuint (decant_graph_picture_pick (picture, (DecantPoint){ card.x + 5, card.y + 5 }), ==,
                        vertex);
      g_assert_cmpuint (above != DECANT_NO_VERTEX ? decant_graph_depth (graph, above) + 1 : 0, ==,
                        decant_graph_depth (graph, vertex));
      if (vertex % 5 == 0 || g_test_thorough ())
        g_assert_cmpuint (count_texts (picture, vertex, FALSE), ==,
                          n_numbers + count * n_jugs + decant_graph_arcs (graph, vertex, arcs));
    }
}

static DecantGraph *
deepest_graph (DecantTree *tree)
{
  g_autoptr (DecantGraph) most =
      decant_graph_new (tree, DECANT_WHOLE_GRAPH, DECANT_GRAPH_MAX_DRAWN, NULL, NULL);

  return decant_graph_new (tree, decant_graph_greatest_depth (most), 0, NULL, NULL);
}

static void
test_readable (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint round = 0; round < (g_test_thorough () ? 400 : 30); round++)
    {
      DecantPuzzle puzzle =
          round < 2 ? make_puzzle ("1000000000,999999999,9,8,7,6,5,4,3,2,1,1,1,1,1,1", NULL, "9", TAP)
                    : random_puzzle (random, 2000);
      g_autoptr (DecantTree) tree =
          search_with (&puzzle, &decant_algorithms[round / 2 % decant_n_algorithms]);
      g_autoptr (DecantGraph) graph = deepest_graph (tree);

      log_puzzle (&puzzle, decant_tree_options (tree));
      check_picture (graph, round % 2 == 0 ? DECANT_DIRECTION_DOWN : DECANT_DIRECTION_RIGHT);
    }
}

static void
test_legend (void)
{
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  cairo_t *cr = begin_page ((DecantPoint){ 240, decant_graph_legend_paint (NULL, &palette, TRUE, 240) });
  guint count = 0;

  decant_graph_legend_paint (cr, &palette, TRUE, 240);
  g_free (end_page (cr, &count));
  g_assert_cmpuint (count, ==, 6);
}

static void
test_direction_for_pane (void)
{
  g_autoptr (DecantTree) tree = solve ("8,5,3", NULL, "4", NULL);
  g_autoptr (DecantGraph) graph = deepest_graph (tree);
  g_autoptr (DecantGraphPicture) wide =
      decant_graph_picture_new_for_pane (graph, (DecantPoint){ 3000, 300 }, NULL, NULL);
  g_autoptr (DecantGraphPicture) tall =
      decant_graph_picture_new_for_pane (graph, (DecantPoint){ 300, 3000 }, NULL, NULL);

  g_assert_cmpfloat (decant_graph_picture_size (wide).x, >, decant_graph_picture_size (tall).x);
}

static void
test_too_large (void)
{
  g_autoptr (DecantTree) tree = solve ("24,13,11,5", NULL, "3x8", NULL);

  for (guint32 max_states = 0; max_states <= DECANT_GRAPH_MAX_DRAWN; max_states += DECANT_GRAPH_MAX_DRAWN)
    {
      g_autoptr (DecantGraph) graph = decant_graph_new (tree, DECANT_WHOLE_GRAPH, max_states, NULL, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (decant_graph_picture_new (graph, DECANT_DIRECTION_DOWN, NULL, &error));
      g_assert_error (error, DECANT_ERROR, DECANT_ERROR_TOO_LARGE);
      assert_contains (error->message, "depth 3.");
    }
}

/* Lays a graph out with only @folder on the PATH, where dot is @script, if given. */
static GError *
fail_with_dot (const char *folder, const char *script, GCancellable *cancellable)
{
  g_autoptr (DecantTree) tree = solve ("8,5,3", NULL, "4", NULL);
  g_autoptr (DecantGraph) graph = deepest_graph (tree);
  g_autofree char *path = g_strdup (g_getenv ("PATH"));
  g_autofree char *dot = g_build_filename (folder, "dot", NULL);
  GError *error = NULL;

  if (script != NULL)
    g_assert_true (g_file_set_contents_full (dot, script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  g_setenv ("PATH", folder, TRUE);
  g_assert_null (
      decant_graph_picture_new (graph, DECANT_DIRECTION_DOWN, &(DecantJob){ cancellable }, &error));
  g_setenv ("PATH", path, TRUE);
  return error;
}

static void
test_missing_or_failing_dot (void)
{
  g_autofree char *folder = make_folder ();
  g_autoptr (GError) missing = fail_with_dot (folder, NULL, NULL);
  g_autoptr (GError) failed = fail_with_dot (folder, "#!/bin/sh\necho node 0 1 1\nexit 1\n", NULL);

  g_assert_error (missing, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
  assert_contains (missing->message, "Install the package “graphviz”");
  g_assert_error (failed, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED);
}

static gpointer
cancel_once_running (gpointer cancellable)
{
  while (!g_file_test (g_object_get_data (cancellable, "sign"), G_FILE_TEST_EXISTS))
    g_usleep (1000);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  g_autofree char *folder = make_folder ();
  g_autofree char *sign = g_build_filename (folder, "dot.pid", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *pid = NULL;
  GThread *thread = NULL;

  g_object_set_data (G_OBJECT (cancellable), "sign", sign);
  thread = g_thread_new ("cancel", cancel_once_running, cancellable);
  error = fail_with_dot (
      folder,
      "#!/bin/sh\nPATH=/bin:/usr/bin\necho $$ >\"$0.new\"\nmv \"$0.new\" \"$0.pid\"\nexec sleep 1000\n",
      cancellable);
  g_thread_join (thread);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (g_file_get_contents (sign, &pid, NULL, NULL));

  /* GLib's own thread reaps it. */
  for (guint tries = 0; kill ((pid_t) g_ascii_strtoll (pid, NULL, 10), 0) == 0; tries++, g_usleep (1000))
    g_assert_cmpuint (tries, <, 20000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/graph-picture/readable", test_readable);
  g_test_add_func ("/graph-picture/legend", test_legend);
  g_test_add_func ("/graph-picture/direction-for-pane", test_direction_for_pane);
  g_test_add_func ("/graph-picture/too-large", test_too_large);
  g_test_add_func ("/graph-picture/missing-or-failing-dot", test_missing_or_failing_dot);
  g_test_add_func ("/graph-picture/cancel", test_cancel);
  return g_test_run ();
}
