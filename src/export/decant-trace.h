/* A search event by event, with the open and closed lists that courses ask for. */
#pragma once

#include "decant-heap.h"
#include "decant-replay.h"

/* A trace lists this many nodes of its open and closed lists, and counts the rest. */
#define DECANT_TRACE_LISTED 100

typedef struct
{
  guint32 count;
  DecantNode nodes[DECANT_TRACE_LISTED];
} DecantNodeList;

typedef struct
{
  const DecantTree *tree;
  DecantMoment moment;
  gboolean has_lists; /* they are given when the node in hand changes */
  DecantNodeList open;
  DecantNodeList closed;

  DecantHeap queue; /* of ucs and astar, as finding it afresh for each list would take quadratic time */
} DecantTrace;

/* Begins at the first moment. Returns FALSE without the memory. */
gboolean decant_trace_init (DecantTrace *trace, DecantTree *tree, DecantJob *job);
void decant_trace_clear (DecantTrace *trace);

/* Returns FALSE at the end. */
gboolean decant_trace_step (DecantTrace *trace);
