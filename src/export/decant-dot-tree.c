/* The tree in DOT, and the format's row. */
#include <math.h>

#include "decant-dot-graph.h"
#include "decant-dot.h"
#include "decant-format.h"
#include "decant-walk.h"
#include "decant-words.h"

typedef struct
{
  DecantWriter *writer;
  const DecantScene *scene;
  const DecantPuzzle *puzzle;
  GStrv labels; /* of the moves, by place */
  char *node_styles[DECANT_N_LOOKS];
  char *edge_styles[DECANT_N_LOOKS];
} Graph;

static const char *
dashes_of (DecantStroke stroke)
{
  if (stroke.gap == 0)
    return NULL;
  return stroke.dash > stroke.gap ? "dashed" : "dotted";
}

/* Graphviz's own thin black line stands for a plain one, which keeps a large file small. */
static char *
describe_stroke (const DecantPalette *palette, DecantStroke stroke, const char *shape)
{
  GString *style = g_string_new (NULL);
  char width[G_ASCII_DTOSTR_BUF_SIZE];

  if (dashes_of (stroke) != NULL)
    g_string_append_printf (style, ", style=\"%s%s\"", shape, dashes_of (stroke));
  if (decant_color_to_hex (stroke.color) != decant_color_to_hex (palette->line))
    g_string_append_printf (style, ", penwidth=%s, color=\"#%06x\"",
                            g_ascii_formatd (width, sizeof width, "%g", stroke.width),
                            decant_color_to_hex (stroke.color));
  return g_string_free (style, FALSE);
}

static char *
put_name (const Graph *graph, char *at, DecantItem item)
{
  const DecantLayout *layout = graph->scene->layout;

  if (item == decant_layout_count (layout))
    return DECANT_LITERAL (at, "goal");
  return decant_layout_node (layout, item) == DECANT_NO_NODE
             ? decant_write_number (DECANT_LITERAL (at, "d"), item)
             : decant_write_number (DECANT_LITERAL (at, "n"), decant_layout_node (layout, item) + 1);
}

static void
write_edge (const Graph *graph, const DecantEdge *edge, DecantItem to)
{
  char *at = put_name (graph, DECANT_LITERAL (decant_writer_begin (graph->writer), "  "), edge->from);

  at = DECANT_LITERAL (put_name (graph, DECANT_LITERAL (at, " -> "), to), " [label=\" ");
  at = DECANT_LITERAL (stpcpy (at, graph->labels[decant_moves_place (&graph->puzzle->moves, edge->move) - 1]),
                       "\"");
  decant_writer_end (graph->writer, DECANT_LITERAL (stpcpy (at, graph->edge_styles[edge->look]), "];\n"));
}

static gboolean
write_node (gpointer data, const DecantStyledNode *node)
{
  const Graph *graph = data;
  const DecantCard *card = &node->card;
  char *at = put_name (graph, DECANT_LITERAL (decant_writer_begin (graph->writer), "  "), node->item);

  at = stpcpy (at, card->look & DECANT_LOOK_GHOST ? " [label=\"= " : " [label=\"");
  if (card->node != DECANT_NO_NODE)
    at = DECANT_LITERAL (decant_write_number (DECANT_LITERAL (at, "#"), card->node + 1), "\\n");
  at = decant_dot_put_state (graph->puzzle, at, &card->state, card->is_blank);
  if (card->cost != NULL)
    at = stpcpy (DECANT_LITERAL (at, "\\n"), card->cost);
  at = stpcpy (DECANT_LITERAL (at, "\""), graph->node_styles[card->look]);
  decant_writer_end (graph->writer,
                     stpcpy (at, card->look & DECANT_LOOK_GOAL ? ", peripheries=2];\n" : "];\n"));

  for (guint i = 0; i < node->n_edges; i++)
    write_edge (graph, &node->edges[i], node->item);
  if (card->look & DECANT_LOOK_GHOST
      && decant_layout_item (graph->scene->layout, card->node) != DECANT_NO_ITEM)
    decant_writer_printf (graph->writer, "  d%u -> n%u [style=dotted, color=gray75, constraint=false];\n",
                          node->item, card->node + 1);
  return decant_writer_continues (graph->writer, node->item, decant_layout_count (graph->scene->layout));
}

static void
write_tree (DecantWriter *writer, const DecantPicture *picture, const char *heading, gboolean runs_right)
{
  const DecantScene *scene = decant_picture_scene (picture);
  const DecantPuzzle *puzzle = decant_tree_puzzle (decant_layout_tree (scene->layout));

  g_auto (GStrv) labels = decant_dot_move_labels (puzzle, decant_picture_report (picture)->hides_moves);
  Graph graph = { writer, scene, puzzle, labels };

  for (DecantLook look = 0; look < DECANT_N_LOOKS; look++)
    {
      graph.node_styles[look] =
          describe_stroke (&scene->palette, decant_card_stroke (&scene->palette, look), "rounded,");
      graph.edge_styles[look] =
          describe_stroke (&scene->palette, decant_edge_stroke (&scene->palette, look, FALSE), "");
    }
  decant_dot_begin (writer, heading, runs_right ? "rankdir=LR, ordering=out, " : "ordering=out, ");
  decant_walk (scene, NULL, write_node, &graph);
  decant_writer_put (writer, "}\n");
  for (DecantLook look = 0; look < DECANT_N_LOOKS; look++)
    {
      g_free (graph.node_styles[look]);
      g_free (graph.edge_styles[look]);
    }
}

static void
write_dot (DecantWriter *writer, const DecantPicture *picture)
{
  const DecantReport *report = decant_picture_report (picture);
  g_autofree char *heading = decant_picture_heading (picture);
  gboolean runs_right = report->direction == DECANT_DIRECTION_RIGHT;

  if (report->is_graph)
    decant_dot_write_graph (writer, decant_picture_graph (picture), heading, runs_right, report->is_blank);
  else
    write_tree (writer, picture, heading, runs_right);
}

const DecantFormat decant_format_dot = { "dot",
                                         { "dot", "gv" },
                                         "Graphviz DOT",
                                         NULL,
                                         DECANT_FORMAT_HOLDS_MANY | DECANT_FORMAT_HOLDS_GRAPH,
                                         { INFINITY, INFINITY, 0 },
                                         .write_picture = write_dot };
