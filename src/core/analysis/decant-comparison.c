#include "decant-comparison.h"

#include <stdlib.h>

#include "decant-processor.h"
#include "decant-search.h"
#include "decant-sorted.h"

#define N_PARTS (decant_n_algorithms + 1)
#define SAMPLE_SEED 1

typedef struct
{
  DecantComparison *comparison;
  DecantOptions options;
  DecantJob job;
} Part;

DecantComparison *
decant_comparison_new (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  DecantComparison *comparison = g_atomic_rc_box_new0 (DecantComparison);

  comparison->puzzle = *puzzle;
  comparison->options = *options;
  comparison->options.budget = decant_options_budget (options);
  return comparison;
}

DecantComparison *
decant_comparison_ref (DecantComparison *comparison)
{
  return g_atomic_rc_box_acquire (comparison);
}

static void
clear_comparison (gpointer data)
{
  DecantComparison *comparison = data;

  for (guint i = 0; i < decant_n_algorithms; i++)
    g_clear_pointer (&comparison->trials[i].tree, decant_tree_unref);
  decant_budget_unref (comparison->options.budget);
}

void
decant_comparison_unref (DecantComparison *comparison)
{
  g_atomic_rc_box_release_full (comparison, clear_comparison);
}

static gpointer
run_trial (gpointer data)
{
  Part *part = data;
  DecantTrial *trial = decant_comparison_trial (part->comparison, part->options.algorithm);
  double began = decant_processor_seconds ();
  g_autoptr (DecantTree) tree = decant_search (&part->comparison->puzzle, &part->options, &part->job);

  trial->seconds = decant_processor_seconds () - began;
  trial->result = *decant_tree_result (tree);
  trial->n_nodes = decant_tree_count (tree);
  if (part->options.algorithm == DECANT_BFS || part->options.algorithm == DECANT_DFS)
    trial->tree = g_steal_pointer (&tree);
  trial->is_done = TRUE;
  return NULL;
}

/* Takes the order numbered @index, read as digits of falling base; or, given @sample, a random one. */
static DecantMoves
reorder (const DecantMoves *moves, guint index, GRand *sample)
{
  DecantMoves left = *moves;
  DecantMoves order = { 0 };

  for (; left.count > 0; left.count--)
    {
      guint pick =
          sample != NULL ? (guint) g_rand_int_range (sample, 0, (gint32) left.count) : index % left.count;

      index /= left.count;
      decant_moves_add (&order, left.move[pick]);
      left.move[pick] = left.move[left.count - 1];
    }
  return order;
}

static int
compare_moves (const void *a, const void *b)
{
  return (int) (*(const guint32 *) a - *(const guint32 *) b);
}

static gpointer
run_orders (gpointer data)
{
  Part *part = data;
  DecantOrderTrials *orders = &part->comparison->orders;
  DecantPuzzle puzzle = part->comparison->puzzle;
  g_autoptr (GRand) sample = NULL;
  guint n_orders = 1;

  for (guint i = 2; i <= puzzle.moves.count && n_orders <= DECANT_ALL_ORDERS; i++)
    n_orders *= i;
  if (n_orders > DECANT_ALL_ORDERS)
    {
      sample = g_rand_new_with_seed (SAMPLE_SEED);
      n_orders = DECANT_SAMPLED_ORDERS;
    }

  while (orders->count < n_orders && g_get_monotonic_time () < part->options.deadline
         && !decant_job_is_cancelled (&part->job))
    {
      g_autoptr (DecantTree) tree = NULL;

      puzzle.moves = reorder (&part->comparison->puzzle.moves, orders->count, sample);
      tree = decant_search (&puzzle, &part->options, &part->job);
      if (decant_tree_result (tree)->outcome != DECANT_SOLVED)
        break;
      orders->moves[orders->count++] = decant_tree_result (tree)->moves;
    }
  qsort (orders->moves, orders->count, sizeof *orders->moves, compare_moves);
  orders->is_sample = sample != NULL || orders->count < n_orders;
  orders->is_done = TRUE;
  return NULL;
}

void
decant_comparison_run (DecantComparison *comparison, DecantJob *job)
{
  DecantOptions options = comparison->options;
  GThread *threads[DECANT_MAX_ALGORITHMS + 1];
  Part parts[DECANT_MAX_ALGORITHMS + 1];
  guint64 share = decant_budget_left (options.budget) / N_PARTS;

  options.deadline = g_get_monotonic_time () + DECANT_COMPARE_SECONDS * G_TIME_SPAN_SECOND;

  for (guint i = 0; i < N_PARTS; i++)
    {
      options.algorithm = i < decant_n_algorithms ? &decant_algorithms[i] : DECANT_DFS;
      options.budget = decant_budget_new_part (comparison->options.budget, share);
      parts[i] = (Part){ comparison, options, { .cancellable = job != NULL ? job->cancellable : NULL } };
      threads[i] = g_thread_new ("compare", i < decant_n_algorithms ? run_trial : run_orders, &parts[i]);
    }
  for (guint i = 0; i < N_PARTS; i++)
    {
      decant_job_report (job, i, N_PARTS);
      g_thread_join (threads[i]);
      decant_budget_unref (parts[i].options.budget);
    }
}

guint
decant_order_trials_count_up_to (const DecantOrderTrials *orders, guint32 moves)
{
  return decant_count_up_to (orders->moves, orders->count, moves);
}
