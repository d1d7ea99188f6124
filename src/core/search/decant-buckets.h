/* A queue by priority, lowest first and then by node. Priorities mostly lie close together and nodes mostly
 * come in order, so each priority has a list in a ring. A heap takes whatever does not fit that. */
#pragma once

#include "decant-heap.h"

/* Starts as { 0 }. */
typedef struct
{
  DecantHeap heap;
  DecantBuffer ring; /* only once the queue is long */
  DecantBuffer chunks;
  guint32 n_chunks;
  guint32 free_chunk;
  guint64 lowest; /* these two bound the priorities in the ring, if it holds any */
  guint64 highest;
  gsize n_listed;
  gsize n_strays;
} DecantBuckets;

void decant_buckets_clear (DecantBuckets *buckets);

/* Makes room for @more pushes and a pop. */
gboolean decant_buckets_reserve (DecantBuckets *buckets, gsize more, DecantBudget *budget);

void decant_buckets_push (DecantBuckets *buckets, guint64 priority, DecantNode node);

/* Returns DECANT_NO_NODE if it is empty. @soon is set to a node that is likely to come up shortly, or left
 * alone. */
DecantNode decant_buckets_pop (DecantBuckets *buckets, DecantNode *soon);
