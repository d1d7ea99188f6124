/* The queue of a breadth-first search is the tree's keys from some node on. This adds how each of
 * those nodes was made, which is needed only until the node is expanded. */
#pragma once

#include "decant-plan.h"

typedef struct
{
  DecantBuffer made_by;
  DecantNode first; /* the node that the buffer begins with */
} DecantQueue;

static inline DecantMadeBy *
decant_queue_made_by (const DecantQueue *queue, DecantNode node)
{
  return (DecantMadeBy *) queue->made_by.data + (node - queue->first);
}

static inline gsize
decant_queue_end (const DecantQueue *queue)
{
  return queue->first + queue->made_by.size / sizeof (DecantMadeBy);
}

/* Forgets the nodes before @head if that frees enough, and makes room for those up to @end. Returns
 * the end that there is room for, or 0. */
static inline gsize
decant_queue_reserve (DecantQueue *queue, DecantNode head, DecantNode n_nodes, DecantNode end,
                      DecantBudget *budget)
{
  gsize ample_end = end + (gsize) (end - head) / 8;

  if (ample_end > decant_queue_end (queue) && head - queue->first > (n_nodes - head) / 8)
    {
      memmove (queue->made_by.data, decant_queue_made_by (queue, head),
               (n_nodes - head) * sizeof (DecantMadeBy));
      queue->first = head;
    }
  return decant_buffer_reserve (&queue->made_by, (ample_end - queue->first) * sizeof (DecantMadeBy), budget)
             ? decant_queue_end (queue)
             : 0;
}
