/* A report says what the window shows: the chosen solution, the way to a node, the timeline's moment. */
#include "decant-export.h"
#include "puzzles.h"

static char *
export_as (const char *name, const DecantReport *report)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (decant_export (stream, decant_format_for_file (name), report, NULL, NULL));
  return g_strndup (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream)),
                    g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream)));
}

static void
assert_export (const char *name, const DecantReport *report, const char *present, const char *absent)
{
  g_autofree char *text = export_as (name, report);

  assert_contains (text, present);
  g_assert_null (strstr (text, absent));
}

static DecantPath *
second_solution (DecantTree *tree)
{
  g_autoptr (DecantSolutions) solutions = decant_solutions_new (tree, NULL);
  g_autoptr (DecantPath) first = decant_path_new_solution (tree);

  return decant_solutions_neighbour (solutions, first, TRUE);
}

static void
test_liquid_moved (void)
{
  g_autoptr (DecantTree) tree = solve ("4,3", NULL, "2,_", TAP);
  g_autoptr (DecantPath) path = second_solution (tree);
  DecantReport report = { tree, .path = path, .show = DECANT_SHOW_SUMMARY | DECANT_SHOW_STEPS };

  assert_export (".txt", &report, "Liquid moved: 16.", "17");
  assert_export (".json", &report, "\"moved\":16", "\"moved\":17");
}

static void
test_edges_of_solution (void)
{
  g_autoptr (DecantTree) tree = solve ("24,13,11,5", NULL, "3x8", NULL);
  g_autoptr (DecantPath) path = second_solution (tree);
  DecantReport report = { tree, .path = path };
  g_autofree char *dot = export_as (".dot", &report);
  g_autofree char *tikz = export_as (".tex", &report);

  for (guint32 moves = 1; moves <= path->n_moves; moves++)
    {
      g_autofree char *arc =
          g_strdup_printf ("n%u -> n%u .*penwidth", path->nodes[moves - 1] + 1, path->nodes[moves] + 1);
      g_autofree char *line =
          g_strdup_printf ("way.*\\(i%u\\..*\\(i%u\\.", path->nodes[moves - 1], path->nodes[moves]);

      g_assert_true (g_regex_match_simple (arc, dot, 0, 0));
      g_assert_true (g_regex_match_simple (line, tikz, 0, 0));
    }
  assert_contains (dot, "n3 -> n9 [label=\" 1→4\"];");
  g_assert_false (g_regex_match_simple ("way.*\\(i2\\..*\\(i8\\.", tikz, 0, 0));
}

static void
test_moment (void)
{
  g_autoptr (DecantTree) tree = solve ("8,5,3", NULL, "4", NULL);
  g_autoptr (DecantPath) way = decant_path_new_to (tree, 2);
  DecantReport report = { tree, .show = DECANT_SHOW_STEPS | DECANT_SHOW_ORDER, .way = way, .is_replay = TRUE,
                          .moment = decant_replay_seek (tree, 3) };

  assert_export (".dot", &report, "n2 -> n5", "n6");
  assert_export (".dot", &report, "leaves the queue", "Solved");
  assert_export (".tex", &report, "3 2 3", "5 3 0");
  assert_export (".txt", &report, "To node 3", "5 3 0");
  assert_export (".json", &report, "\"way\":", "\"node\":6");
  assert_export (".csv", &report, ",way,3,", ",order,6,");
}

/* The trace keeps its own queue, which must be the replay's at every moment. */
static void
test_trace (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);

  for (guint i = 0; i < 120; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 3000);
      g_autoptr (DecantTree) tree = decant_search (
          &puzzle, &(DecantOptions){ i % 2 == 0 ? DECANT_UCS : DECANT_ASTAR, .max_states = 300 }, NULL);
      DecantNode nodes[DECANT_MAX_LISTED];
      DecantTrace trace;

      g_assert_true (decant_trace_init (&trace, tree, NULL));
      do
        if (trace.has_lists)
          {
            g_assert_cmpuint (trace.ledger.row.open.count, ==,
                              decant_replay_frontier (tree, trace.moment, nodes, DECANT_MAX_LISTED));
            g_assert_cmpint (memcmp (nodes, trace.ledger.row.open.nodes,
                                     MIN (trace.ledger.row.open.count, DECANT_MAX_LISTED) * sizeof *nodes),
                             ==, 0);
          }
      while (decant_trace_step (&trace));
      decant_trace_clear (&trace);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/liquid-moved", test_liquid_moved);
  g_test_add_func ("/report/edges-of-solution", test_edges_of_solution);
  g_test_add_func ("/report/moment", test_moment);
  g_test_add_func ("/report/trace", test_trace);
  return g_test_run ();
}
