/* What a lecture needs of each step: text that can be read, nodes that stay put, and no answer too soon. */
#include "decant-stage.h"

#include <locale.h>

#include "decant-deck.h"
#include "decant-error.h"
#include "decant-figure-paint.h"
#include "puzzles.h"
#include "texts.h"

static const DecantPoint screen = { 1920, 1080 };

static DecantFigure *
compose (DecantTree *tree, DecantSlide slide, const char *title)
{
  DecantNode goal = decant_tree_result (tree)->goal;
  g_autoptr (DecantCensus) census = decant_census_new (tree, slide.shown, NULL, NULL);
  g_autoptr (DecantPath) solution = goal != DECANT_NO_NODE ? decant_path_new_to (tree, goal) : NULL;
  DecantStage stage = { { census, solution }, decant_lineup_at (tree, slide.shown), slide.told, title };

  return decant_stage_compose (&stage, screen);
}

/* Text of 12 pixels on this page has 24 on the screen. */
static void
assert_readable (const DecantFigure *figure)
{
  DecantPalette palette = decant_palette_get (FALSE, FALSE);
  cairo_t *cr = begin_page ((DecantPoint){ screen.x / 2, screen.y / 2 });

  g_assert_cmpfloat (decant_stage_scale (screen), ==, 2);
  decant_figure_paint (cr, figure, &palette, NULL);
  g_free (end_page (cr, NULL));
}

static void
assert_lineup_and_solution (const DecantFigure *figure, DecantMoment moment)
{
  DecantLineup lineup = decant_lineup_at (figure->tree, moment);
  gboolean is_end = decant_moment_equal (moment, decant_replay_end (figure->tree));
  gboolean has_goal = FALSE;
  guint n_waiting = 0;

  for (guint i = 0; i < figure->pieces->len; i++)
    {
      const DecantPiece *piece = decant_figure_piece (figure, i);

      has_goal |= (piece->look & (DECANT_LOOK_GOAL | DECANT_LOOK_SOLUTION)) != 0;
      if (piece->key == decant_key (DECANT_ROLE_WAITING, piece->node))
        g_assert_cmpuint (piece->node, ==, lineup.nodes[n_waiting++]);
    }
  g_assert_cmpuint (n_waiting, >=, MIN (lineup.size, 1));
  g_assert_cmpint (has_goal, ==, is_end && decant_tree_result (figure->tree)->outcome == DECANT_SOLVED);
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (14);
  g_autofree char *long_title = g_strnfill (300, 'W');

  for (guint i = 0; i < 84; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, i % 2 ? 200 : 20000);
      DecantOptions options = { &decant_algorithms[i % decant_n_algorithms], .max_states = 3000 };
      g_autoptr (DecantTree) tree = NULL;

      options.seen = options.algorithm->can_forget ? g_rand_int_range (random, 0, 3) : DECANT_SEEN_ALL;
      log_puzzle (&puzzle, &options);
      tree = decant_search (&puzzle, &options, NULL);
      for (guint part = 0; part <= 3; part++)
        {
          DecantMoment moment = decant_replay_seek (tree, decant_replay_last_position (tree) * part / 3);
          g_autoptr (DecantFigure) figure = NULL;

          for (guint n_steps = g_rand_int_range (random, 0, 3); n_steps > 0; n_steps--)
            decant_replay_step (tree, &moment, TRUE);
          figure = compose (tree, (DecantSlide){ moment, moment }, i % 3 ? NULL : long_title);
          assert_readable (figure);
          assert_lineup_and_solution (figure, moment);
        }
    }
}

static void
assert_nodes_stay (DecantTree *tree)
{
  g_autoptr (GArray) slides = decant_deck_list (tree, DECANT_SLIDES_NODES, G_MAXUINT32, NULL);
  g_autoptr (DecantFigure) last =
      compose (tree, g_array_index (slides, DecantSlide, slides->len - 1), "Title");

  for (guint i = 0; i < slides->len; i++)
    {
      DecantSlide slide = g_array_index (slides, DecantSlide, i);
      g_autoptr (DecantFigure) figure = compose (tree, slide, "Title");

      g_assert_true (figure->is_whole);
      assert_readable (figure);
      assert_lineup_and_solution (figure, slide.shown);
      for (DecantNode node = 0; node < decant_replay_found (tree, slide.shown); node++)
        g_assert_cmpmem (&decant_figure_card (figure, node)->box, sizeof (DecantBox),
                         &decant_figure_card (last, node)->box, sizeof (DecantBox));
    }
}

static void
test_places (void)
{
  DecantPuzzle poisson = make_puzzle ("8,5,3", NULL, "4", NULL);
  g_autoptr (DecantTree) wide = solve ("12,8,3", "0,0,0", "1", "fill,empty,pour");
  g_autoptr (DecantTree) deep = search_with (&poisson, DECANT_BFS);
  g_autoptr (DecantTree) ranked = search_with (&poisson, DECANT_ASTAR);

  assert_nodes_stay (wide);
  assert_nodes_stay (deep);
  assert_nodes_stay (ranked);
}

static void
test_depth_that_fits (void)
{
  DecantPuzzle puzzle = make_puzzle ("41,29,17,7", "0,0,0,0", NULL, TAP);

  FOR_EACH_ALGORITHM (algorithm)
    for (DecantSlides kind = DECANT_SLIDES_NODES; kind <= DECANT_SLIDES_MOVES; kind++)
      {
        g_autoptr (DecantTree) tree =
            decant_search (&puzzle, &(DecantOptions){ algorithm, .max_states = 20000 }, NULL);
        g_autoptr (GError) error = NULL;
        g_autoptr (GArray) slides = NULL;
        guint32 depth = 0;

        g_assert_null (decant_deck_list (tree, kind, G_MAXUINT32, &error));
        g_assert_error (error, DECANT_ERROR, DECANT_ERROR_TOO_LARGE);
        depth = g_ascii_strtoull (strrchr (error->message, ' '), NULL, 10);
        slides = decant_deck_list (tree, kind, depth, NULL);
        g_assert_nonnull (slides);
        g_assert_cmpuint (slides->len, <=, 500);
        g_assert_null (decant_deck_list (tree, kind, depth + 1, NULL));
      }
}

int
main (int argc, char **argv)
{
  g_assert_nonnull (setlocale (LC_ALL, ""));
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stage/places", test_places);
  g_test_add_func ("/stage/depth-that-fits", test_depth_that_fits);
  g_test_add_func ("/stage/random", test_random);
  return g_test_run ();
}
