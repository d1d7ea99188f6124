#include "decant-visited.h"

#include "decant-tuning.h"

/* A bitmap is taken when it costs no more than the table would, or less than clearing it would have
 * cost the search so far. */
#define TABLE_BYTES_A_STATE 16
#define CHEAP_BYTES_A_STATE 1024
#define CHEAP_BYTES (16 << 20)

/* Fewer states than this are tested sooner one by one than by a gather. */
#define FEW_STATES 24

#define CACHED_BYTES (4 << 20)
#define LOOKAHEAD 64
#define ENTRIES_SIFTED 2

void
decant_visited_init (DecantVisited *visited, DecantRun *run)
{
  const DecantPacking *packing = &run->tree->keys.packing;
  DecantBitmap faces;

  *visited = (DecantVisited){ .run = run };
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

void
decant_visited_mark (DecantVisited *visited, DecantPlan *plan, DecantNode first, guint count)
{
  const guint32 *slots = plan->batch.slot;
  guint32 *bits = visited->bitmap.bits.data;

  decant_plan_load (plan, first, count);
  plan->kernel->locate (plan, &visited->bitmap);
  for (guint i = 0; i < count; i++)
    bits[slots[i] / 32] |= 1U << (slots[i] % 32);
}

static void
mark_all (DecantVisited *visited, DecantPlan *plan)
{
  const DecantTree *tree = visited->run->tree;

  for (DecantNode first = start_can_recur (&tree->puzzle) ? 0 : 1; first < tree->keys.count;
       first += DECANT_BATCH_SIZE)
    decant_visited_mark (visited, plan, first, MIN (tree->keys.count - first, DECANT_BATCH_SIZE));
}

guint32
decant_visited_reserve (DecantVisited *visited, DecantPlan *plan, guint32 count)
{
  DecantRun *run = visited->run;
  guint64 bytes = visited->bitmap.n_bits / 8 + 2 * sizeof (guint32);

  if (!decant_visited_is_bitmap (visited) && count > visited->table.room
      && bitmap_pays (visited, bytes, run->tree->keys.count))
    {
      decant_buffer_release (&visited->table.entries, &run->budget);
      if (decant_buffer_reserve (&visited->bitmap.bits, bytes, &run->budget))
        mark_all (visited, plan);
    }
  if (decant_visited_is_bitmap (visited))
    return G_MAXUINT32;
  return decant_table_reserve (&visited->table, &run->tree->keys, count, &run->budget, run->job)
             ? visited->table.room
             : 0;
}

/* In passes without branches, so that the cache misses of many states overlap. It looks only at the
 * first entries from each home, and leaves the rest to admission. */
static void
sift_by_table (const DecantTable *shared_table, const DecantKeys *shared_keys, DecantBatch *shared_batch)
{
  /* Local copies, which the stores below cannot be taken to change. */
  const DecantTable table = *shared_table;
  const DecantKeys keys = *shared_keys;
  const DecantBatch batch = *shared_batch;
  const guint32 *entries = table.entries.data;
  const guint32 last_place = (1U << table.bits) - 1;
  const guint n_words = keys.packing.n_words;
  DecantNode suspects[DECANT_BATCH_SIZE];
  guint kept = 0;

  for (guint i = 0; i < LOOKAHEAD; i++)
    __builtin_prefetch (decant_table_home (&table, batch.slot[i]));

  for (guint i = 0; i < batch.count; i++)
    {
      guint32 hash = batch.slot[i];
      DecantNode suspect = DECANT_NO_NODE;

      __builtin_prefetch (decant_table_home (&table, batch.slot[i + LOOKAHEAD]));
      for (guint32 step = 0; step < ENTRIES_SIFTED; step++)
        {
          guint32 entry =
              __atomic_load_n (&entries[((hash >> (32 - table.bits)) + step) & last_place], __ATOMIC_RELAXED);
          DecantNode node = decant_table_suspect (&table, entry, hash);

          suspect = MIN (suspect, node);
        }
      suspects[i] = suspect < keys.count ? suspect : 0;
      __builtin_prefetch (decant_keys_address (&keys, suspects[i]));
    }
  for (guint i = 0; i < batch.count; i++)
    {
      guint32 difference = 0;

      for (gsize word = 0; word < n_words; word++)
        {
          guint32 value = batch.words[word * DECANT_BATCH_STRIDE + i];

          difference |= value ^ decant_keys_word (&keys, suspects[i], word);
          batch.words[word * DECANT_BATCH_STRIDE + kept] = value;
        }
      batch.origin[kept] = batch.origin[i];
      batch.slot[kept] = batch.slot[i];
      kept += difference != 0;
    }
  shared_batch->count = kept;
}

/* Bits that are not in this core's cache would otherwise be waited for a few at a time. */
static void
prefetch_bits (const DecantVisited *visited, const DecantBatch *batch)
{
  for (guint i = 0; i < batch->count; i++)
    __builtin_prefetch ((const char *) visited->bitmap.bits.data + batch->slot[i] / 8, 0, 2);
}

void
decant_visited_sift (const DecantVisited *visited, DecantPlan *plan)
{

  if (decant_visited_is_bitmap (visited))
    plan->kernel->locate (plan, &visited->bitmap);
  else
    plan->kernel->hash (plan);

  if (plan->batch.count < FEW_STATES)
    return;
  if (visited->bitmap.bits.size > CACHED_BYTES)
    prefetch_bits (visited, &plan->batch);
  if (decant_visited_is_bitmap (visited))
    plan->kernel->filter (plan, visited->bitmap.bits.data, 0, 0);
  else
    sift_by_table (&visited->table, plan->keys, &plan->batch);
}

/* In a large batch every state is written, and a seen one is overwritten by the next, as a branch would
 * be guessed wrong. Along a chain it is guessed right, and lets the next expansion begin at once. */
static inline __attribute__ ((always_inline)) guint
admit_by_bitmap (guint32 *bits, DecantKeys *keys, DecantBatch batch, guint n_words, gboolean branches)
{
  guint8 *address = decant_keys_address (keys, keys->count);
  const gsize n_bytes = keys->packing.n_bytes;
  gsize admitted = 0;

  for (gsize i = 0; i < batch.count; i++)
    {
      guint32 slot = batch.slot[i];
      guint32 marks = bits[slot / 32];
      guint32 marked = marks | 1U << (slot % 32);

      if (branches && marked == marks)
        continue;
      bits[slot / 32] = marked;
      for (gsize word = 0; word < n_words; word++)
        decant_key_store_word (address + admitted * n_bytes, word,
                               batch.words[word * DECANT_BATCH_STRIDE + i]);
      batch.origin[admitted] = batch.origin[i];
      admitted += branches || marked != marks;
    }
  keys->count += admitted;
  return admitted;
}

static guint
admit_by_table (const DecantTable *table, DecantKeys *keys, DecantBatch batch)
{
  guint admitted = 0;

  for (guint i = 0; i < MIN (batch.count, LOOKAHEAD); i++)
    __builtin_prefetch (decant_table_home (table, batch.slot[i]), 1);
  for (guint i = 0; i < batch.count; i++)
    {
      guint32 count = keys->count;

      __builtin_prefetch (decant_table_home (table, batch.slot[i + LOOKAHEAD]), 1);
      batch.origin[admitted] = batch.origin[i];
      admitted +=
          decant_table_intern (table, keys, batch.slot[i], batch.words + i, DECANT_BATCH_STRIDE) == count;
    }
  return admitted;
}

void
decant_visited_admit (DecantVisited *visited, DecantBatch *batch)
{
  DecantKeys *keys = &visited->run->tree->keys;
  guint32 *bits = visited->bitmap.bits.data;

  if (decant_visited_is_bitmap (visited) && batch->count >= FEW_STATES)
    prefetch_bits (visited, batch);
  if (!decant_visited_is_bitmap (visited))
    batch->count = admit_by_table (&visited->table, keys, *batch);
  else if (batch->count < FEW_STATES)
    batch->count = admit_by_bitmap (bits, keys, *batch, keys->packing.n_words, TRUE);
  else if (keys->packing.n_words == 1)
    batch->count = admit_by_bitmap (bits, keys, *batch, 1, FALSE);
  else if (keys->packing.n_words == 2)
    batch->count = admit_by_bitmap (bits, keys, *batch, 2, FALSE);
  else
    batch->count = admit_by_bitmap (bits, keys, *batch, keys->packing.n_words, FALSE);
}
