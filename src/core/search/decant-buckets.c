#include "decant-buckets.h"

#define RING 16384
#define LONG_QUEUE 64

#define CHUNK 16 /* entries, of which the last is the place of the next chunk */

/* Places are indexes among the entries of all chunks. The first chunk is not used, so 0 is no place. */
typedef struct
{
  guint32 head;
  guint32 tail;
} List;

/* Nodes that come out of order wait apart, and go to the heap only when their priority is next. */
typedef struct
{
  List in_order;
  List strays;
  DecantNode last; /* of those in order */
} Bucket;

void
decant_buckets_clear (DecantBuckets *buckets)
{
  decant_buffer_clear (&buckets->heap.entries);
  decant_buffer_clear (&buckets->ring);
  decant_buffer_clear (&buckets->chunks);
}

gboolean
decant_buckets_reserve (DecantBuckets *buckets, gsize more, DecantBudget *budget)
{
  gsize n_entries = (buckets->n_chunks + 2 * more + 1) * CHUNK;

  if (buckets->ring.data == NULL && buckets->heap.count > LONG_QUEUE
      && decant_budget_can_spare (budget, RING * sizeof (Bucket)))
    decant_buffer_reserve (&buckets->ring, RING * sizeof (Bucket), budget);
  return decant_heap_reserve (&buckets->heap, more + buckets->n_strays, budget)
         && (buckets->ring.data == NULL
             || (n_entries < G_MAXUINT32
                 && decant_buffer_reserve (&buckets->chunks, n_entries * sizeof (guint32), budget)));
}

static guint32
take_chunk (DecantBuckets *buckets)
{
  guint32 place = buckets->free_chunk;

  if (place == 0)
    return ++buckets->n_chunks * CHUNK;
  buckets->free_chunk = ((guint32 *) buckets->chunks.data)[place];
  return place;
}

static inline void
append (DecantBuckets *buckets, List *list, DecantNode node)
{
  guint32 *entries = buckets->chunks.data;

  if (list->head == 0)
    list->head = list->tail = take_chunk (buckets);
  else if (list->tail % CHUNK == CHUNK - 1)
    list->tail = entries[list->tail] = take_chunk (buckets);
  entries[list->tail++] = node;
}

static inline DecantNode
take_first (DecantBuckets *buckets, List *list)
{
  guint32 *entries = buckets->chunks.data;
  guint32 chunk = list->head / CHUNK * CHUNK;
  DecantNode node = entries[list->head++];

  if (list->head != list->tail && list->head % CHUNK != CHUNK - 1)
    return node;
  list->head = list->head == list->tail ? 0 : entries[list->head];
  entries[chunk] = buckets->free_chunk;
  buckets->free_chunk = chunk;
  return node;
}

void
decant_buckets_push (DecantBuckets *buckets, guint64 priority, DecantNode node)
{
  guint64 lowest = buckets->n_listed > 0 ? MIN (buckets->lowest, priority) : priority;
  guint64 highest = buckets->n_listed > 0 ? MAX (buckets->highest, priority) : priority;
  Bucket *bucket = NULL;

  if (buckets->ring.data == NULL || highest - lowest >= RING)
    {
      decant_heap_push (&buckets->heap, (DecantHeapEntry){ priority, node });
      return;
    }
  bucket = (Bucket *) buckets->ring.data + priority % RING;
  buckets->lowest = lowest;
  buckets->highest = highest;
  buckets->n_listed++;
  if (bucket->in_order.head != 0 && node < bucket->last)
    {
      append (buckets, &bucket->strays, node);
      buckets->n_strays++;
      return;
    }
  append (buckets, &bucket->in_order, node);
  bucket->last = node;
}

/* Returns the bucket of the lowest priority in the ring, with its strays sent to the heap; or NULL. */
static Bucket *
find_first (DecantBuckets *buckets)
{
  Bucket *ring = buckets->ring.data;
  Bucket *bucket = NULL;

  if (buckets->n_listed == 0)
    return NULL;
  while (ring[buckets->lowest % RING].in_order.head == 0)
    buckets->lowest++;
  bucket = &ring[buckets->lowest % RING];
  for (; bucket->strays.head != 0; buckets->n_listed--, buckets->n_strays--)
    decant_heap_push (&buckets->heap,
                      (DecantHeapEntry){ buckets->lowest, take_first (buckets, &bucket->strays) });
  return bucket;
}

DecantNode
decant_buckets_pop (DecantBuckets *buckets, DecantNode *soon)
{
  const guint32 *entries = buckets->chunks.data;
  Bucket *bucket = find_first (buckets);
  List *list = bucket != NULL ? &bucket->in_order : NULL;
  DecantNode node = DECANT_NO_NODE;

  if (list != NULL
      && (buckets->heap.count == 0
          || decant_heap_comes_before ((DecantHeapEntry){ buckets->lowest, entries[list->head] },
                                       decant_heap_top (&buckets->heap))))
    {
      buckets->n_listed--;
      node = take_first (buckets, list);
      if (list->head != 0)
        *soon = entries[list->head];
    }
  else if (buckets->heap.count > 0)
    {
      node = decant_heap_pop (&buckets->heap).node;
      *soon = decant_heap_top (&buckets->heap).node;
    }
  return node;
}
