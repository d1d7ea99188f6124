/* A puzzle, and how to search it. Both are plain values that own nothing. */
#pragma once

#include "decant-budget.h"
#include "decant-goal.h"
#include "decant-moves.h"

#define DECANT_MAX_STATES 1000000000U

typedef struct
{
  guint n_jugs;
  DecantState capacities;
  DecantState start;
  DecantGoal goal;
  DecantMoves moves;
} DecantPuzzle;

typedef enum
{
  DECANT_BFS,
  DECANT_DFS,
  DECANT_IDDFS,
  DECANT_UCS,
  DECANT_ASTAR,
  DECANT_N_ALGORITHMS,
} DecantAlgorithm;

typedef enum
{
  DECANT_TEST_ON_GENERATE,
  DECANT_TEST_ON_EXPAND,
} DecantGoalTest;

/* All zeros are the defaults. */
typedef struct
{
  DecantAlgorithm algorithm;
  DecantGoalTest goal_test;
  guint32 max_states;
  guint64 max_memory;
  gint64 deadline;      /* in g_get_monotonic_time() */
  DecantBudget *budget; /* to share with earlier work; NULL for a new one of @max_memory */
} DecantOptions;

/* Returns a reference to the budget that work under @options counts against. */
static inline DecantBudget *
decant_options_budget (const DecantOptions *options)
{
  return options->budget != NULL ? decant_budget_ref (options->budget)
                                 : decant_budget_new (options->max_memory);
}

/* The words of the command line and of files, NULL-terminated. */
extern const char *const decant_algorithm_ids[];
extern const char *const decant_goal_test_ids[];

/* Returns the largest number that divides every capacity and start level, and so every level. */
guint32 decant_puzzle_divisor (const DecantPuzzle *puzzle);

gboolean decant_puzzle_keeps_total (const DecantPuzzle *puzzle);
guint32 decant_puzzle_largest_capacity (const DecantPuzzle *puzzle);

/* All empty if a jug may be filled, else the first largest jug full. */
DecantState decant_puzzle_default_start (const DecantPuzzle *puzzle);

/* Reads the level of one jug, or of all of them. Errors say what is above which capacity. */
gboolean decant_level_parse (const char *text, guint32 capacity, guint32 *level, GError **error);
gboolean decant_puzzle_parse_state (const DecantPuzzle *puzzle, const char *text, DecantState *state,
                                    GError **error);

char *decant_state_to_text (const DecantState *state, guint n_jugs, char separator);
