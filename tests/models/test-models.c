/* What lies between the core and the widgets. */
#include "decant-amounts-cache.h"
#include "decant-game.h"
#include "decant-move-order.h"
#include "decant-outline.h"
#include "decant-quiz.h"
#include "decant-row-model.h"
#include "decant-work.h"
#include "puzzles.h"

static void
set_puzzle (DecantSession *session, const char *capacities, const char *goal)
{
  DecantPuzzle puzzle = make_puzzle (capacities, NULL, goal, NULL);

  decant_session_set_puzzle (session, &puzzle, &(DecantOptions){ 0 });
}

static void
test_session_searches (void)
{
  g_autoptr (DecantSession) session = decant_session_new ();
  const DecantCurrent *current = decant_session_current (session);

  set_puzzle (session, "1000003,400009,310019,230003,170003,110017", NULL);
  decant_work_drain ();
  g_assert_cmpint (current->status, ==, DECANT_STATUS_WAITING);

  decant_session_solve (session);
  decant_session_stop (session);
  decant_work_drain ();
  g_assert_cmpint (decant_tree_result (current->tree)->cut, ==, DECANT_CUT_STOPPED);

  decant_session_solve (session);
  set_puzzle (session, "8,5,3", "4");
  g_assert_null (current->tree);
  decant_work_drain ();
  g_assert_cmpuint (decant_tree_count (current->tree), ==, 13);
  g_assert_cmpstr (decant_solutions_count (current->solutions), ==, "1");
}

static void
test_session_selection (void)
{
  g_autoptr (DecantSession) session = decant_session_new ();
  const DecantCurrent *current = decant_session_current (session);

  set_puzzle (session, "8,5,3", "4");
  decant_work_drain ();
  decant_session_select (session, 9);
  g_assert_cmpuint (decant_session_shown_path (session)->n_moves, ==, 4);
  decant_session_select (session, 6);
  g_assert_true (decant_session_shown_path (session) == current->solution);

  decant_session_set_moment (session, decant_replay_seek (current->tree, 3));
  decant_session_select (session, current->found - 1);
  g_assert_true (decant_current_is_replaying (current));
  decant_session_select (session, current->found);
  g_assert_false (decant_current_is_replaying (current));

  set_puzzle (session, "200000,100001,99999", NULL);
  decant_session_solve (session);
  decant_work_drain ();
  decant_session_select (session, decant_tree_count (current->tree) - 1);
  decant_work_drain ();
  g_assert_cmpuint (decant_session_shown_path (session)->n_moves, ==,
                    decant_tree_result (current->tree)->depth);
}

static void
assert_outline (DecantOutline **outline, DecantCensus *census, DecantOutlineAction action, DecantNode node,
                const char *expected)
{
  g_autoptr (DecantOutline) before = *outline;
  g_autoptr (GString) rows = g_string_new (NULL);

  *outline = decant_outline_new (census, before, action, node, node, NULL);
  for (guint32 row = 0; row < (*outline)->count; row++)
    g_string_append_printf (rows, "%u%s ", (*outline)->rows[row].node + 1,
                            row == (*outline)->focus ? "*" : "");
  g_assert_cmpstr (g_strchomp (rows->str), ==, expected);
}

static void
test_outline (void)
{
  g_autoptr (DecantTree) tree = solve ("8,5,3", NULL, "4", NULL);
  g_autoptr (DecantTree) larger = solve ("8,11,31", NULL, NULL, TAP);
  g_autoptr (DecantCensus) census = decant_census_new (tree, decant_replay_end (tree), NULL, NULL);
  g_autoptr (DecantCensus) of_larger = decant_census_new (larger, decant_replay_end (larger), NULL, NULL);
  g_autoptr (DecantOutline) all = decant_outline_new (of_larger, NULL, DECANT_OUTLINE_OPEN_ALL, 0, 0, NULL);
  g_autoptr (DecantOutline) outline = NULL;

  assert_outline (&outline, census, DECANT_OUTLINE_REVEAL, 12, "1 2 4 5 7 9 11 13* 3");
  assert_outline (&outline, census, DECANT_OUTLINE_REVEAL, 7, "1 2 4 5 7 9 11 13 3 6 8*");
  assert_outline (&outline, census, DECANT_OUTLINE_CLOSE, 1, "1 2* 3 6 8");
  assert_outline (&outline, census, DECANT_OUTLINE_OPEN, 1, "1 2* 4 5 3 6 8");
  assert_outline (&outline, census, DECANT_OUTLINE_OPEN_ALL, 2, "1 2 4 5 3* 6 8 10 12");
  g_assert_cmpuint (all->count, ==, 1356);

  /* Nodes 2 and 4 have later siblings; 5 and 3 have none. */
  for (guint row = 0; row < 5; row++)
    g_assert_cmpuint (outline->rows[row].guides, ==, ((guint32[]){ 0, 2, 2 | 4, 2, 0 })[row]);
}

static void
test_outline_at_each_moment (void)
{
  DecantPuzzle puzzle = make_puzzle ("12,8,3", NULL, NULL, TAP);
  g_autoptr (DecantTree) tree = search_with (&puzzle, DECANT_UCS);
  DecantMoment moment = DECANT_FIRST_MOMENT;

  g_assert_cmpuint (decant_replay_count_improvements (tree), >, 0);
  while (decant_replay_step_node (tree, &moment, TRUE))
    {
      g_autoptr (DecantCensus) census = decant_census_new (tree, moment, NULL, NULL);
      g_autoptr (DecantOutline) all = decant_outline_new (census, NULL, DECANT_OUTLINE_OPEN_ALL, 0, 0, NULL);

      g_assert_cmpuint (all->count, ==, decant_replay_found (tree, moment));
      for (guint32 row = 1; row < all->count; row++)
        if (decant_outline_is_open (all, row - 1))
          g_assert_cmpuint (decant_replay_parent (tree, moment, all->rows[row].node), ==,
                            all->rows[row - 1].node);
    }
}

static void
assert_moves (const DecantMoveOrder *order, guint n_jugs, const char *expected)
{
  DecantMoves moves = decant_move_order_moves (order, n_jugs);
  DecantMoves possible = decant_puzzle_possible_moves (&(DecantPuzzle){ n_jugs });
  g_autofree char *text = decant_moves_to_text (&moves, &possible, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_move_order (void)
{
  DecantPuzzle kinds = make_puzzle ("3,5", NULL, NULL, "fill,pour");
  DecantPuzzle singles = make_puzzle ("3,5", NULL, NULL, "fill2,2-1,empty1");
  DecantMoveOrder order;

  decant_move_order_init (&order, &kinds);
  decant_move_order_set_kind (&order, DECANT_MOVE_EMPTY, TRUE);
  assert_moves (&order, 4, "fill,pour,empty");
  decant_move_order_shift (&order, 1, TRUE, 2);
  assert_moves (&order, 2, "fill1,1-2,fill2,2-1,empty");

  decant_move_order_init (&order, &singles);
  assert_moves (&order, 2, "fill2,2-1,empty1");
}

static void
assert_message (DecantGame *game, const char *expected)
{
  decant_work_drain ();
  g_assert_cmpstr (decant_game_message (game), ==, expected);
}

static void
test_game (void)
{
  DecantPuzzle puzzle = make_puzzle ("8,5,3", NULL, "3,5,0", "1-2,1-3,3-2");
  g_autoptr (DecantGame) game = decant_game_new (&puzzle, &(DecantOptions){ 0 });

  decant_game_ask_hint (game);
  assert_message (game, "Hint: Pour 5 from jug 1 into jug 2.");
  decant_game_move (game, (DecantMove){ 2, 1 });
  assert_message (game, "Jug 3 is empty.");
  decant_game_move (game, (DecantMove){ 1, 0 });
  assert_message (game, "This puzzle does not allow the move 2→1.");

  decant_game_move (game, (DecantMove){ 0, 2 });
  decant_game_move (game, (DecantMove){ 0, 1 });
  decant_game_ask_hint (game);
  assert_message (game, "The goal can no longer be reached from here.");
  decant_game_step_history (game, FALSE);
  decant_game_move (game, (DecantMove){ 2, 1 });
  decant_game_move (game, (DecantMove){ 0, 1 });
  assert_message (game, "You did it in 3 moves. The fewest possible is 1.");
}

static void
assert_wrong (DecantQuiz *quiz, const char *guess, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (decant_quiz_guess (quiz, guess, &error));
  assert_contains (error->message, part);
}

static void
test_quiz (void)
{
  g_autoptr (DecantSession) session = decant_session_new ();
  const DecantCurrent *current = decant_session_current (session);
  g_autofree char *score = NULL;
  DecantQuiz quiz = { session };

  set_puzzle (session, "8,5,3", "4");
  decant_work_drain ();
  decant_quiz_turn (&quiz, TRUE);
  g_assert_true (decant_quiz_guards (&quiz, decant_replay_seek (current->tree, 2)));
  g_assert_false (decant_quiz_guards (&quiz, decant_replay_seek (current->tree, 1)));
  assert_wrong (&quiz, "5 0 3", "comes later");
  assert_wrong (&quiz, "800", "seen as node 1");
  assert_wrong (&quiz, "4 2 2", "impossible: no moves");
  assert_wrong (&quiz, "0 8 0", "impossible: jug 2 holds at most 5");
  assert_wrong (&quiz, "4 4 0", "can be reached");
  g_assert_true (decant_quiz_guess (&quiz, "350", NULL));
  assert_wrong (&quiz, "503 -> 053", "one state");
  assert_wrong (&quiz, "five", "no states");
  g_assert_true (decant_quiz_guess (&quiz, "3. [5, 0, 3]", NULL));
  decant_quiz_reveal (&quiz);
  g_assert_cmpuint (current->found, ==, 4);

  decant_session_set_moment (session, DECANT_FIRST_MOMENT);
  g_assert_true (decant_quiz_guess (&quiz, "（３，５，０）", NULL));
  score = decant_quiz_score (&quiz);
  g_assert_cmpstr (score, ==, "Score: 1 of 3 right at the first try.");
  decant_quiz_turn (&quiz, TRUE);
  g_assert_null (decant_quiz_score (&quiz));
}

static void
test_quiz_with_repeats (void)
{
  g_autoptr (DecantSession) session = decant_session_new ();
  DecantPuzzle puzzle = make_puzzle ("8,5,3", NULL, "4", NULL);
  DecantQuiz quiz = { session };

  decant_session_set_puzzle (session, &puzzle, &(DecantOptions){ .seen = DECANT_SEEN_NONE });
  decant_work_drain ();
  decant_quiz_turn (&quiz, TRUE);
  for (const char *const *guess = (const char *const[]){ "350", "503", "053", "800", NULL }; *guess != NULL;
       guess++)
    g_assert_true (decant_quiz_guess (&quiz, *guess, NULL));
}

static const DecantAmountsAnalysis *
analyse (DecantAmountsCache *cache, guint jug, gboolean is_wanted)
{
  decant_amounts_cache_update (cache, jug, is_wanted);
  decant_work_drain ();
  decant_amounts_cache_update (cache, jug, is_wanted);
  decant_work_drain ();
  return decant_amounts_cache_analysis (cache);
}

static void
test_amounts_cache (void)
{
  g_autoptr (DecantSession) session = decant_session_new ();
  g_autoptr (DecantAmountsCache) cache = decant_amounts_cache_new (session);

  set_puzzle (session, "8,5,3", "4");
  g_assert_null (analyse (cache, DECANT_NO_JUG, FALSE));
  g_assert_cmpuint (analyse (cache, DECANT_NO_JUG, TRUE)->amounts->count, ==, 9);
  g_assert_cmpuint (analyse (cache, 2, TRUE)->amounts->count, ==, 4);
  set_puzzle (session, "8,5,3", "1");
  g_assert_nonnull (analyse (cache, 2, FALSE));
  set_puzzle (session, "8,6,2", "1");
  g_assert_null (analyse (cache, 2, FALSE));
}

static void
test_rows_keep_their_objects (void)
{
  g_autoptr (DecantRowModel) rows = decant_row_model_new ();
  g_autoptr (GObject) held = NULL;
  g_autoptr (GObject) again = NULL;

  decant_row_model_splice (rows, 0, 0, 5000);
  held = g_list_model_get_item (G_LIST_MODEL (rows), 7);
  for (guint i = 0; i < 5000; i++)
    g_object_unref (g_list_model_get_item (G_LIST_MODEL (rows), i));
  again = g_list_model_get_item (G_LIST_MODEL (rows), 7);
  g_assert_true (again == held);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/searches", test_session_searches);
  g_test_add_func ("/session/selection", test_session_selection);
  g_test_add_func ("/outline/actions", test_outline);
  g_test_add_func ("/outline/moments", test_outline_at_each_moment);
  g_test_add_func ("/move-order/edits", test_move_order);
  g_test_add_func ("/quiz/guesses", test_quiz);
  g_test_add_func ("/quiz/repeats", test_quiz_with_repeats);

  g_test_add_func ("/amounts/cache", test_amounts_cache);
  g_test_add_func ("/rows/identity", test_rows_keep_their_objects);
  g_test_add_func ("/game/play", test_game);
  return g_test_run ();
}
