/* The kinds of frontier, and what retracing them has in common. */
#pragma once

#include "decant-tree-private.h"

extern const DecantFrontier decant_frontier_queue;
extern const DecantFrontier decant_frontier_priority;
extern const DecantFrontier decant_frontier_stack;
extern const DecantFrontier decant_frontier_rounds;

DecantStep decant_retrace_step (const DecantTree *tree, DecantNode from, DecantNode to);

/* The place in the order of moves of the one that joins two nodes. */
gint32 decant_retrace_place (const DecantTree *tree, DecantNode from, DecantNode to);

/* Returns the child that the moment's move leads to, or DECANT_NO_NODE. */
DecantNode decant_retrace_child (const DecantTree *tree, DecantMoment moment);

/* The moment at which the move to the moment's node is tried. */
DecantMoment decant_retrace_parent (const DecantTree *tree, DecantMoment moment);

/* The nodes from @first to @end were discovered from the moment's node; skips those already made. */
DecantNode decant_retrace_skip (const DecantTree *tree, DecantMoment moment, DecantNode first,
                                DecantNode end);

/* In a breadth-first tree: how many nodes had been found. */

guint32 decant_retrace_found_by_depth (const DecantTree *tree, DecantMoment moment);

/* For searches that try all of a node's moves at once. The first is the last moment of @node's expansion. */
DecantMoment decant_retrace_last_try (const DecantTree *tree, DecantNode node);
DecantMoment decant_retrace_step_in_turn (const DecantTree *tree, DecantMoment moment, gboolean forward);
gboolean decant_retrace_taken_in_turn (const DecantTree *tree, DecantMoment moment, DecantNode node);
gboolean decant_retrace_tried_in_turn (const DecantTree *tree, DecantMoment moment, DecantNode node,
                                       guint place);

/* For searches that enter a child at once. */
DecantMoment decant_retrace_step_on_stack (const DecantTree *tree, DecantMoment moment, gboolean forward);
guint32 decant_retrace_list_stack (const DecantTree *tree, DecantMoment moment, DecantNode *nodes,
                                   guint room);
