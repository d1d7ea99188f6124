/* All the algorithms on one puzzle, and depth-first search under other orders of the moves. */
#pragma once

#include "decant-algorithms.h"
#include "decant-tree.h"

/* Each part runs in a thread of its own, and stops after this long. */
#define DECANT_COMPARE_SECONDS 5

/* Up to this many orders are all tried; of more, a sample is. */
#define DECANT_ALL_ORDERS 5040
#define DECANT_SAMPLED_ORDERS 1000
#define DECANT_ORDERS_SECONDS 1

typedef struct
{
  _Atomic gboolean is_done; /* the rest may be read once this is set */
  DecantResult result;
  guint32 n_nodes;
  double seconds;      /* of processor time, as the parts share the cores */
  gboolean is_derived; /* its rounds were counted from a breadth-first tree, and that is what was timed */
  DecantTree *tree;    /* kept for bfs and dfs */
} DecantTrial;

typedef struct
{
  _Atomic gboolean is_done;
  gboolean is_sample;
  guint n_loops;   /* orders in which the search goes round for ever */
  guint n_stopped; /* orders in which a limit other than time came before a solution */
  guint count;
  guint32 moves[DECANT_ALL_ORDERS]; /* ascending; one for each order that was solved in time */
} DecantOrderTrials;

typedef struct
{
  DecantPuzzle puzzle;
  DecantOptions options;
  DecantTrial trials[DECANT_MAX_ALGORITHMS]; /* in the order of their table */
  DecantOrderTrials orders;
  DecantTrial forgetful; /* dfs as it would be with no state seen; it has a tree only if that is a loop */
} DecantComparison;

#define decant_comparison_trial(comparison, algorithm) (&(comparison)->trials[(algorithm) -decant_algorithms])

DecantComparison *decant_comparison_new (const DecantPuzzle *puzzle, const DecantOptions *options);
DecantComparison *decant_comparison_ref (DecantComparison *comparison);
void decant_comparison_unref (DecantComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantComparison, decant_comparison_unref)

/* Returns when every part is done. Another thread may read the parts as they finish. */
void decant_comparison_run (DecantComparison *comparison, DecantJob *job);

/* Whether the trial took long enough for its time to be more than noise. */
gboolean decant_trial_is_timed (const DecantTrial *trial);

/* Whether @algorithm skips every state seen, though the options ask for less. */
gboolean decant_comparison_is_exception (const DecantComparison *comparison,
                                         const DecantAlgorithm *algorithm);

guint decant_order_trials_count_tried (const DecantOrderTrials *orders);
guint decant_order_trials_count_up_to (const DecantOrderTrials *orders, guint32 moves);
