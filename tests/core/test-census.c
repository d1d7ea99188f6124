/* Counts of descendants, against adding them up one by one. */
#include "decant-census.h"
#include "puzzles.h"

static void
assert_census (DecantCensus *census, guint32 stride)
{
  guint32 count = decant_census_count (census);
  g_autofree guint32 *below = g_new0 (guint32, count);
  g_autofree DecantNode *order = g_new0 (DecantNode, count + DECANT_MAX_MOVES);
  guint32 n_listed = 1;

  for (guint32 i = 0; i < n_listed; i++)
    n_listed += decant_census_children (census, order[i], order + n_listed);
  g_assert_cmpuint (n_listed, ==, count);
  for (guint32 i = count - 1; i > 0; i--)
    below[decant_census_parent (census, order[i])] += below[order[i]] + 1;
  g_assert_cmpuint (below[0] + 1, ==, count);
  for (DecantNode node = 0; node < count; node += stride)
    g_assert_cmpuint (decant_census_below (census, node), ==, below[node]);
}

static void
assert_at_moments (DecantTree *tree, GRand *random, guint32 stride)
{
  g_autoptr (DecantCensus) last = decant_census_new (tree, decant_replay_end (tree), NULL, NULL);

  assert_census (last, stride);
  for (guint i = 0; i < 4; i++)
    {
      DecantMoment moment = decant_replay_seek (
          tree, g_rand_int_range (random, 0, (gint32) decant_replay_last_position (tree) + 1));
      g_autoptr (DecantCensus) census = NULL;

      for (guint steps = 0; steps < i; steps++)
        decant_replay_step (tree, &moment, TRUE);
      census = decant_census_new (tree, moment, last, NULL);
      assert_census (census, stride);
    }
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (13);

  for (guint i = 0; i < 500; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 3000);
      DecantOptions options = { &decant_algorithms[i % decant_n_algorithms], .max_states = 500 };
      g_autoptr (DecantTree) tree = NULL;

      vary_options (random, &options);
      tree = decant_search (&puzzle, &options, NULL);

      log_puzzle (&puzzle, decant_tree_options (tree));
      assert_at_moments (tree, random, 1);
    }
}

static void
test_deep (void)
{
  static const char *const capacities[] = { "20000,10001,9999", "9000,8999,2,1", "30000,17001,3,2" };
  g_autoptr (GRand) random = g_rand_new_with_seed (14);

  for (guint i = 0; i < G_N_ELEMENTS (capacities); i++)
    {
      g_autoptr (DecantTree) tree = solve (capacities[i], NULL, NULL, NULL);

      g_assert_cmpuint (decant_tree_result (tree)->depth, >, 2048);
      assert_at_moments (tree, random, 41);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/census/random", test_random);
  g_test_add_func ("/census/deep", test_deep);
  return g_test_run ();
}
