/* Where Graphviz puts a state graph's cards, and the lines between them. */
#pragma once

#include "decant-graph.h"
#include "decant-pen.h"
#include "decant-subject.h"

/* More states than this are a tangle, and slow to lay out. */
#define DECANT_GRAPH_MAX_DRAWN 60

/* An arc, or an arc and its reverse. */
typedef struct
{
  DecantVertex ends[2]; /* the earlier first */
  gboolean has_arc[2];  /* from that end */
  DecantMove moves[2];
  GArray *points; /* of DecantPoint, close together, from the first end to the second */
} DecantGraphLine;

typedef struct
{
  DecantPoint size; /* with a margin */
  guint n_cards;
  DecantBox cards[DECANT_GRAPH_MAX_DRAWN]; /* by vertex */
  GArray *lines;
} DecantGraphLayout;

/* Runs dot, and waits until it has gone, whatever happens. @gap is the room between depths.
 * Without dot the error is G_SPAWN_ERROR_NOENT, and says what to install. */
DecantGraphLayout *decant_graph_layout_new (const DecantGraph *graph, DecantDirection direction,
                                            DecantPoint card, double gap, DecantJob *job, GError **error);
void decant_graph_layout_free (DecantGraphLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantGraphLayout, decant_graph_layout_free)

static inline DecantGraphLine *
decant_graph_layout_line (const DecantGraphLayout *layout, guint line)
{
  return &g_array_index (layout->lines, DecantGraphLine, line);
}

/* The end that is @vertex, if a move leaves it by @line; otherwise -1. */
static inline int
decant_graph_line_leaves (const DecantGraphLine *line, DecantVertex vertex)
{
  int end = line->ends[1] == vertex;

  return line->ends[end] == vertex && line->has_arc[end] ? end : -1;
}

/* Counts points from @end. */
static inline DecantPoint
decant_graph_line_point (const DecantGraphLine *line, int end, guint point)
{
  return g_array_index (line->points, DecantPoint, end == 0 ? point : line->points->len - 1 - point);
}
