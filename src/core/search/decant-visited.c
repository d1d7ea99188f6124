#include "decant-visited.h"

#include "decant-tuning.h"

/* A bitmap is taken when it costs no more than the table would, or less than clearing it would have
 * cost the search so far. */
#define TABLE_BYTES_A_STATE 16
#define CHEAP_BYTES_A_STATE 1024
#define CHEAP_BYTES (16 << 20)

/* Fewer states than this are tested sooner one by one than by a gather. */
#define WORTH_FILTERING 24

#define TABLE_LOOKAHEAD 32
#define KEY_LOOKAHEAD 12

void
decant_visited_init (DecantVisited *visited, DecantRun *run, DecantPlan *plan, const DecantKernel *kernel)
{
  const DecantPacking *packing = &run->tree->keys.packing;
  DecantBitmap faces;

  *visited = (DecantVisited){ .run = run, .plan = plan, .kernel = kernel };
  decant_bitmap_init (&visited->bitmap, packing, FALSE);
  decant_bitmap_init (&faces, packing, TRUE);
  if (decant_tuning.visited == DECANT_VISITED_FACES
      || (decant_tuning.visited == DECANT_VISITED_AUTOMATIC && faces.n_bits < visited->bitmap.n_bits))
    visited->bitmap = faces;
}

void
decant_visited_clear (DecantVisited *visited)
{
  decant_buffer_release (&visited->table.entries, &visited->run->budget);
  decant_buffer_release (&visited->bitmap.bits, &visited->run->budget);
}

static gboolean
uses_bitmap (const DecantVisited *visited)
{
  return visited->bitmap.bits.data != NULL;
}

static gboolean
bitmap_pays (const DecantVisited *visited, guint64 bytes, guint64 count)
{
  if (visited->bitmap.n_bits == G_MAXUINT64 || decant_tuning.visited == DECANT_VISITED_HASH)
    return FALSE;
  if (!decant_budget_allows (&visited->run->budget, 2 * bytes))
    return FALSE;
  return decant_tuning.visited != DECANT_VISITED_AUTOMATIC || bytes <= count * TABLE_BYTES_A_STATE
         || bytes <= MIN (count * CHEAP_BYTES_A_STATE, CHEAP_BYTES);
}

/* A start with no jug empty or full has no place on a face, but no move can lead back to it. */
static gboolean
start_can_recur (const DecantPuzzle *puzzle)
{
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      guint32 capacity = puzzle->capacities.level[jug];

      if (capacity > 0 && (puzzle->start.level[jug] == 0 || puzzle->start.level[jug] == capacity))
        return TRUE;
    }
  return FALSE;
}

static void
mark_all (DecantVisited *visited)
{
  const DecantTree *tree = visited->run->tree;
  const DecantBatch *batch = &visited->plan->batch;
  guint32 *bits = visited->bitmap.bits.data;

  for (DecantNode first = start_can_recur (&tree->puzzle) ? 0 : 1; first < tree->keys.count;
       first += batch->count)
    {
      decant_plan_load (visited->plan, first, MIN (tree->keys.count - first, DECANT_BATCH_SIZE));
      visited->kernel->locate (visited->plan, &visited->bitmap);
      for (guint i = 0; i < batch->count; i++)
        bits[batch->slot[i] / 32] |= 1U << (batch->slot[i] % 32);
    }
}

guint32
decant_visited_reserve (DecantVisited *visited, guint32 count)
{
  DecantRun *run = visited->run;
  guint64 bytes = visited->bitmap.n_bits / 8 + 2 * sizeof (guint32);

  if (!uses_bitmap (visited) && count > visited->table.room
      && bitmap_pays (visited, bytes, run->tree->keys.count))
    {
      decant_buffer_release (&visited->table.entries, &run->budget);
      if (decant_buffer_reserve (&visited->bitmap.bits, bytes, &run->budget))
        mark_all (visited);
    }
  if (uses_bitmap (visited))
    return G_MAXUINT32;
  return decant_table_reserve (&visited->table, &run->tree->keys, count, &run->budget, run->job)
             ? visited->table.room
             : 0;
}

void
decant_visited_sift (DecantVisited *visited)
{
  if (!uses_bitmap (visited))
    {
      visited->kernel->hash (visited->plan);
      return;
    }
  visited->kernel->locate (visited->plan, &visited->bitmap);
  if (visited->plan->batch.count >= WORTH_FILTERING)
    visited->kernel->filter (visited->plan, visited->bitmap.bits.data, 0, 0);
}

/* Without branches: every state is written, and a seen one is overwritten by the next. */
static inline __attribute__ ((always_inline)) guint
admit_by_bitmap (guint32 *bits, DecantKeys *keys, DecantBatch batch, guint n_words)
{
  guint8 *address = decant_keys_address (keys, keys->count);
  const gsize n_bytes = keys->packing.n_bytes;
  gsize admitted = 0;

  for (gsize i = 0; i < batch.count; i++)
    {
      guint32 slot = batch.slot[i];
      guint32 marks = bits[slot / 32];
      guint32 marked = marks | 1U << (slot % 32);

      bits[slot / 32] = marked;
      for (gsize word = 0; word < n_words; word++)
        decant_key_store_word (address + admitted * n_bytes, word,
                               batch.words[word * DECANT_BATCH_STRIDE + i]);
      batch.origin[admitted] = batch.origin[i];
      admitted += marked != marks;
    }
  keys->count += admitted;
  return admitted;
}

static guint
admit_by_table (const DecantTable *table, DecantKeys *keys, DecantBatch batch)
{
  guint admitted = 0;

  for (guint i = 0; i < MIN (batch.count, TABLE_LOOKAHEAD); i++)
    __builtin_prefetch (decant_table_home (table, batch.slot[i]), 1);
  for (guint i = 0; i < batch.count; i++)
    {
      guint32 count = keys->count;

      if (i + TABLE_LOOKAHEAD < batch.count)
        __builtin_prefetch (decant_table_home (table, batch.slot[i + TABLE_LOOKAHEAD]), 1);
      if (i + KEY_LOOKAHEAD < batch.count)
        {
          guint32 hash = batch.slot[i + KEY_LOOKAHEAD];
          DecantNode suspect = decant_table_suspect (table, *decant_table_home (table, hash), hash);

          __builtin_prefetch (decant_keys_address (keys, MIN (suspect, count)));
        }
      batch.origin[admitted] = batch.origin[i];
      admitted +=
          decant_table_intern (table, keys, batch.slot[i], batch.words + i, DECANT_BATCH_STRIDE) == count;
    }
  return admitted;
}

void
decant_visited_admit (DecantVisited *visited)
{
  DecantKeys *keys = &visited->run->tree->keys;
  DecantBatch *batch = &visited->plan->batch;
  guint32 *bits = visited->bitmap.bits.data;

  if (!uses_bitmap (visited))
    batch->count = admit_by_table (&visited->table, keys, *batch);
  else if (keys->packing.n_words == 1)
    batch->count = admit_by_bitmap (bits, keys, *batch, 1);
  else if (keys->packing.n_words == 2)
    batch->count = admit_by_bitmap (bits, keys, *batch, 2);
  else
    batch->count = admit_by_bitmap (bits, keys, *batch, keys->packing.n_words);
}
