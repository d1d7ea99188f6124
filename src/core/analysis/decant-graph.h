/* The state graph: each reachable state once and each move an arc, whatever the goal. It never changes. */
#pragma once

#include "decant-path.h"

/* A state's place in the graph, in breadth-first order. Vertex 0 is the start. */
typedef guint32 DecantVertex;

#define DECANT_NO_VERTEX G_MAXUINT32
#define DECANT_WHOLE_GRAPH G_MAXUINT32

typedef struct
{
  DecantVertex from;
  DecantVertex to;
  DecantMove move;
} DecantArc;

typedef struct _DecantGraph DecantGraph;

/* Finds the states of @tree's puzzle within @depth moves, on the tree's budget. A @max_states of 0 is no
 * limit. If that or the memory cuts it short, the graph keeps the depths that were complete.
 * Returns NULL if cancelled, or without the memory for even that. */
DecantGraph *decant_graph_new (DecantTree *tree, guint32 depth, guint32 max_states, DecantJob *job,
                               GError **error);
DecantGraph *decant_graph_ref (DecantGraph *graph);
void decant_graph_unref (DecantGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantGraph, decant_graph_unref)

const DecantTree *decant_graph_tree (const DecantGraph *graph);

/* DECANT_CUT_STATES or DECANT_CUT_MEMORY if the graph is less deep than was asked for. */
DecantCut decant_graph_cut (const DecantGraph *graph);

/* Whether it holds every reachable state. */
gboolean decant_graph_is_whole (const DecantGraph *graph);

guint32 decant_graph_count (const DecantGraph *graph);
guint32 decant_graph_greatest_depth (const DecantGraph *graph);
DecantState decant_graph_state (const DecantGraph *graph, DecantVertex vertex);

/* The fewest moves from the start, which in the tree may be more. */
guint32 decant_graph_depth (const DecantGraph *graph, DecantVertex vertex);

/* Fills @arcs, which has room for DECANT_MAX_MOVES, with the moves from @vertex that stay in the graph, in
 * their order. Returns how many. */
guint decant_graph_arcs (const DecantGraph *graph, DecantVertex vertex, DecantArc *arcs);

/* The first node with the state of @vertex, or DECANT_NO_NODE if the search never reached it. */
DecantNode decant_graph_node (const DecantGraph *graph, DecantVertex vertex);

/* DECANT_NO_VERTEX if the state of @node is too deep, or for DECANT_NO_NODE. */
DecantVertex decant_graph_vertex (const DecantGraph *graph, DecantNode node);

gboolean decant_graph_is_found (const DecantGraph *graph, DecantMoment moment, DecantVertex vertex);
gboolean decant_graph_is_tree_edge (const DecantGraph *graph, DecantMoment moment, DecantArc arc);

/* @path may be NULL. The first returns after how many moves it passes @vertex, or -1. */
gint64 decant_graph_place_on_path (const DecantGraph *graph, const DecantPath *path, DecantVertex vertex);
gboolean decant_graph_is_on_path (const DecantGraph *graph, const DecantPath *path, DecantArc arc);
