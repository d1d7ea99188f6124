/* Nodes by priority, lowest first, and then by number. */
#pragma once

#include "decant-buffer.h"
#include "decant-node.h"

/* A large heap waits for memory at each level, so it is better to have few. */
#define DECANT_HEAP_BRANCHES 4

typedef struct
{
  guint64 priority;
  DecantNode node;
} DecantHeapEntry;

/* Starts as { 0 }. */
typedef struct
{
  DecantBuffer entries;
  gsize count;
} DecantHeap;

static inline gboolean
decant_heap_reserve (DecantHeap *heap, gsize more, DecantBudget *budget)
{
  return decant_buffer_reserve (&heap->entries, (heap->count + more) * sizeof (DecantHeapEntry), budget);
}

static inline gboolean
decant_heap_comes_before (DecantHeapEntry a, DecantHeapEntry b)
{
  return (a.priority < b.priority) | ((a.priority == b.priority) & (a.node < b.node));
}

static inline void
decant_heap_sift_up (DecantHeapEntry *entries, gsize at, DecantHeapEntry entry)
{
  for (; at > 0 && decant_heap_comes_before (entry, entries[(at - 1) / DECANT_HEAP_BRANCHES]);
       at = (at - 1) / DECANT_HEAP_BRANCHES)
    entries[at] = entries[(at - 1) / DECANT_HEAP_BRANCHES];
  entries[at] = entry;
}

/* There must be room. */
static inline void
decant_heap_push (DecantHeap *heap, DecantHeapEntry entry)
{
  decant_heap_sift_up (heap->entries.data, heap->count++, entry);
}

static inline DecantHeapEntry
decant_heap_top (const DecantHeap *heap)
{
  return *(const DecantHeapEntry *) heap->entries.data;
}

static inline DecantHeapEntry
decant_heap_pop (DecantHeap *heap)
{
  DecantHeapEntry *entries = heap->entries.data;
  DecantHeapEntry top = entries[0];
  gsize count = --heap->count;
  gsize at = 0;

  for (gsize first = 1; first < count; first = DECANT_HEAP_BRANCHES * at + 1)
    {
      gsize best = first;

      decant_prefetch (entries + DECANT_HEAP_BRANCHES * first + 1,
                       sizeof top * DECANT_HEAP_BRANCHES * DECANT_HEAP_BRANCHES);
      for (gsize child = first + 1; child < MIN (first + DECANT_HEAP_BRANCHES, count); child++)
        best = decant_heap_comes_before (entries[child], entries[best]) ? child : best;
      entries[at] = entries[best];
      at = best;
    }
  decant_heap_sift_up (entries, at, entries[count]);
  return top;
}
