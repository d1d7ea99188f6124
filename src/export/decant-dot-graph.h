/* The state graph in DOT: a node for each state, a directed edge for each move, and nothing else. */
#pragma once

#include "decant-graph.h"
#include "decant-writer.h"

/* A graph that was cut is refused, in the writer's error, before anything is written. With @is_blank only
 * the start shows its state. */
void decant_dot_write_graph (DecantWriter *writer, const DecantGraph *graph, const char *heading,
                             gboolean runs_right, gboolean is_blank);
