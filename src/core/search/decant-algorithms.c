#include "decant-algorithms.h"

#include <glib/gi18n.h>

#include "decant-frontier.h"
#include "decant-run.h"

#define COMPLETE DECANT_PROMISE_COMPLETE
#define SHORTEST (DECANT_PROMISE_COMPLETE | DECANT_PROMISE_FEWEST_MOVES)

const DecantAlgorithm decant_algorithms[] = {
  { "bfs", N_ ("Breadth-first"), decant_run_breadth_first, &decant_frontier_queue, SHORTEST,
    .can_test_early = TRUE, .can_forget = TRUE },
  { "dfs", N_ ("Depth-first"), decant_run_depth_first, &decant_frontier_stack, COMPLETE, .can_forget = TRUE },
  { "iddfs", N_ ("Iterative deepening"), decant_run_deepening, &decant_frontier_rounds, SHORTEST,
    .can_forget = TRUE },
  { "ucs", N_ ("Uniform cost"), decant_run_best_first, &decant_frontier_priority,
    COMPLETE | DECANT_PROMISE_LEAST_LIQUID, DECANT_RANK_BY_LIQUID },
  { "astar", N_ ("A*"), decant_run_best_first, &decant_frontier_priority, SHORTEST,
    DECANT_RANK_BY_MOVES | DECANT_RANK_BY_ESTIMATE },
  { "stack", N_ ("Stack-based"), decant_run_best_first, &decant_frontier_priority, COMPLETE,
    DECANT_RANK_BY_DEPTH, .can_forget = TRUE },
  { "greedy", N_ ("Greedy"), decant_run_best_first, &decant_frontier_priority, COMPLETE,
    DECANT_RANK_BY_ESTIMATE },
};

const guint decant_n_algorithms = G_N_ELEMENTS (decant_algorithms);

G_STATIC_ASSERT (G_N_ELEMENTS (decant_algorithms) <= DECANT_MAX_ALGORITHMS);
