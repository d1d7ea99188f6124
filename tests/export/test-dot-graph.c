#include "decant-dot-graph.h"
#include "decant-error.h"
#include "puzzles.h"

static char *
write_graph (guint32 max_states, gboolean runs_right, gboolean is_blank, GError **error)
{
  g_autoptr (DecantTree) tree = solve ("2,1", NULL, "1", "pour");
  g_autoptr (DecantGraph) graph = decant_graph_new (tree, DECANT_WHOLE_GRAPH, max_states, NULL, NULL);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autofree DecantWriter *writer = g_new0 (DecantWriter, 1);

  writer->stream = stream;
  decant_dot_write_graph (writer, graph, "\"A\" &lt; \\N", runs_right, is_blank);
  if (writer->error != NULL)
    g_propagate_error (error, writer->error);
  return g_strndup (writer->buffer, writer->length);
}

static void
test_states_and_moves (void)
{
  g_autofree char *down = write_graph (0, FALSE, FALSE, NULL);
  g_autofree char *blank = write_graph (0, TRUE, TRUE, NULL);

  g_assert_cmpstr (strstr (down, "  s1 ["), ==,
                   "  s1 [label=\"2 0\"];\n"
                   "  s1 -> s2 [label=\"1→2\"];\n"
                   "  s2 [label=\"1 1\"];\n"
                   "  s2 -> s1 [label=\"2→1\", color=gray60, constraint=false];\n"
                   "}\n");
  assert_contains (down, "label=\"\\\"A\\\" &amp;lt; \\\\N\"");
  g_assert_null (strstr (down, "rankdir"));
  assert_contains (blank, "rankdir=LR");
  assert_contains (blank, "s2 [label=\"________\"]");
}

static void
test_cut (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = write_graph (1, FALSE, FALSE, &error);

  g_assert_error (error, DECANT_ERROR, DECANT_ERROR_LIMIT);
  g_assert_cmpstr (text, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dot-graph/states-and-moves", test_states_and_moves);
  g_test_add_func ("/dot-graph/cut", test_cut);
  return g_test_run ();
}
