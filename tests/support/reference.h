/* The searches as a textbook writes them, with rules and goal tests of their own. */
#pragma once

#include "decant-replay.h"

typedef struct
{
  DecantState state;
  DecantNode parent;
  guint32 depth;
  guint64 cost;
  gboolean is_taken;
} ReferenceNode;

typedef struct
{
  DecantMoment moment;
  DecantEventKind kind;
  DecantNode reached;
  guint32 found;
  guint32 frontier;
  DecantNode next; /* at the front of the queue, or on top of the stack */
} ReferenceEvent;

typedef struct
{
  GArray *nodes;
  GArray *events;
  DecantNode goal;
  gboolean is_cut;
  gboolean overflows; /* and that is what cut it */
  gboolean met_depth_limit;
  guint64 expanded;
  guint32 largest_frontier;
} Reference;

Reference *reference_search (const DecantPuzzle *puzzle, const DecantOptions *options);
void reference_free (Reference *reference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reference, reference_free)

static inline ReferenceNode *
reference_node (const Reference *reference, DecantNode node)
{
  return &g_array_index (reference->nodes, ReferenceNode, node);
}

/* Returns the liquid moved. */
guint32 reference_move (const DecantPuzzle *puzzle, DecantMove move, DecantState *state);
guint64 reference_cost (const DecantPuzzle *puzzle, DecantMove move, guint32 amount);
gboolean reference_is_goal (const DecantPuzzle *puzzle, const DecantState *state);

guint reference_state_hash (gconstpointer state);
gboolean reference_state_equal (gconstpointer a, gconstpointer b);
