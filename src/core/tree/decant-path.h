/* A way from the start to a node, one move at a time. It never changes. */
#pragma once

#include "decant-buffer.h"
#include "decant-chains.h"
#include "decant-replay.h"

typedef struct
{
  DecantTree *tree;
  guint32 n_steps;
  guint32 n_moves;     /* within the tree: all the steps, unless the solution is computed */
  DecantNode *nodes;   /* n_moves + 1, from the start */
  DecantChains chains; /* these two, for a computed solution */
  guint chain;

  /* The last state. Another shortest solution may end in one that the search stopped short of;
   * the last node is then DECANT_NO_NODE. */
  DecantState end;

  /* If this is a solution: the liquid, and the cost. */
  guint64 moved;
  guint64 cost;

  DecantBuffer memory;
} DecantPath;

/* Leaves the nodes and the end for the caller to fill in. Returns NULL without the memory. */
DecantPath *decant_path_new (DecantTree *tree, guint32 n_moves);

/* Adds up the liquid and the cost of a path that has been filled in. */
void decant_path_measure (DecantPath *path);

/* Follows the tree's edges. Returns NULL without the memory. */
DecantPath *decant_path_new_to (DecantTree *tree, DecantNode node);

/* The tree's own solution. Returns NULL if it has none, or without the memory. */
DecantPath *decant_path_new_solution (DecantTree *tree);

/* The solution along @chain, for a tree whose own is computed. */
DecantPath *decant_path_new_computed (DecantTree *tree, guint chain);

/* As decant_path_new_to(), but by the best way known at @moment. */
DecantPath *decant_path_new_at (DecantTree *tree, DecantMoment moment, DecantNode node);

DecantPath *decant_path_ref (DecantPath *path);
void decant_path_unref (DecantPath *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantPath, decant_path_unref)

/* Makes @held hold @path in place of what it held. Either may be NULL. */
void decant_path_set (DecantPath **held, DecantPath *path);

/* The state after @moves moves, and the last of those moves. */
DecantState decant_path_state (const DecantPath *path, guint32 moves);
DecantStep decant_path_step (const DecantPath *path, guint32 moves);

/* DECANT_NO_NODE past the tree. */
static inline DecantNode
decant_path_node (const DecantPath *path, guint32 moves)
{
  return moves <= path->n_moves ? path->nodes[moves] : DECANT_NO_NODE;
}

/* @path may be NULL. */
static inline gboolean
decant_path_passes (const DecantPath *path, DecantNode node, guint32 depth)
{
  return path != NULL && depth <= path->n_moves && path->nodes[depth] == node;
}
