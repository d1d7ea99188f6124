/* The manual page and the completion keep up with the tables; and what a row does not claim is not assumed.
 */
#include "decant-formats.h"
#include "decant-words.h"
#include "puzzles.h"

static void
assert_names (const char *path, const char *const *words)
{
  g_autofree char *text = read_data (path);

  for (; *words != NULL; words++)
    {
      g_autofree char *quoted = g_regex_escape_string (*words, -1);
      g_autofree char *pattern = g_strconcat ("[ \n'`]", quoted, "[ ,.'`\n]", NULL);

      if (!g_regex_match_simple (pattern, text, 0, 0))
        g_error ("%s lacks %s", path, *words);
    }
}

static void
test_choices_are_documented (void)
{
  static const char *const paths[] = { "../data/decant-cli.1", "../docs/command-line.md",
                                       "../data/completion.bash" };
  g_auto (GStrv) formats = decant_format_list_ids ();

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      assert_names (paths[i], (const char *const *) formats);
      assert_names (paths[i], decant_show_ids);
      for (guint key = 0; key < DECANT_N_KEYS; key++)
        {
          g_auto (GStrv) choices =
              decant_key_table[key].list_choices != NULL ? decant_key_table[key].list_choices () : NULL;

          if (choices != NULL)
            assert_names (paths[i], (const char *const *) choices);
        }
    }
}

/* With only a test, any kind must give what it gives with all its short cuts. */
static void
test_bare_goal_kind (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (12);

  for (guint i = 0; i < 300; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 2000);
      DecantGoalKind bare = { .is_met = puzzle.goal.kind->is_met };
      g_autoptr (DecantTree) known = search_with (&puzzle, DECANT_BFS);
      g_autoptr (DecantTree) tree = NULL;

      puzzle.goal.kind = &bare;
      tree = search_with (&puzzle, i % 2 == 0 || puzzle.has_costs ? DECANT_BFS : DECANT_ASTAR);
      g_assert_cmpint (decant_tree_result (tree)->outcome, ==, decant_tree_result (known)->outcome);
      g_assert_cmpuint (decant_tree_result (tree)->moves, ==, decant_tree_result (known)->moves);
      g_assert_null (decant_tree_result (tree)->proof);
      g_assert_cmpuint (decant_nearest_find (tree, NULL).count, ==, 0);
    }
}

static void
test_bare_algorithm (void)
{
  const DecantAlgorithm bare = { "bare", "Bare", DECANT_ASTAR->run, DECANT_ASTAR->frontier };
  DecantPuzzle solvable = make_puzzle ("8,5,3", NULL, "4", NULL);
  DecantPuzzle unsolvable = make_puzzle ("10,6,4,9", NULL, "1,1,_,_", "1-2,2-3");
  g_autoptr (DecantTree) solved = search_with (&solvable, &bare);
  g_autoptr (DecantTree) failed = search_with (&unsolvable, &bare);
  g_autofree char *reason = decant_words_reason (solved, NULL);

  assert_contains (reason, "may be a shorter one");
  g_assert_cmpint (decant_tree_result (failed)->outcome, ==, DECANT_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/documented", test_choices_are_documented);
  g_test_add_func ("/tables/bare-goal-kind", test_bare_goal_kind);
  g_test_add_func ("/tables/bare-algorithm", test_bare_algorithm);
  return g_test_run ();
}
