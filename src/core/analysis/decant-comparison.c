#include "decant-comparison.h"

#include <stdlib.h>

#include "decant-processor.h"
#include "decant-search.h"
#include "decant-sorted.h"

#define N_PARTS (decant_n_algorithms + 1)
#define SAMPLE_SEED 1
#define SHORTEST_TIME 0.01

/* Most loops close within the first of these many nodes. */
#define FEWEST_LOOP_NODES 32
#define MOST_LOOP_NODES 8192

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
  g_clear_pointer (&comparison->forgetful.tree, decant_tree_unref);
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
  trial->is_derived = decant_tree_has_rounds (tree);
  if (part->options.algorithm == DECANT_BFS || part->options.algorithm == DECANT_DFS)
    trial->tree = g_steal_pointer (&tree);
  trial->is_done = TRUE;
  return NULL;
}

/* A search that loops runs on to its limit, so it is given low limits first. */
static DecantTree *
search_until_loop (const DecantPuzzle *puzzle, DecantOptions options, DecantJob *job)
{
  guint32 most = decant_state_limit (puzzle, &options);

  if (options.seen != DECANT_SEEN_NONE || options.n_depths != 0)
    return decant_search (puzzle, &options, job);
  for (guint64 limit = FEWEST_LOOP_NODES;; limit *= 4)
    {
      g_autoptr (DecantTree) tree = NULL;

      options.max_states = MIN (limit, most);
      tree = decant_search (puzzle, &options, job);
      if (limit >= most || decant_tree_result (tree)->loop.again != 0
          || decant_tree_result (tree)->cut != DECANT_CUT_STATES)
        return g_steal_pointer (&tree);
    }
}

/* Under a depth limit nothing loops, and with no state seen the depth-first trial is this very search. */
static void
run_forgetful (DecantComparison *comparison, DecantOptions options)
{
  g_autoptr (DecantTree) tree = NULL;

  if (options.seen != DECANT_SEEN_NONE && options.n_depths == 0)
    {
      options.algorithm = DECANT_DFS;
      options.seen = DECANT_SEEN_NONE;
      options.max_states = MOST_LOOP_NODES;
      tree = search_until_loop (&comparison->puzzle, options, NULL);
      if (decant_tree_result (tree)->loop.again != 0)
        comparison->forgetful.tree = g_steal_pointer (&tree);
    }
  comparison->forgetful.is_done = TRUE;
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

/* Returns FALSE if further orders are not worth trying. Failures count too, or the rest would flatter. */
static gboolean
count_order (DecantOrderTrials *orders, const DecantResult *result)
{
  gboolean is_out_of_room = result->cut == DECANT_CUT_STATES || result->cut == DECANT_CUT_MEMORY;

  if (result->outcome == DECANT_SOLVED)
    orders->moves[orders->count++] = result->moves;
  else if (result->outcome == DECANT_LIMIT && result->loop.again != 0)
    orders->n_loops++;
  else if (result->outcome == DECANT_LIMIT
           && (result->cut == DECANT_CUT_DEPTH
               || (is_out_of_room && decant_order_trials_count_tried (orders) > 0)))
    orders->n_stopped++;
  else
    return FALSE;
  return TRUE;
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

  for (guint i = 0;
       i < n_orders && decant_goal_exists (&puzzle.goal) && g_get_monotonic_time () < part->options.deadline
       && !decant_job_is_cancelled (&part->job);
       i++)
    {
      g_autoptr (DecantTree) tree = NULL;

      puzzle.moves = reorder (&part->comparison->puzzle.moves, i, sample);
      tree = search_until_loop (&puzzle, part->options, &part->job);
      if (!count_order (orders, decant_tree_result (tree)))
        break;
    }
  qsort (orders->moves, orders->count, sizeof *orders->moves, compare_moves);
  orders->is_sample = sample != NULL || decant_order_trials_count_tried (orders) < n_orders;
  orders->is_done = TRUE;
  return NULL;
}

void
decant_comparison_run (DecantComparison *comparison, DecantJob *job)
{
  DecantOptions options = comparison->options;
  GThread *threads[DECANT_MAX_ALGORITHMS + 1];
  Part parts[DECANT_MAX_ALGORITHMS + 1];
  gint64 began = g_get_monotonic_time ();
  guint64 share = 0;

  options.deadline = began + DECANT_ORDERS_SECONDS * G_TIME_SPAN_SECOND;
  run_forgetful (comparison, options);
  /* A limit of 0 would be none. */
  share = MAX (1, decant_budget_left (options.budget) / N_PARTS);

  for (guint i = 0; i < N_PARTS; i++)
    {
      gboolean is_trial = i < decant_n_algorithms;

      options.algorithm = is_trial ? &decant_algorithms[i] : DECANT_DFS;
      options.deadline =
          began + (is_trial ? DECANT_COMPARE_SECONDS : DECANT_ORDERS_SECONDS) * G_TIME_SPAN_SECOND;
      options.budget = decant_budget_new_part (comparison->options.budget, share);
      parts[i] = (Part){ comparison, options, { .cancellable = decant_job_cancellable (job) } };
      threads[i] = g_thread_new ("compare", is_trial ? run_trial : run_orders, &parts[i]);
    }
  for (guint i = 0; i < N_PARTS; i++)
    {
      decant_job_report (job, i, N_PARTS);
      g_thread_join (threads[i]);
      decant_budget_unref (parts[i].options.budget);
    }
}

gboolean
decant_trial_is_timed (const DecantTrial *trial)
{
  return trial->is_done && trial->seconds >= SHORTEST_TIME;
}

gboolean
decant_comparison_is_exception (const DecantComparison *comparison, const DecantAlgorithm *algorithm)
{
  return comparison->options.seen != DECANT_SEEN_ALL && !algorithm->can_forget;
}

guint
decant_order_trials_count_tried (const DecantOrderTrials *orders)
{
  return orders->count + orders->n_loops + orders->n_stopped;
}

guint
decant_order_trials_count_up_to (const DecantOrderTrials *orders, guint32 moves)
{
  return decant_count_up_to (orders->moves, orders->count, moves);
}
