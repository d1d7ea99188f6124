/* Which code a breadth-first search runs. Every choice gives the same tree. */
#pragma once

#include "decant-kernel.h"

typedef enum
{
  DECANT_VISITED_AUTOMATIC,
  DECANT_VISITED_HASH,
  DECANT_VISITED_BOX,
  DECANT_VISITED_FACES,
} DecantVisitedKind;

typedef enum
{
  DECANT_THREADS_AUTOMATIC,
  DECANT_THREADS_NEVER,
  DECANT_THREADS_ALWAYS,
} DecantThreads;

typedef struct
{
  const DecantKernel *kernel; /* NULL for the widest that the processor has */
  DecantVisitedKind visited;
  DecantThreads threads;
} DecantTuning;

/* Tests and benchmarks set this, between searches, to reach each code path. */
extern DecantTuning decant_tuning;

/* Returns the kernels that this processor can run, widest first and NULL-terminated. */
const DecantKernel *const *decant_usable_kernels (void);

const DecantKernel *decant_chosen_kernel (void);
