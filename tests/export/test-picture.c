/* Exported pictures can be read, and a pane's is the screen's pixel for pixel. */
#include "decant-compose.h"
#include "decant-figure-paint.h"
#include "decant-picture.h"
#include "puzzles.h"
#include "texts.h"

static cairo_t *
new_white_image (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  return cr;
}

static const guint8 *
pixels_of (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));
  return cairo_image_surface_get_data (cairo_get_target (cr));
}

static void
test_same_as_screen (void)
{
  static const DecantPictureLimits limits = { 2000, 2000, 100 };
  g_autoptr (DecantTree) tree = solve ("24,13,11,5", NULL, "3x8", NULL);
  g_autoptr (DecantPath) solution = decant_path_new_solution (tree);
  g_autoptr (DecantCensus) census = decant_census_new (tree, decant_replay_end (tree), NULL, NULL);
  g_autoptr (DecantPicture) picture = decant_picture_new (
      &(DecantReport){ tree, .width = 825, .height = 590, .selected = 9 }, limits, NULL, NULL);
  g_autoptr (DecantFigure) figure =
      decant_compose (&(DecantSubject){ census, solution, .selected = 8 }, (DecantPoint){ 825, 590 });
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  cairo_t *exported = new_white_image (825, 590);
  cairo_t *screen = new_white_image (825, 590);
  gsize size = (gsize) cairo_image_surface_get_stride (cairo_get_target (screen)) * 590;

  decant_picture_paint (picture, exported);
  decant_figure_paint (screen, figure, &palette, NULL);
  g_assert_cmpmem (pixels_of (exported), size, pixels_of (screen), size);
  cairo_destroy (exported);
  cairo_destroy (screen);
}

static void
test_text_can_be_read (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint i = 0; i < 60; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 3000);
      DecantOptions options = { &decant_algorithms[i % decant_n_algorithms], .max_states = 60 };
      g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);
      DecantReport report = { tree, i % 2 == 0 ? "A title" : NULL,
                              .direction = g_rand_int_range (random, 0, 3), .width = i % 3 == 0 ? 1280 : 0,
                              .height = 720 };
      g_autoptr (DecantPicture) picture = NULL;
      g_autofree char *text = NULL;
      cairo_t *cr = NULL;

      log_puzzle (&puzzle, &options);
      report.view = (DecantView){ g_rand_int_range (random, 0, (gint32) decant_tree_count (tree) / 8 + 1),
                                  g_rand_int_range (random, 0, 4), i % 4 == 0 && puzzle.n_jugs < 6 };
      picture = decant_picture_new (&report, (DecantPictureLimits){ 250000, 250000, 5000 }, NULL, NULL);
      cr = begin_page (decant_picture_size (picture));
      decant_picture_paint (picture, cr);
      text = end_page (cr, NULL);
      assert_contains (text, report.title != NULL ? "A title" : "Depth");
    }
}

/* To depth 1, the 158 nodes are the start, its three children and what is below those. */
static void
test_cut_tree_is_counted (void)
{
  g_autoptr (DecantTree) tree = solve ("24,13,11,5", NULL, "3x8", NULL);
  g_autoptr (DecantPicture) picture = decant_picture_new (
      &(DecantReport){ tree, .view.n_rows = 2 }, (DecantPictureLimits){ 2000, 2000, 100 }, NULL, NULL);
  cairo_t *cr = begin_page (decant_picture_size (picture));
  g_autofree char *text = NULL;

  decant_picture_paint (picture, cr);
  text = end_page (cr, NULL);
  assert_contains (text, "\n94\n50\n10\n");
}

static DecantTree *
solve_by_arithmetic (void)
{
  DecantPuzzle puzzle = make_puzzle ("999999937,1000000000", NULL, "1", TAP);

  return decant_search (&puzzle, &(DecantOptions){ .max_states = 30 }, NULL);
}

static char *
text_of_last_page (const DecantReport *report)
{
  g_autoptr (DecantPicture) picture =
      decant_picture_new (report, (DecantPictureLimits){ 4000, 4000, 100 }, NULL, NULL);
  cairo_t *cr = begin_page (decant_picture_size (picture));

  g_assert_true (decant_picture_turn_to (picture, decant_picture_n_pages (picture) - 1, NULL, NULL));
  decant_picture_paint (picture, cr);
  return end_page (cr, NULL);
}

/* The solution takes 507,936,490 moves, of which the tree holds 14 and the pane shows 5. */
static void
test_computed_solution (void)
{
  g_autoptr (DecantTree) tree = solve_by_arithmetic ();
  g_autofree char *whole = text_of_last_page (&(DecantReport){ tree });
  g_autofree char *pane =
      text_of_last_page (&(DecantReport){ tree, .width = 1280, .height = 500, .selected = 1,
                                          .is_focused = TRUE, .direction = DECANT_DIRECTION_DOWN });
  g_autofree char *slide = text_of_last_page (
      &(DecantReport){ tree, .slides = DECANT_SLIDES_NODES, .width = 1280, .height = 720 });

  assert_contains (whole, "\nSolution\nExpanded\n");
  assert_contains (pane, "The goal lies 507936485 moves beyond");
  assert_contains (slide, "the rest of the solution comes from arithmetic. Solved in 507936490 moves");
  assert_contains (slide, "\n1\nJug ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/same-as-screen", test_same_as_screen);
  g_test_add_func ("/picture/text", test_text_can_be_read);
  g_test_add_func ("/picture/cut-tree", test_cut_tree_is_counted);
  g_test_add_func ("/picture/computed-solution", test_computed_solution);
  return g_test_run ();
}
