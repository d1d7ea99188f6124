/* The table of algorithms. */
#pragma once

#include "decant-options.h"

#define DECANT_MAX_ALGORITHMS 12

extern const DecantAlgorithm decant_algorithms[];
extern const guint decant_n_algorithms;

/* The default, and the one that it is compared with. */
#define DECANT_BFS (&decant_algorithms[0])
#define DECANT_DFS (&decant_algorithms[1])

/* The one that judges a puzzle with costs. */
#define DECANT_UCS (&decant_algorithms[3])

static inline const DecantAlgorithm *
decant_options_algorithm (const DecantOptions *options)
{
  return options->algorithm != NULL ? options->algorithm : DECANT_BFS;
}

/* Analyses rest on plain breadth-first search: each state once, at any depth. */
static inline gboolean
decant_options_are_plain (const DecantOptions *options)
{
  return decant_options_algorithm (options) == DECANT_BFS && options->seen == DECANT_SEEN_ALL
         && options->n_depths == 0;
}

static inline DecantOptions
decant_options_make_plain (DecantOptions options)
{
  options.algorithm = DECANT_BFS;
  options.seen = DECANT_SEEN_ALL;
  options.n_depths = 0;
  return options;
}
