#include "decant-dot-graph.h"

#include <glib/gi18n.h>

#include "decant-dot.h"
#include "decant-error.h"

static char *
put_name (char *at, DecantVertex vertex)
{
  return decant_write_number (DECANT_LITERAL (at, "s"), vertex + 1);
}

static void
write_arc (DecantWriter *writer, const DecantGraph *graph, DecantArc arc, const char *label)
{
  char *at = put_name (DECANT_LITERAL (decant_writer_begin (writer), "  "), arc.from);

  at = stpcpy (DECANT_LITERAL (put_name (DECANT_LITERAL (at, " -> "), arc.to), " [label=\""), label);

  /* Only forward arcs rank the states, so each stands at its depth. */
  decant_writer_end (writer, decant_graph_depth (graph, arc.to) > decant_graph_depth (graph, arc.from)
                                 ? DECANT_LITERAL (at, "\"];\n")
                                 : DECANT_LITERAL (at, "\", color=gray60, constraint=false];\n"));
}

static void
refuse_cut (const DecantGraph *graph, GError **error)
{
  if (decant_graph_cut (graph) == DECANT_CUT_MEMORY)
    decant_refuse_for_memory (error, _ ("Finding the state graph"));
  else
    g_set_error (error, DECANT_ERROR, DECANT_ERROR_LIMIT,
                 _ ("The state graph passes the limit on states beyond depth %u."),
                 decant_graph_greatest_depth (graph));
}

void
decant_dot_write_graph (DecantWriter *writer, const DecantGraph *graph, const char *heading,
                        gboolean runs_right, gboolean is_blank)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (decant_graph_tree (graph));
  g_auto (GStrv) labels = decant_dot_move_labels (puzzle, FALSE);
  guint32 count = decant_graph_count (graph);
  DecantArc arcs[DECANT_MAX_MOVES];

  if (writer->error == NULL && decant_graph_cut (graph) != DECANT_CUT_NONE)
    refuse_cut (graph, &writer->error);
  if (writer->error != NULL)
    return;

  decant_dot_begin (writer, heading, runs_right ? "rankdir=LR, " : "");
  for (DecantVertex vertex = 0; vertex < count && decant_writer_continues (writer, vertex, count); vertex++)
    {
      DecantState state = decant_graph_state (graph, vertex);
      char *at = put_name (DECANT_LITERAL (decant_writer_begin (writer), "  "), vertex);

      at = decant_dot_put_state (puzzle, DECANT_LITERAL (at, " [label=\""), &state, is_blank && vertex != 0);
      decant_writer_end (writer, DECANT_LITERAL (at, "\"];\n"));
      for (guint i = 0, n_arcs = decant_graph_arcs (graph, vertex, arcs); i < n_arcs; i++)
        write_arc (writer, graph, arcs[i], labels[decant_moves_place (&puzzle->moves, arcs[i].move) - 1]);
    }
  decant_writer_put (writer, "}\n");
}
