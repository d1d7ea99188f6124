/* The moves that can be made before the goal is first met, and how far each state is from the goal. */
#pragma once

#include "decant-buffer.h"
#include "decant-tree.h"

#define DECANT_OUT_OF_REACH G_MAXUINT32

/* Arcs in rows: those of node i are from starts[i] up to starts[i + 1]. */
typedef struct
{
  DecantBuffer starts;
  DecantBuffer ends;
} DecantArcRows;

/* Starts as { 0 }. */
typedef struct
{
  DecantArcRows arcs;     /* in the order of the moves */
  DecantBuffer distances; /* for each node; 0 where the goal is met */
  guint32 horizon;        /* every solution of up to so many moves lies within; G_MAXUINT32 if all do */
} DecantApproaches;

/* @explored is a plain breadth-first tree with no goal. Returns FALSE if cancelled or out of memory. */
gboolean decant_approaches_init (DecantApproaches *approaches, DecantTree *explored,
                                 const DecantPuzzle *puzzle, DecantJob *job);
void decant_approaches_clear (DecantApproaches *approaches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantApproaches, decant_approaches_clear)

static inline const DecantNode *
decant_arcs_from (const DecantArcRows *rows, DecantNode node)
{
  return (const DecantNode *) rows->ends.data + ((const gsize *) rows->starts.data)[node];
}

static inline guint32
decant_approaches_distance (const DecantApproaches *approaches, DecantNode node)
{
  return ((const guint32 *) approaches->distances.data)[node];
}

#define DECANT_FOR_EACH_ARC(end, rows, node)                                                                 \
  for (const DecantNode *(end) = decant_arcs_from (rows, node); (end) < decant_arcs_from (rows, (node) + 1); \
       (end)++)
