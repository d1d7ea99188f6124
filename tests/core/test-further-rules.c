/* Decimals, names, roles, forbidden states, costs and the list of all solutions. */
#include "decant-all-solutions.h"
#include "decant-check.h"
#include "decant-costs.h"
#include "decant-decimal.h"
#include "decant-goal-kinds.h"
#include "decant-nearest.h"
#include "decant-worksheet.h"
#include "puzzles.h"
#include "reference.h"

static char *
answer (DecantTree *tree, const char *expected)
{
  const DecantResult *result = decant_tree_result (tree);
  g_autoptr (DecantAllSolutions) all =
      expected[0] == 'a' ? decant_all_solutions_new (tree, 1000, NULL) : NULL;

  if (all != NULL)
    return g_strdup_printf ("all %u", all->paths->len);
  if (result->outcome == DECANT_UNSOLVABLE)
    return g_strdup ("none");
  return expected[0] == 'c'
             ? g_strconcat ("cost ", DECANT_COST (decant_tree_puzzle (tree), result->cost), NULL)
             : g_strdup_printf ("moves %u", result->moves);
}

static void
test_published (void)
{
  static const DecantKey keys[] = { DECANT_KEY_CAPACITIES, DECANT_KEY_START,     DECANT_KEY_GOAL,
                                    DECANT_KEY_MOVES,      DECANT_KEY_RECEIVERS, DECANT_KEY_FORBID,
                                    DECANT_KEY_COSTS,      DECANT_KEY_ALGORITHM };
  g_autofree char *text = read_data ("data/rules.tsv");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 2 + 9);
  for (GStrv line = lines + 2; *line != NULL; line++)
    {
      g_auto (GStrv) cells = g_strsplit (*line, "\t", -1);
      g_autoptr (DecantTree) tree = NULL;
      g_autofree char *found = NULL;
      DecantSpec spec = { 0 };
      DecantPuzzle puzzle;
      DecantOptions options;

      for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
        spec.value[keys[i]] = cells[i];
      g_assert_true (decant_spec_parse (&spec, &puzzle, &options, NULL));
      tree = decant_search (&puzzle, &options, NULL);
      found = answer (tree, cells[G_N_ELEMENTS (keys)]);
      g_assert_cmpstr (found, ==, cells[G_N_ELEMENTS (keys)]);
    }
}

/* This file was saved when the keys were new. It must never be changed. */
static void
test_saved_file (void)
{
  g_autofree char *text = read_data ("data/all-rules.jugs");
  DecantPuzzle puzzle = parse_puzzle (text);
  g_autoptr (DecantTree) tree = search_with (&puzzle, DECANT_UCS);
  g_autoptr (Reference) reference = reference_search (&puzzle, &(DecantOptions){ DECANT_UCS });

  g_assert_cmpuint (puzzle.places, ==, 1);
  g_assert_cmpuint (puzzle.capacities.level[0], ==, 12);
  g_assert_false (decant_puzzle_has_brim (&puzzle, 3));
  g_assert_cmpuint (puzzle.receivers, ==, 1 << 3);
  g_assert_cmpstr (puzzle.names[1], ==, "Jar & <lid>");
  g_assert_cmpstr (puzzle.goal.kind->id, ==, "any");
  g_assert_cmpuint (puzzle.goal.wanted[1], ==, 1);
  g_assert_true (decant_puzzle_forbids (&puzzle, &(DecantState){ { 7, 5, 0, 0 } }));
  g_assert_true (decant_puzzle_forbids (&puzzle, &(DecantState){ { 9, 1, 2, 0 } }));
  g_assert_cmpuint (decant_puzzle_cost (&puzzle, (DecantStep){ { 0, 2 }, 3 }), ==, 10);
  g_assert_cmpuint (decant_puzzle_cost (&puzzle, (DecantStep){ { 0, 1 }, 5 }), ==, 5);
  g_assert_cmpuint (decant_puzzle_cost (&puzzle, (DecantStep){ { 0, DECANT_OUTSIDE }, 5 }), ==, 20);
  g_assert_cmpuint (decant_tree_result (tree)->cost, ==, reference_node (reference, reference->goal)->cost);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 600; i++)
    {
      DecantPuzzle puzzle = random_puzzle_with_rules (random, 1000);
      g_autoptr (DecantWorksheet) worksheet = decant_worksheet_new ();
      g_autoptr (DecantSpec) spec = NULL;
      g_autofree char *text = NULL;
      DecantPuzzle read;

      g_strlcpy (puzzle.names[i % puzzle.n_jugs], i % 2 == 0 ? "\"a\\n; #=[é]\"" : "", DECANT_NAME_SIZE);
      spec = decant_spec_new_for (&puzzle, &(DecantOptions){ 0 });
      decant_worksheet_add (worksheet, spec);
      text = decant_worksheet_to_text (worksheet);
      read = parse_puzzle (text);
      g_assert_cmpmem (&read.moves, sizeof read.moves, &puzzle.moves, sizeof puzzle.moves);
      g_assert_cmpmem (read.forbidden, sizeof read.forbidden, puzzle.forbidden, sizeof puzzle.forbidden);
      g_assert_cmpuint (read.receivers, ==, puzzle.receivers);
      g_assert_cmpint (read.has_costs, ==, puzzle.has_costs);
      g_assert_cmpstr (read.names[i % puzzle.n_jugs], ==, puzzle.names[i % puzzle.n_jugs]);
      for (const DecantMove *move = read.moves.move; move < read.moves.move + read.moves.count; move++)
        g_assert_cmpuint (reference_cost (&read, *move, 77), ==, reference_cost (&puzzle, *move, 77));
    }
}

static void
test_decimals_in_every_goal (void)
{
  static const char *const amounts[] = { "4", "2.5", "0", "0.25" };

  for (const DecantGoalKind *kind = decant_goal_kinds; kind->id != NULL; kind++)
    for (guint i = 0; i < G_N_ELEMENTS (amounts); i++)
      {
        g_auto (GStrv) parts = g_strsplit (kind->example, "4", 2);
        g_autofree char *goal = g_strjoinv (amounts[i], parts);
        g_autofree char *text = g_strconcat ("capacities=8,5,3.5\ngoal=", goal, NULL);
        DecantPuzzle puzzle = parse_puzzle (text);
        g_autofree char *printed = decant_goal_to_text (&puzzle, &puzzle.goal);

        g_assert_cmpstr (printed, ==, goal);
      }
}

static void
test_decimals (void)
{
  static const struct
  {
    const char *text;
    guint places;
    guint64 number;
    const char *written;
  } cases[] = { { "0.3", 1, 3, "0.3" },         { ".50", 3, 500, "0.5" },
                { "２．５", 1, 25, "2.5" },     { "7.", 0, 7, "7" },
                { "4.000", 0, 4, "4" },         { "999.999999", 6, 999999999, "999.999999" },
                { "1.01", 6, 1010000, "1.01" }, { "16000000000", 0, 16000000000, "16000000000" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint64 number = 0;

      g_assert_cmpuint (decant_count_places (cases[i].text), <=, cases[i].places);
      g_assert_true (decant_parse_decimal (cases[i].text, cases[i].places, G_MAXUINT64, &number, NULL));
      g_assert_cmpuint (number, ==, cases[i].number);
      g_assert_cmpstr (decant_print_decimal (number, cases[i].places).text, ==, cases[i].written);
    }
}

typedef struct
{
  const DecantPuzzle *puzzle;
  const DecantAllSolutions *all;
  DecantState way[64];
  guint n_found;
  guint64 n_tried;
} Walker;

/* Tries every way of just @left more moves. */
static void
walk (Walker *walker, guint moves, guint left)
{
  gboolean is_goal = reference_is_goal (walker->puzzle, &walker->way[moves]);

  walker->n_tried++;
  for (guint i = 0; i < moves; i++)
    if (decant_state_equal (&walker->way[i], &walker->way[moves]))
      return;
  if (is_goal && left == 0 && walker->n_found++ < walker->all->paths->len)
    {
      const DecantPath *path = walker->all->paths->pdata[walker->n_found - 1];

      g_assert_cmpuint (path->n_moves, ==, moves);
      for (guint i = 0; i <= moves; i++)
        g_assert_true (decant_state_equal ((DecantState[]){ decant_path_state (path, i) }, &walker->way[i]));
    }
  for (guint i = 0; i < walker->puzzle->moves.count && left > 0 && !is_goal; i++)
    {
      walker->way[moves + 1] = walker->way[moves];
      if (reference_move (walker->puzzle, walker->puzzle->moves.move[i], &walker->way[moves + 1]) > 0)
        walk (walker, moves + 1, left - 1);
    }
}

static void
test_all_solutions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint n_whole = 0;
  guint n_cut = 0;

  for (guint i = 0; i < 500; i++)
    {
      DecantPuzzle puzzle = (i % 2 == 0 ? random_puzzle : random_puzzle_with_rules) (random, 150);
      g_autoptr (DecantTree) tree = decant_search (&puzzle, &(DecantOptions){ .max_states = 20000 }, NULL);
      g_autoptr (DecantAllSolutions) all = decant_all_solutions_new (tree, 60, NULL);
      Walker walker = { &puzzle, all, { puzzle.start } };
      guint length = 0;

      log_puzzle (&puzzle, decant_tree_options (tree));
      while (walker.n_tried < 20000 && length < G_N_ELEMENTS (walker.way) && puzzle.n_jugs < 6)
        walk (&walker, 0, length++);
      if (walker.n_found < all->paths->len)
        g_assert_cmpuint (((DecantPath *) all->paths->pdata[walker.n_found])->n_moves, >=, length);
      if (walker.n_found > all->paths->len && all->cut == DECANT_CUT_NONE)
        g_assert_true (all->has_more && all->paths->len == 60);
      n_whole += length == G_N_ELEMENTS (walker.way) && walker.n_found > 1 && !all->has_more;
      n_cut += all->has_more;
    }
  g_assert_cmpuint (MIN (n_whole, n_cut), >, 20);
}

/* Once the barrel holds too much, the endless states beyond need no search. */
static void
test_all_solutions_of_endless_puzzle (void)
{
  DecantPuzzle puzzle = parse_puzzle ("capacities=2,3,inf\nreceivers=3\nmoves=fill,1-3,2-3\ngoal=_,_,5");
  g_autoptr (DecantTree) tree = search_with (&puzzle, DECANT_BFS);
  g_autoptr (DecantAllSolutions) all = decant_all_solutions_new (tree, 1000, NULL);

  g_assert_cmpint (all->cut, ==, DECANT_CUT_NONE);
  g_assert_cmpuint (all->paths->len, ==, 6 + 8); /* orders of the four moves, and those with an idle refill */
}

static void
test_nearest_list (void)
{
  g_autoptr (DecantTree) tree = solve ("8,5,3", NULL, "any:2,4,2", NULL);
  DecantNearest nearest = decant_nearest_find (tree, NULL);
  g_autofree char *text = decant_goal_to_text (decant_tree_puzzle (tree), &nearest.goals[0]);

  g_assert_cmpstr (decant_tree_result (tree)->proof->id, ==, "boundary");
  g_assert_cmpstr (text, ==, "any:2,3,3");
}

#define TAPPED "capacities=3,5\nmoves=pour,fill,empty\ngoal=0,4\n"
#define NAMED "capacities=8,5,3\ngoal=4\nnames=Big cask,Jar,小杯"
#define TENTHS "capacities=0.3,0.5\nmoves=pour,fill,empty\ngoal=0.1"

static void
test_checker (void)
{
  static const struct
  {
    const char *puzzle, *work;
    DecantMark mark;
    const char *message;
  } cases[] = {
    { NAMED,
      "Pour big cask into jar\njar → 小杯\n把小杯倒入Big cask\nJAR to 小杯\nbig cask->jar\npour 1 from Jar "
      "into 小杯",
      DECANT_MARK_RIGHT, "6 legal" },
    { NAMED, "jar: 0, big cask: 8, 小杯: 0\njar: 5, big cask: 3, 小杯: 0", DECANT_MARK_UNFINISHED,
      "(3, 5, 0)" },
    { TAPPED "names=小杯,大桶", "装满 小杯\n把 小杯里的 3 全部倒掉\n装满 大桶", DECANT_MARK_UNFINISHED,
      "(0, 5)" },
    { "capacities=8,5,3\ngoal=4\nnames=C,B,A", "pour C into A", DECANT_MARK_UNFINISHED, "(5, 0, 3)" },
    { "capacities=8,5,3\ngoal=4\nnames=3rd,2nd,1st", "pour 3rd into 1st", DECANT_MARK_UNFINISHED,
      "(5, 0, 3)" },
    { TENTHS, "1. (0, 0)\n2. (0.3, 0)\n3. (0, .3)\n4. (0.30, 0.3)\n5. (0.1, 0.5)", DECANT_MARK_RIGHT,
      "4 legal" },
    { TENTHS, "fill the 0.3 l jug\npour 0.2 from jug 1 into jug 2", DECANT_MARK_WRONG, "gives (0, 0.3)" },
    { TENTHS, "0,3 0\n0 0,3", DECANT_MARK_UNREADABLE, "3 levels" },
    { TENTHS, "0,0\n0,3", DECANT_MARK_UNREADABLE, "decimal" },
    { TENTHS, "(0, 0) (0.25, 0)", DECANT_MARK_UNREADABLE, "decimal places" },
    { TAPPED "forbid=3,0", "fill A", DECANT_MARK_WRONG, "forbidden" },
    { TAPPED "receivers=2", "(0,0) (0,5)", DECANT_MARK_WRONG, "Jug 2 only receives" },
    { TAPPED "costs=fill1=9", "(0,0) (0,5) (3,2) (0,2) (2,0) (2,5) (3,4) (0,4)", DECANT_MARK_RIGHT,
      "costs 7" },
    { TAPPED "costs=fill2=9", "(0,0) (0,5) (3,2) (0,2) (2,0) (2,5) (3,4) (0,4)", DECANT_MARK_LONGER,
      "23, where the least is 8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DecantPuzzle puzzle = parse_puzzle (cases[i].puzzle);
      g_autoptr (DecantCheck) check =
          decant_check (&puzzle, &(DecantOptions){ 0 }, DECANT_CHECK_SOLUTION, cases[i].work, NULL);

      assert_contains (check->message, cases[i].message);
      g_assert_cmpint (check->mark, ==, cases[i].mark);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/published", test_published);
  g_test_add_func ("/rules/saved-file", test_saved_file);
  g_test_add_func ("/rules/round-trip", test_round_trip);
  g_test_add_func ("/rules/decimals", test_decimals);
  g_test_add_func ("/rules/decimals-in-every-goal", test_decimals_in_every_goal);
  g_test_add_func ("/rules/all-solutions", test_all_solutions);
  g_test_add_func ("/rules/all-solutions-endless", test_all_solutions_of_endless_puzzle);
  g_test_add_func ("/rules/nearest-list", test_nearest_list);
  g_test_add_func ("/rules/checker", test_checker);
  return g_test_run ();
}
