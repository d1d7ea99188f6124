/* How to search a puzzle. */
#pragma once

#include "decant-budget.h"
#include "decant-node.h"

typedef struct _DecantRun DecantRun;
typedef struct _DecantFrontier DecantFrontier;

typedef enum
{
  DECANT_PROMISE_COMPLETE = 1 << 0, /* if it runs out of nodes, it has seen every reachable state */
  DECANT_PROMISE_FEWEST_MOVES = 1 << 1,
  DECANT_PROMISE_LEAST_LIQUID = 1 << 2,
} DecantPromise;

/* What decides the order of a queue by priority: the way so far, g, and the estimate of the rest, h. */
typedef enum
{
  DECANT_RANK_BY_MOVES = 1 << 0,
  DECANT_RANK_BY_LIQUID = 1 << 1,
  DECANT_RANK_BY_ESTIMATE = 1 << 2,
  DECANT_RANK_BY_DEPTH = 1 << 3, /* the deepest first, which is the order of a stack */

  /* A puzzle's own costs take the place of either. */
  DECANT_RANK_BY_WAY = DECANT_RANK_BY_MOVES | DECANT_RANK_BY_LIQUID,
} DecantRanking;

/* A row says all that the rest of Decant may know about an algorithm. */
typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  void (*run) (DecantRun *run);
  const DecantFrontier *frontier;
  DecantPromise promises;
  DecantRanking ranking;
  gboolean can_test_early; /* it follows the choice of goal test; the others test a node on taking it */
  gboolean can_forget;     /* it follows the choice of what counts as seen */
} DecantAlgorithm;

typedef enum
{
  DECANT_TEST_ON_GENERATE,
  DECANT_TEST_ON_EXPAND,
} DecantGoalTest;

/* Which states are skipped. With the last two, a state can be several nodes. */
typedef enum
{
  DECANT_SEEN_ALL,
  DECANT_SEEN_PATH,
  DECANT_SEEN_NONE,
} DecantSeen;

/* The default limit of a search that may never end. */
#define DECANT_ENDLESS_STATES 100000

/* A plain value that owns nothing. All zeros are the defaults. */
typedef struct
{
  const DecantAlgorithm *algorithm; /* never NULL in the options of a tree */
  DecantGoalTest goal_test;
  guint32 max_states;
  guint64 max_memory;
  gint64 deadline;      /* in g_get_monotonic_time() */
  DecantBudget *budget; /* to share with earlier work; NULL for a new one of @max_memory */
  DecantSeen seen;
  guint32 n_depths; /* one more than the depth whose nodes are not expanded; 0 for no limit */
} DecantOptions;

/* Returns a reference to the budget that work under @options counts against. */
static inline DecantBudget *
decant_options_budget (const DecantOptions *options)
{
  return options->budget != NULL ? decant_budget_ref (options->budget)
                                 : decant_budget_new (options->max_memory);
}
