#include "decant-graph.h"
#include "puzzles.h"
#include "reference.h"

static Reference *
explore_plainly (DecantPuzzle puzzle)
{
  puzzle.goal = make_puzzle ("1", NULL, NULL, NULL).goal;
  return reference_search (&puzzle, &(DecantOptions){ .algorithm = &decant_algorithms[0] });
}

static DecantNode
find_plainly (const Reference *reference, const DecantState *state)
{
  for (DecantNode node = 0; node < reference->nodes->len; node++)
    if (reference_state_equal (&reference_node (reference, node)->state, state))
      return node;
  return DECANT_NO_NODE;
}

static void
check_arcs (const DecantGraph *graph, const Reference *all, DecantVertex vertex)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (decant_graph_tree (graph));
  DecantArc arcs[DECANT_MAX_MOVES];
  guint n_arcs = decant_graph_arcs (graph, vertex, arcs);
  guint count = 0;

  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      DecantState state = reference_node (all, vertex)->state;

      if (reference_move (puzzle, puzzle->moves.move[i], &state) == 0
          || find_plainly (all, &state) >= decant_graph_count (graph))
        continue;
      g_assert_cmpuint (count, <, n_arcs);
      g_assert_cmpuint (arcs[count].to, ==, find_plainly (all, &state));
      g_assert_cmpuint (decant_moves_place (&puzzle->moves, arcs[count++].move), ==, i + 1);
    }
  g_assert_cmpuint (count, ==, n_arcs);
}

static void
test_states_and_arcs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 200; round++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 300);
      g_autoptr (DecantTree) tree = search_with (&puzzle, &decant_algorithms[round % decant_n_algorithms]);
      g_autoptr (Reference) all = explore_plainly (puzzle);
      guint32 depth = round % 2 == 0 ? DECANT_WHOLE_GRAPH : (guint32) g_rand_int_range (random, 0, 5);
      g_autoptr (DecantGraph) graph = decant_graph_new (tree, depth, 0, NULL, NULL);
      guint32 count = 0;

      log_puzzle (&puzzle, decant_tree_options (tree));
      for (; count < all->nodes->len && reference_node (all, count)->depth <= depth; count++)
        {
          DecantState state = decant_graph_state (graph, count);

          g_assert_true (reference_state_equal (&state, &reference_node (all, count)->state));
          g_assert_cmpuint (decant_graph_depth (graph, count), ==, reference_node (all, count)->depth);
          g_assert_cmpuint (decant_graph_node (graph, count), ==, decant_tree_find (tree, &state));
          check_arcs (graph, all, count);
        }
      g_assert_cmpuint (decant_graph_count (graph), ==, count);
      g_assert_cmpint (decant_graph_is_whole (graph), ==, count == all->nodes->len);
      g_assert_cmpint (decant_graph_cut (graph), ==, DECANT_CUT_NONE);
    }
}

static void
check_marks (DecantTree *tree, DecantMoment moment)
{
  const DecantResult *result = decant_tree_result (tree);
  g_autoptr (DecantGraph) graph = decant_graph_new (tree, DECANT_WHOLE_GRAPH, 0, NULL, NULL);
  g_autoptr (DecantPath) path =
      result->goal != DECANT_NO_NODE ? decant_path_new_to (tree, result->goal) : NULL;
  DecantArc arcs[DECANT_MAX_MOVES];
  guint n_edges = 0;
  guint n_steps = 0;

  for (DecantVertex vertex = 0; vertex < decant_graph_count (graph); vertex++)
    for (guint i = 0, count = decant_graph_arcs (graph, vertex, arcs); i < count; i++)
      {
        DecantNode from = decant_graph_node (graph, vertex);
        DecantNode to = decant_graph_node (graph, arcs[i].to);

        if (decant_graph_is_tree_edge (graph, moment, arcs[i]))
          {
            g_assert_cmpuint (decant_replay_parent (tree, moment, to), ==, from);
            n_edges++;
          }
        if (decant_graph_is_on_path (graph, path, arcs[i]))
          {
            g_assert_true (decant_path_passes (path, to, decant_tree_depth (tree, from) + 1));
            n_steps++;
          }
      }
  g_assert_cmpuint (n_edges + 1, ==, MAX (decant_replay_found (tree, moment), 1));
  g_assert_cmpuint (n_steps, ==, path != NULL ? path->n_moves : 0);
}

static void
test_tree_and_solution (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint round = 0; round < 300; round++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 300);
      g_autoptr (DecantTree) tree = search_with (&puzzle, &decant_algorithms[round % decant_n_algorithms]);

      log_puzzle (&puzzle, decant_tree_options (tree));
      check_marks (tree, decant_replay_end (tree));
      check_marks (tree, decant_replay_seek (tree, decant_replay_last_position (tree) / 2));
    }
}

static void
test_limits (void)
{
  DecantPuzzle puzzle = make_puzzle ("1000003,700001,500009,300007,100003", NULL, "1", TAP);
  g_autoptr (DecantTree) tree = decant_search (
      &puzzle, &(DecantOptions){ .max_states = 3, .max_memory = DECANT_SMALLEST_BUDGET }, NULL);
  g_autoptr (DecantGraph) shallow = decant_graph_new (tree, 1, 6, NULL, NULL);
  g_autoptr (DecantGraph) few = decant_graph_new (tree, DECANT_WHOLE_GRAPH, 5, NULL, NULL);
  g_autoptr (DecantGraph) most = decant_graph_new (tree, DECANT_WHOLE_GRAPH, 0, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (decant_graph_cut (shallow), ==, DECANT_CUT_NONE);
  g_assert_cmpuint (decant_graph_count (shallow), ==, 6);
  g_assert_cmpint (decant_graph_cut (few), ==, DECANT_CUT_STATES);
  g_assert_cmpuint (decant_graph_count (few), ==, 1);
  g_assert_cmpint (decant_graph_cut (most), ==, DECANT_CUT_MEMORY);
  g_assert_cmpuint (decant_graph_vertex (most, 2), ==, 2);

  g_cancellable_cancel (cancellable);
  g_assert_null (decant_graph_new (tree, DECANT_WHOLE_GRAPH, 0, &(DecantJob){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph/states-and-arcs", test_states_and_arcs);
  g_test_add_func ("/graph/tree-and-solution", test_tree_and_solution);
  g_test_add_func ("/graph/limits", test_limits);
  return g_test_run ();
}
