/* The two threads write to no common memory but the reports and a few counters. Where cores share no
 * cache, a common bitmap made two threads twice as slow as one, so the scout keeps its own. */
#include "decant-scout.h"

#include <pthread.h>
#include <stdatomic.h>

#include "decant-tuning.h"

/* The scout stays between LEAD and N_REPORTS blocks ahead. The blocks that it skips to keep its lead
 * are the search's share of the sifting. */
#define LEAD 12
#define N_REPORTS 32
#define BLOCKS_AN_UPDATE 4

/* A block with more survivors is left to the search. */
#define REPORT_STATES 2000

/* A key is read in whole words, which can reach into the next few keys. */
#define KEY_OVERLAP 8

#define MICROSECONDS_BEFORE_SLEEP 300

typedef struct
{
  _Atomic guint32 block; /* its number; block 0 is never scouted */
  guint32 count;
  guint64 columns[]; /* the words, origins and slots of a batch, end to end */
} Report;

struct _DecantScout
{
  DecantRun *run;
  const DecantQueue *queue;
  guint block_nodes;
  DecantBuffer plan_memory;
  DecantBuffer reports;
  gsize report_size;
  GThread *thread;

  /* Copies, renewed at each pause, so that reading them does not contend with the search. */
  _Alignas(DECANT_CACHE_LINE) DecantKeys keys;
  DecantQueue own_queue;
  DecantVisited visited;

  DecantPlan *plan;
  guint32 next_block;
  gsize touched;
  pthread_mutex_t mutex; /* not a GMutex, which ThreadSanitizer cannot see */

  _Alignas(DECANT_CACHE_LINE) _Atomic gboolean is_paused;
  _Atomic gboolean is_finished;

  _Alignas(DECANT_CACHE_LINE) _Atomic guint32 head_block;
  _Atomic guint32 n_nodes;
};

static Report *
report_for (const DecantScout *scout, guint32 block)
{
  return (Report *) ((char *) scout->reports.data + block % N_REPORTS * scout->report_size);
}

static gsize
size_of_report (gsize count, gsize n_words)
{
  return DECANT_CACHE_LINE + count * (n_words * sizeof (guint64) + 2 * sizeof (guint32));
}

static DecantBatch
batch_in (Report *report, gsize n_words)
{
  guint32 *origin = (guint32 *) (report->columns + report->count * n_words);

  return (DecantBatch){ report->count, origin, origin + report->count, report->columns };
}

static void
file_report (DecantScout *scout, guint32 block)
{
  const DecantBatch *batch = &scout->plan->batch;
  const gsize n_words = scout->keys.packing.n_words;
  Report *report = report_for (scout, block);
  DecantBatch copy;

  if (batch->count > REPORT_STATES)
    return;
  report->count = batch->count;
  copy = batch_in (report, n_words);
  memcpy (copy.words, batch->words, batch->count * n_words * sizeof *batch->words);
  memcpy (copy.origin, batch->origin, batch->count * sizeof *batch->origin);
  memcpy (copy.slot, batch->slot, batch->count * sizeof *batch->slot);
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

  /* The search read these lines last, and taking them back is slow. The last batch is a guide to the size. */
  plan->kernel->claim (
      report_for (scout, block),
      size_of_report (MIN (plan->batch.count * 5 / 4, REPORT_STATES), scout->keys.packing.n_words));
  decant_visited_sift (&scout->visited, plan, first, plan->block_nodes,
                       decant_queue_made_by (&scout->own_queue, first));
  file_report (scout, block);
  scout->next_block = block + 1;
  return TRUE;
}

static gpointer
run_scout (gpointer data)
{
  DecantScout *scout = data;

  for (gint64 idle_since = g_get_monotonic_time (); !scout->is_finished;)
    {
      gboolean has_worked = FALSE;

      if (!scout->is_paused)
        {
          pthread_mutex_lock (&scout->mutex);
          while (!scout->is_paused && scout_block (scout))
            has_worked = TRUE;
          pthread_mutex_unlock (&scout->mutex);
        }
      if (has_worked)
        idle_since = g_get_monotonic_time ();
      else if (g_get_monotonic_time () - idle_since > MICROSECONDS_BEFORE_SLEEP)
        g_usleep (100);
    }
  return NULL;
}

static void
renew_copies (DecantScout *scout)
{
  scout->keys = scout->run->tree->keys;
  scout->own_queue = *scout->queue;
}

static gboolean
equip (DecantScout *scout, const DecantVisited *visited)
{
  DecantBudget *budget = scout->run->budget;
  gsize size = N_REPORTS * scout->report_size;

  if (!decant_visited_copy (&scout->visited, visited) || !decant_budget_can_spare (budget, size)
      || !decant_buffer_reserve (&scout->reports, size, budget))
    return FALSE;
  scout->plan = decant_plan_init (&scout->plan_memory, decant_chosen_kernel (), &scout->run->tree->puzzle,
                                  &scout->keys, budget);
  return scout->plan != NULL && scout->plan->block_nodes == scout->block_nodes;
}

DecantScout *
decant_scout_new (DecantRun *run, const DecantQueue *queue, const DecantVisited *visited, guint block_nodes)
{
  DecantScout *scout = g_aligned_alloc0 (1, sizeof *scout, DECANT_CACHE_LINE);

  scout->run = run;
  scout->queue = queue;
  scout->block_nodes = block_nodes;
  scout->report_size = size_of_report (REPORT_STATES, run->tree->keys.packing.n_words);
  scout->n_nodes = KEY_OVERLAP;
  pthread_mutex_init (&scout->mutex, NULL);
  renew_copies (scout);
  if (equip (scout, visited))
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
  decant_visited_clear (&scout->visited);
  decant_buffer_clear (&scout->plan_memory);
  decant_buffer_clear (&scout->reports);
  pthread_mutex_destroy (&scout->mutex);
  g_aligned_free (scout);
}

gboolean
decant_scout_take (DecantScout *scout, DecantNode head, guint count, DecantBatch *batch)
{
  const DecantKeys *keys = &scout->run->tree->keys;
  guint32 block = head / scout->block_nodes;
  const Report *soon = report_for (scout, block + 1);
  Report *report = report_for (scout, block);

  if (block % BLOCKS_AN_UPDATE == 0 && block > 0)
    {
      atomic_store_explicit (&scout->head_block, block, memory_order_release);
      atomic_store_explicit (&scout->n_nodes, keys->count, memory_order_release);
    }

  /* Reports are in the other core's cache. */
  __builtin_prefetch (report_for (scout, block + 3));
  if (atomic_load_explicit (&soon->block, memory_order_acquire) == block + 1)
    decant_prefetch (soon, size_of_report (soon->count, keys->packing.n_words));
  if (block == 0 || count < scout->block_nodes
      || atomic_load_explicit (&report->block, memory_order_acquire) != block)
    return FALSE;

  *batch = batch_in (report, keys->packing.n_words);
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
