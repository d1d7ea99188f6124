/* Finding nodes by number, state and pattern. */
#include "decant-finder.h"
#include "decant-matches.h"
#include "decant-work.h"
#include "puzzles.h"

static gboolean
fits (DecantTree *tree, DecantNode node, const guint64 *wanted)
{
  DecantState state = decant_tree_state (tree, node);

  for (guint jug = 0; jug < decant_tree_puzzle (tree)->n_jugs; jug++)
    if (wanted[jug] != DECANT_ANY_LEVEL && wanted[jug] != state.level[jug])
      return FALSE;
  return TRUE;
}

/* Mostly the levels of some node, so that there are matches. */
static void
choose_pattern (GRand *random, DecantTree *tree, guint64 *wanted)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantState state = decant_tree_state (tree, g_rand_int (random) % decant_tree_count (tree));
  guint odd = g_rand_int (random) % (3 * puzzle->n_jugs);
  double share = g_rand_double (random);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    wanted[jug] = g_rand_double (random) < share ? DECANT_ANY_LEVEL : state.level[jug];
  if (odd < puzzle->n_jugs)
    wanted[odd] = g_rand_int (random) % (puzzle->capacities.level[odd] + 2);
}

static void
check_patterns (GRand *random, DecantTree *tree)
{
  guint32 n_nodes = decant_tree_count (tree);

  for (guint round = 0; round < 12; round++)
    {
      g_autoptr (DecantMatches) matches = NULL;
      guint64 wanted[DECANT_MAX_JUGS] = { 0 };
      guint32 count = 0;

      choose_pattern (random, tree, wanted);
      matches = decant_matches_new (tree, wanted, NULL);
      for (DecantNode node = 0; node < n_nodes; node++)
        {
          gboolean is_match = fits (tree, node, wanted);
          gboolean is_checked = node < 40 || (node + 1) % 4096 < 3 || node % 251 == 0;

          if (is_checked)
            g_assert_cmpuint (decant_matches_before (matches, node), ==, count);
          if (is_match && (is_checked || count < 40))
            g_assert_cmpuint (decant_matches_nth (matches, count), ==, node);
          count += is_match;
        }
      g_assert_cmpuint (decant_matches_before (matches, n_nodes), ==, count);
      g_assert_cmpuint (decant_matches_nth (matches, count), ==, DECANT_NO_NODE);
    }
}

static void
test_random_puzzles (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 150; round++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 3000);

      FOR_EACH_ALGORITHM (algorithm)
        {
          DecantOptions options = { algorithm, .max_states = 1500 };
          g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);

          log_puzzle (&puzzle, &options);
          check_patterns (random, tree);
        }
    }
}

/* Keys of several words, a total past 32 bits, and trees that end on and off a round number. */
static void
test_wide_keys (void)
{
  static const char *const capacities = "1000000000,999999937,999999929,999999893,999999883,999999797,0,7";
  static const char *const start = "1000000000,999999937,999999929,999999893,999999883,0,0,0";
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint round = 0; round < 4; round++)
    {
      DecantPuzzle puzzle = make_puzzle (capacities, start, NULL, round % 2 == 0 ? NULL : TAP);
      g_autoptr (DecantTree) tree =
          decant_search (&puzzle, &(DecantOptions){ .max_states = round < 2 ? 32768 : 50001 }, NULL);

      g_assert_cmpuint (decant_tree_count (tree), >=, 32768);
      check_patterns (random, tree);
    }
}

typedef struct
{
  DecantSession *session;
  DecantFinder *finder;
  const DecantCurrent *current;
  const DecantFinding *finding;
  GString *said;
} Fixture;

static void
on_found (GString *said)
{
  g_string_append (said, "found");
}

static void
set_up (Fixture *f, gconstpointer data)
{
  DecantPuzzle puzzle = make_puzzle ("8,5,3", NULL, "4", NULL);

  f->session = decant_session_new ();
  f->finder = decant_finder_for (f->session);
  f->current = decant_session_current (f->session);
  f->finding = decant_finder_finding (f->finder);
  f->said = g_string_new (NULL);
  g_signal_connect_swapped (f->finder, "found", G_CALLBACK (on_found), f->said);
  g_signal_connect_swapped (f->finder, "failed", G_CALLBACK (g_string_append), f->said);
  decant_session_set_puzzle (f->session, &puzzle, &(DecantOptions){ 0 });
  decant_work_drain ();
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->session);
  decant_work_drain ();
  g_string_free (f->said, TRUE);
}

/* Returns what the finder said. */
static const char *
step (Fixture *f, const char *text, gboolean forward)
{
  g_string_truncate (f->said, 0);
  decant_finder_set_text (f->finder, text);
  decant_finder_step (f->finder, forward);
  decant_work_drain ();
  return f->said->str;
}

static void
assert_at (Fixture *f, const char *state, guint32 position, guint32 count)
{
  DecantState selected = decant_tree_state (f->current->tree, f->current->selected);
  g_autofree char *text = decant_state_to_text (&f->current->puzzle, &selected, ' ');

  g_assert_cmpstr (text, ==, state);
  g_assert_cmpuint (f->finding->position, ==, position);
  g_assert_cmpuint (f->finding->count, ==, count);
}

static void
test_stepping (Fixture *f, gconstpointer data)
{
  g_assert_cmpstr (step (f, "_ 5 _", TRUE), ==, "");
  assert_at (f, "3 5 0", 1, 4);
  step (f, "_ 5 _", FALSE);
  assert_at (f, "1 5 2", 4, 4);
  step (f, "_ 5 _", TRUE);
  assert_at (f, "3 5 0", 1, 4);

  decant_session_select (f->session, 2);
  assert_at (f, "5 0 3", 0, 4);
  step (f, "_ 5 _", TRUE);
  assert_at (f, "0 5 3", 2, 4);
  step (f, "（*，５，?）", FALSE);
  assert_at (f, "1 5 2", 4, 4);

  /* A step made during the scan is not lost. */
  decant_finder_set_text (f->finder, "[_; 5; _]");
  decant_finder_step (f->finder, TRUE);
  g_assert_false (f->finding->is_counted);
  step (f, "[_; 5; _]", TRUE);
  assert_at (f, "0 5 3", 2, 4);
}

static void
test_answers (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "14", "Node" },
    { "#", "Node" },
    { "#2 5 1", "Node" },
    { "4 4 0", "did not reach the state 4 4 0" },
    { "4 _ _", "No state that the search reached matches 4 _ _" },
    { "_ 6 _", "capacity of 5" },
    { "_ x _", "jug 2" },
    { "_ 5", "2 levels are given" },
    { "(2, 5, 1)", "found" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      step (f, cases[i][0], TRUE);
      assert_contains (f->said->str, cases[i][1]);
      g_assert_cmpint (f->finding->has_failed, ==, !g_str_equal (cases[i][1], "found"));
    }
  g_assert_cmpuint (f->current->selected, ==, 9);
  g_assert_false (f->finding->is_counted);
}

static void
test_numbers (Fixture *f, gconstpointer data)
{
  g_assert_cmpstr (step (f, "#7", TRUE), ==, "found");
  g_assert_cmpuint (f->current->selected, ==, 6);
  g_assert_cmpstr (step (f, "（１３）", TRUE), ==, "found");
  g_assert_cmpuint (f->current->selected, ==, 12);
}

static void
test_replay (Fixture *f, gconstpointer data)
{
  step (f, "_ 5 _", TRUE);
  decant_session_set_moment (f->session, decant_replay_seek (f->current->tree, 3));
  step (f, "_ 5 _", TRUE);
  assert_at (f, "0 5 3", 2, 2);
  step (f, "_ 5 _", TRUE);
  assert_at (f, "3 5 0", 1, 2);
  step (f, "2 5 1", TRUE);
  assert_contains (f->said->str, "only later");
  g_assert_true (decant_current_is_replaying (f->current));
}

static void
test_forgetting (Fixture *f, gconstpointer data)
{
  step (f, "_ 5 _", TRUE);
  decant_session_solve (f->session);
  g_assert_cmpstr (f->finding->text, ==, "");
  g_assert_false (f->finding->is_counted);
  decant_work_drain ();

  decant_finder_set_text (f->finder, "_ 5 _");
  decant_finder_step (f->finder, TRUE);
  decant_session_solve (f->session);
  decant_work_drain ();
  g_assert_cmpuint (f->current->selected, ==, DECANT_NO_NODE);

  /* The session ends during this scan. */
  decant_finder_set_text (f->finder, "_ 5 _");
  decant_finder_step (f->finder, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/matches/random-puzzles", test_random_puzzles);
  g_test_add_func ("/matches/wide-keys", test_wide_keys);
  g_test_add ("/finder/stepping", Fixture, NULL, set_up, test_stepping, tear_down);
  g_test_add ("/finder/answers", Fixture, NULL, set_up, test_answers, tear_down);
  g_test_add ("/finder/numbers", Fixture, NULL, set_up, test_numbers, tear_down);
  g_test_add ("/finder/replay", Fixture, NULL, set_up, test_replay, tear_down);
  g_test_add ("/finder/forgetting", Fixture, NULL, set_up, test_forgetting, tear_down);
  return g_test_run ();
}
