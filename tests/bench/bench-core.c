/* Searches, analyses, outputs, layouts and frames, without a window. Times are in milliseconds. */
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <math.h>

#include "decant-answers.h"
#include "decant-camera.h"
#include "decant-diagram.h"
#include "decant-export.h"
#include "decant-narration.h"
#include "decant-outline.h"
#include "decant-tuning.h"
#include "puzzles.h"
#include "timing.h"

#define MILLION "200,67,59,47,37"
#define TEN_MILLION "4000,1801,1303,907"
#define FRAME_WIDTH 1000
#define FRAME_HEIGHT 700

static double
time_search (const char *capacities, const char *goal, DecantOptions options, guint32 *count)
{
  DecantPuzzle puzzle = make_puzzle (capacities, NULL, goal, NULL);

  return BEST_OF_THREE (g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);
                        *count = decant_tree_count (tree));
}

static void
bench_paths (void)
{
  guint32 count = 0;

  g_print ("\nCode paths, on 400,131,113,97,71: one thread, two threads\n");
  for (const DecantKernel *const *kernel = decant_usable_kernels (); *kernel != NULL; kernel++)
    {
      decant_tuning = (DecantTuning){ *kernel, .threads = DECANT_THREADS_NEVER };
      g_print ("| %s | %.0f", (*kernel)->name,
               time_search ("400,131,113,97,71", NULL, (DecantOptions){ 0 }, &count));
      decant_tuning.threads = DECANT_THREADS_AUTOMATIC;
      g_print (" | %.0f |\n", time_search ("400,131,113,97,71", NULL, (DecantOptions){ 0 }, &count));
    }
  decant_tuning = (DecantTuning){ 0 };
}

static void
bench_growth (void)
{
  static const char *const sizes[] = { "1270,571,413,287",     TEN_MILLION,
                                       "12700,5701,4129,2879", MILLION,
                                       "420,137,119,101,79",   "747,244,212,180,141" };
  guint32 count = 0;

  g_print ("\nGrowth: states, time\n");
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      double time = time_search (sizes[i], NULL, (DecantOptions){ 0 }, &count);

      g_print ("| %s | %u | %.0f |\n", sizes[i], count, time);
    }
  g_print ("| 16 jugs of about a billion | 1000000 | %.0f |\n",
           time_search ("1000000000,999999937,899999929,799999893,699999883,599999797,499999761,399999757,"
                        "299999751,199999739,99999733,89999677,79999667,69999613,59999607,49999599",
                        NULL, (DecantOptions){ .max_states = 1000000 }, &count));
}

static double
slowest_scrub (const DecantTree *tree)
{
  double slowest = 0;

  for (guint i = 1; i < 50; i++)
    {
      gint64 began = g_get_monotonic_time ();
      DecantMoment moment = decant_replay_seek (tree, decant_replay_last_position (tree) / 50 * i);
      DecantNode nodes[12];
      double time = 0;

      decant_replay_step (tree, &moment, TRUE);
      decant_replay_frontier (tree, moment, nodes, G_N_ELEMENTS (nodes));
      g_free (decant_narrate_moment (tree, moment));
      time = milliseconds_since (began);
      slowest = MAX (slowest, time);
    }
  return slowest;
}

static void
bench_algorithms (void)
{
  DecantPuzzle puzzle = make_puzzle (MILLION, NULL, NULL, NULL);
  g_autoptr (DecantTree) large = solve (TEN_MILLION, NULL, NULL, NULL);
  guint32 count = 0;

  g_print ("\nAlgorithms, on " MILLION ": states, time, slowest scrub\n");
  FOR_EACH_ALGORITHM (algorithm)
    {
      g_autoptr (DecantTree) tree = search_with (&puzzle, algorithm);
      double time = time_search (MILLION, NULL, (DecantOptions){ algorithm }, &count);

      g_print ("| %s | %u | %.0f | %.2f |\n", algorithm->id, count, time, slowest_scrub (tree));
    }
  g_print ("| bfs, " TEN_MILLION " | %u | | %.2f |\n", decant_tree_count (large), slowest_scrub (large));
}

static double
time_spec (const char *lines)
{
  DecantPuzzle puzzle = parse_puzzle (lines);
  gint64 began = g_get_monotonic_time ();
  G_GNUC_UNUSED g_autoptr (DecantTree) tree = decant_search (
      &puzzle, &(DecantOptions){ .max_states = strstr (lines, "goal") != NULL ? 0 : 8000000 }, NULL);

  return (double) (g_get_monotonic_time () - began) / 1000;
}

static void
bench_rules (void)
{
  static const char *const puzzles[] = { "capacities=400,131,113,97,71",
                                         "capacities=40,13.1,11.3,9.7,7.1",
                                         "capacities=400,131,113,97,71\nforbid=_,7,7,_,_ | 200,_,3,_,_",
                                         "capacities=400,131,113,97,inf",
                                         "capacities=131,113,97,inf\nmoves=" TAP,
                                         "capacities=400,131,113,97,71\ngoal=any:1,2,3,4",
                                         "capacities=999999937,1000000000\nmoves=" TAP "\ngoal=1" };

  g_print ("\nRules, to 8 million states or the goal\n");
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autofree char *name = g_strdelimit (g_strdup (puzzles[i]), "\n", ' ');
      double best = INFINITY;

      for (guint run = 0; run < 3; run++)
        best = fmin (best, time_spec (puzzles[i]));
      g_print ("| %s | %.1f |\n", name, best);
    }
}

static void
bench_analysis (const char *capacities)
{
  g_autoptr (DecantTree) explored = solve (capacities, NULL, NULL, NULL);
  DecantState last = decant_tree_state (explored, decant_tree_count (explored) - 1);
  g_autofree char *goal = decant_state_to_text (decant_tree_puzzle (explored), &last, ',');
  g_autoptr (DecantTree) solved = solve (capacities, NULL, goal, NULL);
  g_autoptr (DecantSolutions) solutions = decant_solutions_new (solved, NULL);
  guint32 count = 0;

  g_print ("| %s | %.0f", capacities, time_search (capacities, goal, (DecantOptions){ 0 }, &count));
  g_print (" | %.0f", BEST_OF_THREE (decant_amounts_free (decant_amounts_new (explored, DECANT_NO_JUG))));
  g_print (" | %.0f | %zu |\n", BEST_OF_THREE (decant_solutions_unref (decant_solutions_new (solved, NULL))),
           strlen (decant_solutions_count (solutions)));
}

static void
bench_outputs (void)
{
  g_autoptr (GOutputStream) sink = g_unix_output_stream_new (open ("/dev/null", O_WRONLY), TRUE);
  g_autoptr (DecantTree) large = solve (TEN_MILLION, NULL, NULL, NULL);
  g_autoptr (DecantTree) small = solve ("24,13,11,5", NULL, "3x8", NULL);

  g_print ("\nOutputs: 158 nodes; millions of rows a second on " TEN_MILLION "\n");
  for (guint i = 0; decant_formats[i] != NULL; i++)
    {
      const DecantFormat *format = decant_formats[i];
      DecantReport report = { small, .show = DECANT_SHOW_SUMMARY | DECANT_SHOW_ORDER };

      g_print ("| %s | %.1f |", format->id,
               BEST_OF_THREE (g_assert_true (decant_export (sink, format, &report, NULL, NULL))));
      report.tree = large;
      if (!(format->traits & DECANT_FORMAT_NEEDS_FONT))
        g_print (" %.1f",
                 decant_tree_count (large) / 1000.0
                     / BEST_OF_THREE (g_assert_true (decant_export (sink, format, &report, NULL, NULL))));
      g_print (" |\n");
    }
}

/* Zooms from the whole tree down to one node in its thick. */
static double
slowest_frame (const DecantLayout *layout)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, FRAME_WIDTH, FRAME_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  DecantItem target = decant_layout_count (layout) / 2;
  double slowest = 0;
  DecantCamera camera;
  DecantScene scene;

  decant_scene_init (&scene, layout);
  camera = (DecantCamera){ decant_scene_bounds (&scene),
                           { 0, 0, FRAME_WIDTH, FRAME_HEIGHT },
                           .card_scale = scene.card_scale };
  decant_camera_fit (&camera);
  while (camera.zoom < 2)
    {
      DecantViewport viewport;
      double time = 0;

      decant_camera_look_at (&camera,
                             decant_scene_middle (&scene, decant_layout_row (layout, target), target));
      viewport = decant_camera_viewport (&camera);
      time = BEST_OF_THREE (decant_diagram_paint (cr, &scene, &viewport, 1));
      slowest = MAX (slowest, time);
      camera.zoom *= 1.15;
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return slowest;
}

static void
bench_drawing (const char *capacities, guint32 max_states)
{
  DecantPuzzle puzzle = make_puzzle (capacities, NULL, NULL, NULL);
  g_autoptr (DecantTree) tree = decant_search (&puzzle, &(DecantOptions){ .max_states = max_states }, NULL);
  g_autoptr (DecantLayout) layout = decant_layout_new (tree, &(DecantView){ 0 }, NULL);
  guint32 count = decant_tree_count (tree);
  DecantState last = decant_tree_state (tree, count - 1);
  g_autoptr (DecantCensus) census = decant_census_new (tree, decant_replay_end (tree), NULL, NULL);

  g_print ("| %s | %u | %.1f", capacities, count,
           BEST_OF_THREE (decant_layout_unref (decant_layout_new (tree, &(DecantView){ 0 }, NULL))));
  g_print (" | %.1f", slowest_frame (layout));
  g_print (" | %.2f", BEST_OF_THREE (g_assert_cmpuint (decant_tree_find (tree, &last), ==, count - 1)));
  g_print (" | %.1f |\n", BEST_OF_THREE (decant_outline_unref (
                              decant_outline_new (census, NULL, DECANT_OUTLINE_OPEN_ALL, 0, 0, NULL))));
}

/* Right, longer, wrong and unreadable work in turn, each in a file of its own. */
static void
bench_marking (void)
{
  static const char *const works[] = { "1-3, 1-4, 4-2, 3-2, 2-4, 4-3",
                                       "1-2, 2-1, 1-3, 1-4, 4-2, 3-2, 2-4, 4-3",
                                       "Step 1: (11, 13, 0, 0)\nStep 2: (11, 3, 10, 0)", "24 0 0 0\n11 13" };
  DecantPuzzle puzzle = make_puzzle ("24,13,11,5", NULL, "3x8", NULL);
  g_autofree char *path = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < 1000; i++)
    {
      g_ptr_array_add (files, g_strdup_printf ("%s/%u.txt", path, i));
      g_assert_true (
          g_file_set_contents_full (files->pdata[i], works[i % G_N_ELEMENTS (works)], -1, 0, 0600, NULL));
    }
  g_print ("\nMarking 1,000 answers: %.0f\n", BEST_OF_THREE ({
             g_autoptr (DecantChecker) checker =
                 decant_checker_new (&puzzle, &(DecantOptions){ 0 }, DECANT_CHECK_SOLUTION);

             g_array_unref (decant_mark_class (checker, folder, NULL, NULL));
           }));
  for (guint i = 0; i < files->len; i++)
    (void) g_remove (files->pdata[i]);
  g_rmdir (path);
}

int
main (void)
{
  bench_marking ();
  bench_paths ();
  bench_growth ();
  bench_algorithms ();
  bench_rules ();
  g_print ("\nAnalysis, with the last state as the goal: search, amounts, counting, digits of the count\n");
  bench_analysis (TEN_MILLION);
  bench_analysis ("420,137,119,101,79");
  bench_analysis ("5000000,2500001,2499999");
  bench_outputs ();
  g_print ("\nDrawing: nodes, layout, slowest frame, finding a state, expanding all\n");
  bench_drawing (MILLION, 1000);
  bench_drawing (MILLION, 100000);
  bench_drawing ("420,137,119,101,79", 0);
  bench_drawing (TEN_MILLION, 0);
  bench_drawing ("5000000,2500001,2499999", 0);
  return 0;
}
