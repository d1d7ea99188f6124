#include "decant-visited.h"

#include "decant-memory.h"
#include "decant-recent.h"
#include "decant-tuning.h"

/* A bitmap is taken when it costs no more than the table would, or less than clearing it would have
 * cost the search so far. */
#define TABLE_BYTES_A_STATE 16
#define CHEAP_BYTES_A_STATE 1024
#define CHEAP_BYTES (16 << 20)

/* Or when the pages that it would touch come to little more. */
#define SCATTERED_BYTES_A_STATE 32
#define SAMPLE_STATES 8192
#define SAMPLE_PAGES 1021
#define PAGE_BYTES 4096

#define LOOKAHEAD 16

void
decant_visited_init (DecantVisited *visited, DecantRun *run)
{
  const DecantPacking *packing = &run->tree->keys.packing;
  DecantBitmap faces;

  *visited = (DecantVisited){ .run = run };
  decant_bitmap_init (&visited->bitmap, packing, DECANT_NUMBERING_BOX);
  decant_bitmap_init (&faces, packing, DECANT_NUMBERING_FACES);
  if (decant_tuning.visited == DECANT_VISITED_FACES
      || (decant_tuning.visited == DECANT_VISITED_AUTOMATIC && faces.n_bits < visited->bitmap.n_bits))
    visited->bitmap = faces;
}

void
decant_visited_clear (DecantVisited *visited)
{
  decant_buffer_clear (&visited->table.entries);
  visited->table.room = 0;
  decant_buffer_clear (&visited->recent);
  decant_buffer_clear (&visited->nodes);
  decant_buffer_clear (&visited->bitmap.bits);
}

/* Along a chain, a search touches only a few pages of a vast bitmap. The latest states show how many. */
static gboolean
touches_little (const DecantVisited *visited)
{
  const DecantTree *tree = visited->run->tree;
  guint32 last_pages[SAMPLE_PAGES] = { 0 };
  guint n_pages = 0;

  for (DecantNode node = tree->keys.count - SAMPLE_STATES; node < tree->keys.count; node++)
    {
      DecantState state = decant_tree_state (tree, node);
      guint32 slots[DECANT_PLAN_COLUMNS];

      for (guint jug = 0; jug < tree->puzzle.n_jugs; jug++)
        state.level[jug] /= tree->keys.packing.unit;
      for (guint i = decant_bitmap_locate (&visited->bitmap, &tree->keys.packing, state.level, slots);
           i-- > 0;)
        {
          guint32 page = slots[i] / (8 * PAGE_BYTES);

          n_pages += last_pages[page % SAMPLE_PAGES] != page;
          last_pages[page % SAMPLE_PAGES] = page;
        }
    }
  return n_pages * PAGE_BYTES <= SAMPLE_STATES * SCATTERED_BYTES_A_STATE;
}

static gboolean
is_dense (const DecantVisited *visited, guint64 bytes, guint64 count)
{
  return decant_tuning.visited != DECANT_VISITED_AUTOMATIC
         || bytes <= count * TABLE_BYTES_A_STATE * (1 + visited->needs_nodes)
         || bytes <= MIN (count * CHEAP_BYTES_A_STATE, CHEAP_BYTES);
}

static void
consider_bitmap (DecantVisited *visited)
{
  DecantBudget *budget = visited->run->budget;
  const DecantKeys *keys = &visited->run->tree->keys;
  guint64 n_bits = visited->bitmap.n_bits;
  guint64 bit_bytes = n_bits / 8 + 2 * sizeof (guint32);
  guint64 node_bytes = visited->needs_nodes ? n_bits * sizeof (DecantNode) : 0;
  gboolean is_scattered = !is_dense (visited, bit_bytes + node_bytes, keys->count);

  if (n_bits == G_MAXUINT64 || keys->packing.n_words > 1 || decant_tuning.visited == DECANT_VISITED_HASH
      || 2 * (bit_bytes + node_bytes) > decant_budget_left (budget)
      || (is_scattered
          && (visited->needs_nodes || keys->count < 2 * SAMPLE_STATES || !touches_little (visited))))
    return;
  decant_visited_clear (visited);
  if (!decant_buffer_reserve (&visited->nodes, node_bytes, budget)
      || !decant_buffer_reserve (&visited->bitmap.bits, bit_bytes, budget))
    return;
  visited->is_scattered = is_scattered;
  if (is_scattered)
    decant_memory_scatter (visited->bitmap.bits.data, visited->bitmap.bits.size);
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
mark_all (DecantVisited *visited, DecantPlan *plan)
{
  const DecantTree *tree = visited->run->tree;

  for (DecantNode first = start_can_recur (&tree->puzzle) ? 0 : 1; first < tree->keys.count;
       first += plan->batch.count)
    {
      decant_plan_load (plan, &tree->keys, first);
      plan->kernel->locate (plan, &visited->bitmap);
      plan->kernel->mark (&visited->bitmap, plan->batch.slot, plan->batch.count);
    }
  plan->tries.count = 0;
}

guint32
decant_visited_reserve (DecantVisited *visited, DecantPlan *plan, guint32 count)
{
  DecantRun *run = visited->run;

  if (!decant_visited_is_bitmap (visited) && count > visited->table.room)
    {
      consider_bitmap (visited);
      if (plan != NULL && decant_visited_is_bitmap (visited))
        mark_all (visited, plan);
    }
  if (decant_visited_is_bitmap (visited))
    return G_MAXUINT32;
  if (plan != NULL && visited->recent.data == NULL && run->tree->keys.count > DECANT_RECENT_KEYS)
    decant_recent_begin (&visited->recent, &run->tree->keys, run->budget);
  return decant_table_reserve (&visited->table, &run->tree->keys, count, run->budget, run->job)
             ? visited->table.room
             : 0;
}

gboolean
decant_visited_copy (DecantVisited *copy, const DecantVisited *visited)
{
  const DecantBuffer *bits = &visited->bitmap.bits;
  DecantBudget *budget = visited->run->budget;

  *copy = (DecantVisited){ .run = visited->run, .bitmap = visited->bitmap };
  copy->bitmap.bits = (DecantBuffer){ 0 };
  if (!decant_visited_is_bitmap (visited))
    {
      decant_recent_begin (&copy->recent, &visited->run->tree->keys, budget);
      return copy->recent.data != NULL;
    }
  if (visited->is_scattered || !decant_budget_can_spare (budget, bits->size)
      || !decant_buffer_reserve (&copy->bitmap.bits, bits->size, budget))
    return FALSE;
  memcpy (copy->bitmap.bits.data, bits->data, bits->size);
  return TRUE;
}

static void
sift_by_hash (DecantVisited *visited, DecantBatch *batch, gsize n_words)
{
  for (gsize i = 0, count = batch->count; i < count; i++)
    batch->slot[i] = decant_table_hash (batch->words + i * n_words, n_words);
  if (visited->recent.data != NULL)
    decant_recent_sift (&visited->recent, batch, n_words);
}

void
decant_visited_sift (DecantVisited *visited, DecantPlan *plan, DecantNode first, guint count,
                     const DecantMadeBy *made_by)
{
  DecantBitmap *bitmap = decant_visited_is_bitmap (visited) ? &visited->bitmap : NULL;

  /* What the last block gave is seen by now, on whichever face it was looked for. */
  if (bitmap != NULL && plan->tries.count > 0)
    plan->kernel->mark (bitmap, plan->tries.slot, plan->tries.count);
  decant_kernel_for (plan, count)->expand (plan, first, count, made_by, bitmap);
  if (bitmap == NULL)
    sift_by_hash (visited, &plan->batch, plan->keys->packing.n_words);
}

static void
admit_by_table (const DecantTable table, DecantKeys *keys, DecantBatch batch, guint32 *origins)
{
  const gsize n_words = keys->packing.n_words;
  guint admitted = 0;

  for (gsize i = 0; i < MIN (batch.count, 3 * LOOKAHEAD); i++)
    __builtin_prefetch (decant_table_home (&table, batch.slot[i]), 1);
  for (gsize i = 0; i < batch.count; i++)
    {
      guint32 count = keys->count;

      if (i + 3 * LOOKAHEAD < batch.count)
        __builtin_prefetch (decant_table_home (&table, batch.slot[i + 3 * LOOKAHEAD]), 1);
      if (i + LOOKAHEAD < batch.count)
        __builtin_prefetch (
            decant_keys_address (keys, decant_table_first_suspect (&table, keys, batch.slot[i + LOOKAHEAD])));
      origins[admitted] = batch.origin[i];
      admitted += decant_table_intern (&table, keys, batch.slot[i], batch.words + i * n_words) == count;
    }
}

void
decant_visited_admit (DecantVisited *visited, DecantPlan *plan, const DecantBatch *batch)
{
  DecantKeys *keys = &visited->run->tree->keys;

  if (decant_visited_is_bitmap (visited))
    decant_kernel_for (plan, batch->count)->admit (&visited->bitmap, keys, batch, plan->batch.origin);
  else
    admit_by_table (visited->table, keys, *batch, plan->batch.origin);
}
