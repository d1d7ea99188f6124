/* Arithmetic for two jugs, against the reference search. */
#include "decant-chains.h"
#include "decant-nearest.h"
#include "decant-solutions.h"
#include "puzzles.h"
#include "reference.h"

static void
assert_same_solution (const DecantPuzzle *puzzle, const DecantChains *chains, const Reference *reference,
                      DecantChainPlace place)
{
  guint64 moved = 0;
  guint64 cost = 0;

  g_assert_cmpuint (place.moves, ==, reference_node (reference, reference->goal)->depth);
  decant_chains_measure (chains, puzzle, place, &moved, &cost);
  for (const ReferenceNode *node = reference_node (reference, reference->goal); place.moves > 0;
       place.moves--)
    {
      const ReferenceNode *parent = reference_node (reference, node->parent);
      DecantStep step = decant_step_between (&parent->state, &node->state, puzzle->n_jugs);

      g_assert_true (
          decant_state_equal (&node->state, (DecantState[]){ decant_chains_state (chains, puzzle, place) }));
      moved -= step.amount;
      cost -= reference_cost (puzzle, step.move, step.amount);
      node = parent;
    }
  g_assert_cmpuint (moved, ==, 0);
  g_assert_cmpuint (cost, ==, 0);
}

static void
compare (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  g_autoptr (Reference) reference = reference_search (puzzle, options);
  g_autoptr (DecantTree) tree = decant_search (puzzle, options, NULL);
  DecantNearest found = decant_nearest_find (tree, NULL);
  DecantNearest computed = { 0 };
  DecantChainPlace place;
  DecantChains chains;

  log_puzzle (puzzle, options);
  g_assert_cmpuint (decant_tree_count (tree), ==, reference->nodes->len);
  g_assert_cmpuint (decant_tree_result (tree)->goal, ==, reference->goal);
  g_assert_true (decant_chains_init (&chains, puzzle));
  g_assert_cmpint (decant_chains_solve (&chains, puzzle, &place), ==, reference->goal != DECANT_NO_NODE);
  if (reference->goal != DECANT_NO_NODE)
    assert_same_solution (puzzle, &chains, reference, place);
  else
    computed = decant_nearest_compute (&chains, puzzle);
  g_assert_cmpuint (computed.count, ==, found.count);
  for (guint i = 0; i < found.count; i++)
    {
      g_autofree char *expected = decant_goal_to_text (puzzle, &found.goals[i]);
      g_autofree char *text = decant_goal_to_text (puzzle, &computed.goals[i]);

      g_assert_cmpstr (text, ==, expected);
    }
}

/* With a tap, or with a third jug in each place; from empty or from full; with the moves in any order. */
static DecantPuzzle
dress (GRand *random, guint32 a, guint32 b, guint form)
{
  guint source = form % 4;
  guint32 total = a + b + g_rand_int_range (random, 0, 2) * g_rand_int_range (random, 0, 9);
  DecantPuzzle puzzle = { .n_jugs = source == 3 ? 2 : 3, .has_costs = TRUE };
  DecantMoves all;

  for (guint jug = 0, next = 0; jug < puzzle.n_jugs; jug++)
    {
      puzzle.capacities.level[jug] = jug == source ? total + g_rand_int_range (random, 0, 3)
                                     : next++ == 0 ? a
                                                   : b;
      puzzle.start.level[jug] =
          jug == source ? total - (form >= 4) * (a + b) : (form >= 4) * puzzle.capacities.level[jug];
    }
  decant_moves_parse (source == 3 ? TAP : "pour", puzzle.n_jugs, &all, NULL);
  while (puzzle.moves.count < all.count)
    {
      DecantMove move = all.move[g_rand_int_range (random, 0, (gint32) all.count)];

      decant_moves_add (&puzzle.moves, move);
      puzzle.costs[move.from][move.to] = g_rand_int_range (random, -1, 5);
    }
  return puzzle;
}

static void
test_all_small_puzzles (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (17);

  for (guint32 a = 1; a <= 12; a++)
    for (guint32 b = 1; b <= 12; b++)
      for (guint32 amount = 0; amount <= a + b + 1; amount++)
        for (const DecantGoalKind *kind = decant_goal_kinds; kind->is_met != NULL; kind++)
          for (guint form = amount % 2; form < 8; form += 2)
            {
              DecantPuzzle puzzle = dress (random, a, b, form);
              guint64 wanted[DECANT_MAX_JUGS] = { 0 };

              for (guint jug = 0; jug < puzzle.n_jugs; jug++)
                wanted[jug] = kind->parts & DECANT_GOAL_HAS_LEVELS && g_rand_int_range (random, 0, 4) == 0
                                  ? DECANT_ANY_LEVEL
                                  : (guint64) g_rand_int_range (random, 0, (gint32) amount + 2);
              puzzle.goal =
                  decant_goal_make (kind, puzzle.n_jugs, amount, g_rand_int_range (random, 1, 4), wanted);
              compare (&puzzle, &(DecantOptions){ .goal_test = g_rand_boolean (random) });
            }
}

/* Here the goal's amounts are far apart, so that many states come equally near. */
static void
test_larger_puzzles (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (18);

  for (guint i = 0; i < 1000; i++)
    {
      DecantPuzzle puzzle =
          dress (random, g_rand_int_range (random, 1, 300), g_rand_int_range (random, 1, 300), i % 8);
      guint64 wanted[DECANT_MAX_JUGS] = { 0 };

      for (guint jug = 0; jug < puzzle.n_jugs; jug++)
        wanted[jug] = g_rand_int_range (random, 0, (gint32) puzzle.capacities.level[jug] + 1);
      puzzle.goal = decant_goal_make (&decant_goal_kinds[i % 5], puzzle.n_jugs, wanted[0], 2, wanted);
      compare (&puzzle, &(DecantOptions){ 0 });
    }
}

static void
test_conditions (void)
{
  static const char *const others[] = { "capacities=3,5\nmoves=pour,fill",
                                        "capacities=3,5\nmoves=" TAP "\nstart=1,0",
                                        "capacities=3,5\nmoves=" TAP "\nstart=3,0",
                                        "capacities=3,5\nmoves=" TAP "\nforbid=3,5",
                                        "moves=" TAP "\ncapacities=3,0",
                                        "capacities=7,5,3",
                                        "capacities=8,5,3\nstart=8,5,3",
                                        "capacities=8,5,3\nmoves=fill,empty\nstart=8,0,0",
                                        "capacities=inf,5,3\nstart=1000000000,5,3",
                                        "capacities=8,5,3,0" };
  DecantChains chains;

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (decant_chains_init (&chains, (DecantPuzzle[]){ parse_puzzle (others[i]) }));
}

/* The samples of Project Euler's problem 758. */
static void
test_published (void)
{
  static const struct
  {
    const char *capacities, *start;
    guint32 moves;
  } samples[] = { { "3,5,8", "3,5,0", 4 },
                  { "7,31,38", "7,31,0", 20 },
                  { "1234,4321,5555", "1234,4321,0", 2780 } };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      DecantPuzzle puzzle = make_puzzle (samples[i].capacities, samples[i].start, "1", NULL);
      DecantChainPlace place;
      DecantChains chains;

      g_assert_true (decant_chains_init (&chains, &puzzle) && decant_chains_solve (&chains, &puzzle, &place));
      g_assert_cmpuint (place.moves, ==, samples[i].moves);
    }
}

static void
test_contest_size (void)
{
  g_autoptr (DecantTree) tree = solve ("999999937,1000000000", NULL, "1", TAP);
  g_autoptr (DecantPath) path = decant_path_new_solution (tree);
  g_autoptr (DecantSolutions) solutions = decant_solutions_new (tree, NULL);
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);

  g_assert_cmpuint (path->n_steps, ==, 507936490);
  g_assert_cmpuint (decant_tree_count (tree), ==, DECANT_PROVED_STATES);
  g_assert_cmpstr (decant_solutions_count (solutions), ==, "1");
  g_assert_null (decant_solutions_neighbour (solutions, path, TRUE));
  g_assert_true (reference_is_goal (puzzle, (DecantState[]){ decant_path_state (path, path->n_steps) }));
  for (guint32 moves = 1; moves <= path->n_steps; moves += moves < path->n_moves + 5 ? 1 : 999983)
    {
      DecantState state = decant_path_state (path, moves - 1);

      g_assert_cmpuint (reference_move (puzzle, decant_path_step (path, moves).move, &state), >, 0);
      g_assert_true (decant_state_equal (&state, (DecantState[]){ decant_path_state (path, moves) }));
    }
}

/* Just past the size where arithmetic takes over, a search that is asked to go on finds the same. */
static void
test_hand_over (void)
{
  DecantPuzzle puzzle = make_puzzle ("5000009,5000011", NULL, "1", TAP);
  g_autoptr (DecantTree) computed = search_with (&puzzle, DECANT_BFS);
  g_autoptr (DecantTree) searched = decant_search (&puzzle, &(DecantOptions){ .n_depths = 20000000 }, NULL);
  g_autoptr (DecantTree) smaller = decant_search (&puzzle, &(DecantOptions){ .max_states = 300001 }, NULL);

  g_assert_true (decant_result_is_computed (decant_tree_result (computed)));
  g_assert_false (decant_result_is_computed (decant_tree_result (searched)));
  g_assert_cmpuint (decant_tree_result (computed)->moves, ==, decant_tree_result (searched)->moves);
  g_assert_cmpuint (decant_tree_result (computed)->moved, ==, decant_tree_result (searched)->moved);
  g_assert_cmpint (decant_tree_result (smaller)->outcome, ==, DECANT_SOLVED);
  g_assert_cmpuint (decant_tree_count (smaller), ==, 300001);
}

static void
test_proof (void)
{
  g_autoptr (DecantTree) tree = solve ("1000000000,500000001,499999999", NULL, "2x7", NULL);
  DecantNearest nearest = decant_nearest_find (tree, NULL);

  g_assert_cmpstr (decant_tree_result (tree)->proof->id, ==, "arithmetic");
  g_assert_cmpuint (nearest.count, ==, 2);
  g_assert_cmpuint (nearest.goals[0].amount, ==, 0);
  g_assert_cmpuint (nearest.goals[1].amount, ==, 499999999);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arithmetic/all-small-puzzles", test_all_small_puzzles);
  g_test_add_func ("/arithmetic/larger-puzzles", test_larger_puzzles);
  g_test_add_func ("/arithmetic/conditions", test_conditions);
  g_test_add_func ("/arithmetic/published", test_published);
  g_test_add_func ("/arithmetic/contest-size", test_contest_size);
  g_test_add_func ("/arithmetic/hand-over", test_hand_over);
  g_test_add_func ("/arithmetic/proof", test_proof);
  return g_test_run ();
}
