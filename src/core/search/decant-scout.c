/* The two threads write to no common memory but the reports and a few counters. Where cores share no
 * cache, a common bitmap made two threads twice as slow as one, so the scout keeps its own. */
#include "decant-scout.h"

#include <pthread.h>
#include <stdatomic.h>

/* The scout stays between LEAD and N_REPORTS blocks ahead. The blocks that it skips to keep its lead
 * are the search's share of the sifting. */
#define LEAD 24
#define N_REPORTS 64
#define BLOCKS_AN_UPDATE 4

/* A block with more survivors is left to the search. */
#define REPORT_STATES 640
#define PREFETCHED_BYTES 1536

/* A key is read in whole words, which can reach into the next few keys. */
#define KEY_OVERLAP 4

#define SPINS_BEFORE_SLEEP 5000
#define CACHE_LINE 64

typedef struct
{
  _Atomic guint32 block; /* its number; block 0 is never scouted */
  guint32 count;
  guint32 columns[]; /* those of a batch, end to end */
} Report;

struct _DecantScout
{
  DecantRun *run;
  const DecantQueue *queue;
  const DecantVisited *shared;
  DecantBuffer plan_memory;
  DecantBuffer reports;
  gsize report_size;
  GThread *thread;

  /* Copies, renewed at each pause, so that reading them does not contend with the search. */
  _Alignas(CACHE_LINE) DecantKeys keys;
  DecantQueue own_queue;
  DecantVisited visited;

  DecantPlan *plan;
  guint32 next_block;
  DecantNode n_marked;
  gsize touched;
  pthread_mutex_t mutex; /* not a GMutex, which ThreadSanitizer cannot see */

  _Alignas(CACHE_LINE) _Atomic gboolean is_paused;
  _Atomic gboolean is_finished;

  _Alignas(CACHE_LINE) _Atomic guint32 head_block;
  _Atomic guint32 n_nodes;
};

static Report *
report_for (const DecantScout *scout, guint32 block)
{
  return (Report *) ((char *) scout->reports.data + block % N_REPORTS * scout->report_size);
}

static void
file_report (DecantScout *scout, guint32 block)
{
  const DecantBatch *batch = &scout->plan->batch;
  Report *report = report_for (scout, block);

  if (batch->count > REPORT_STATES)
    return;
  report->count = batch->count;
  for (gsize column = 0; column < 2 + scout->keys.packing.n_words; column++)
    memcpy (report->columns + column * batch->count, batch->origin + column * DECANT_BATCH_STRIDE,
            batch->count * sizeof (guint32));
  atomic_store_explicit (&report->block, block, memory_order_release);
}

static gboolean
scout_block (DecantScout *scout)
{
  DecantPlan *plan = scout->plan;
  guint32 n_nodes = atomic_load_explicit (&scout->n_nodes, memory_order_acquire) - KEY_OVERLAP;
  guint32 head_block = atomic_load_explicit (&scout->head_block, memory_order_acquire);
  guint32 block = MAX (scout->next_block, head_block + LEAD);
  DecantNode first = block * plan->block_nodes;

  /* Fresh pages are slow to come by, so the scout takes that wait off the search. */
  if (decant_buffer_touch_ahead (&scout->keys.bytes, (gsize) n_nodes * scout->keys.packing.n_bytes,
                                 &scout->touched))
    return TRUE;
  if (block >= head_block + N_REPORTS || first + plan->block_nodes > n_nodes)
    return FALSE;

  scout->keys.count = n_nodes;
  if (decant_visited_is_bitmap (&scout->visited) && scout->n_marked < n_nodes)
    {
      guint count = MIN (n_nodes - scout->n_marked, DECANT_BATCH_SIZE);

      decant_visited_mark (&scout->visited, plan, scout->n_marked, count);
      scout->n_marked += count;
    }
  plan->kernel->expand (plan, first, plan->block_nodes, decant_queue_made_by (&scout->own_queue, first));
  decant_visited_sift (&scout->visited, plan);
  file_report (scout, block);
  scout->next_block = block + 1;
  return TRUE;
}

static gpointer
run_scout (gpointer data)
{
  DecantScout *scout = data;

  for (guint idle = 0; !scout->is_finished; idle++)
    {
      if (!scout->is_paused)
        {
          pthread_mutex_lock (&scout->mutex);
          while (!scout->is_paused && scout_block (scout))
            idle = 0;
          pthread_mutex_unlock (&scout->mutex);
        }
      if (idle > SPINS_BEFORE_SLEEP)
        g_usleep (100);
    }
  return NULL;
}

static void
renew_copies (DecantScout *scout)
{
  scout->keys = scout->run->tree->keys;
  scout->own_queue = *scout->queue;
  scout->visited.table = scout->shared->table;
}

static gboolean
equip (DecantScout *scout)
{
  DecantBudget *budget = &scout->run->budget;
  const DecantBuffer *bits = &scout->shared->bitmap.bits;

  /* Help is not worth memory that the tree may need. */
  if (!decant_budget_allows (budget, 8 * (bits->size + N_REPORTS * scout->report_size)))
    return FALSE;
  scout->plan = decant_plan_init (&scout->plan_memory, &scout->run->tree->puzzle, &scout->keys, budget);
  if (scout->plan == NULL || !decant_buffer_reserve (&scout->reports, N_REPORTS * scout->report_size, budget)
      || (bits->size > 0 && !decant_buffer_reserve (&scout->visited.bitmap.bits, bits->size, budget)))
    return FALSE;
  if (bits->size > 0)
    memcpy (scout->visited.bitmap.bits.data, bits->data, bits->size);
  return TRUE;
}

DecantScout *
decant_scout_new (DecantRun *run, const DecantQueue *queue, const DecantVisited *visited)
{
  DecantScout *scout = g_aligned_alloc0 (1, sizeof *scout, CACHE_LINE);

  scout->run = run;
  scout->queue = queue;
  scout->shared = visited;
  scout->report_size =
      CACHE_LINE + (2 + (gsize) run->tree->keys.packing.n_words) * REPORT_STATES * sizeof (guint32);
  scout->visited = *visited;
  scout->visited.bitmap.bits = (DecantBuffer){ 0 };
  scout->n_marked = run->tree->keys.count;
  scout->n_nodes = KEY_OVERLAP;
  pthread_mutex_init (&scout->mutex, NULL);
  renew_copies (scout);
  if (equip (scout))
    scout->thread = g_thread_try_new ("scout", run_scout, scout, NULL);
  if (scout->thread == NULL)
    g_clear_pointer (&scout, decant_scout_free);
  return scout;
}

void
decant_scout_free (DecantScout *scout)
{
  scout->is_paused = scout->is_finished = TRUE;
  if (scout->thread != NULL)
    g_thread_join (scout->thread);
  decant_buffer_release (&scout->visited.bitmap.bits, &scout->run->budget);
  decant_buffer_release (&scout->plan_memory, &scout->run->budget);
  decant_buffer_release (&scout->reports, &scout->run->budget);
  pthread_mutex_destroy (&scout->mutex);
  g_aligned_free (scout);
}

gboolean
decant_scout_take (DecantScout *scout, DecantNode head, guint count, DecantPlan *plan)
{
  guint32 block = head / plan->block_nodes;
  const Report *report = report_for (scout, block);

  if (block % BLOCKS_AN_UPDATE == 0 && block > 0)
    {
      atomic_store_explicit (&scout->head_block, block, memory_order_release);
      atomic_store_explicit (&scout->n_nodes, plan->keys->count, memory_order_release);
    }
  for (gsize offset = 0; offset < PREFETCHED_BYTES; offset += CACHE_LINE)
    __builtin_prefetch ((const char *) report_for (scout, block + 2) + offset);
  if (block == 0 || count < plan->block_nodes
      || atomic_load_explicit (&report->block, memory_order_acquire) != block)
    return FALSE;

  plan->batch.count = report->count;
  for (gsize column = 0; column < 2 + plan->keys->packing.n_words; column++)
    memcpy (plan->batch.origin + column * DECANT_BATCH_STRIDE, report->columns + column * report->count,
            report->count * sizeof (guint32));
  return TRUE;
}

void
decant_scout_pause (DecantScout *scout)
{
  if (scout == NULL)
    return;
  scout->is_paused = TRUE;
  pthread_mutex_lock (&scout->mutex);
}

void
decant_scout_resume (DecantScout *scout)
{
  if (scout == NULL)
    return;
  renew_copies (scout);
  scout->is_paused = FALSE;
  pthread_mutex_unlock (&scout->mutex);
}

void
decant_scout_dismiss (DecantScout *scout)
{
  pthread_mutex_unlock (&scout->mutex);
  decant_scout_free (scout);
}
