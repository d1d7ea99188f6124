/* A puzzle laid out for the kernels, and the memory that they work in.
 *
 * Jugs go by column here: one for each field of a key, then one for the implied jug or else the
 * outside. No puzzle has both. */
#pragma once

#include "decant-futility.h"
#include "decant-keys.h"

#define DECANT_MAX_LANES 16
#define DECANT_PLAN_COLUMNS (DECANT_MAX_JUGS + 1)
#define DECANT_MOVE_SETS ((DECANT_MAX_MOVES + 31) / 32)
#define DECANT_BLOCK_NODES 256

/* An origin is a parent's place in its block, above a making. */
#define DECANT_ORIGIN_SHIFT 11
#define DECANT_ORIGIN_MAKING ((1U << DECANT_ORIGIN_SHIFT) - 1)

/* A route is an origin whose move is yet to be made, under the columns of that move's two jugs. */
#define DECANT_ROUTE_SHIFT 19
#define DECANT_ROUTE(from, to, move)                                                                         \
  (((to) << 5 | (from)) << DECANT_ROUTE_SHIFT | (move) << DECANT_MAKING_SHIFT)
#define DECANT_ROUTE_ORIGIN(route) ((route) & ((1U << DECANT_ROUTE_SHIFT) - 1))
#define DECANT_ROUTE_NODE(route) (DECANT_ROUTE_ORIGIN (route) >> DECANT_ORIGIN_SHIFT)
#define DECANT_ROUTE_FROM(route) ((route) >> DECANT_ROUTE_SHIFT & 31)
#define DECANT_ROUTE_TO(route) ((route) >> (DECANT_ROUTE_SHIFT + 5))

G_STATIC_ASSERT (DECANT_MAX_MOVES << DECANT_MAKING_SHIFT <= 1 << DECANT_ORIGIN_SHIFT);
G_STATIC_ASSERT (DECANT_BLOCK_NODES << DECANT_ORIGIN_SHIFT <= 1 << DECANT_ROUTE_SHIFT);
G_STATIC_ASSERT (DECANT_PLAN_COLUMNS <= 1 << 5 && DECANT_ROUTE_SHIFT + 2 * 5 <= 32);
G_STATIC_ASSERT (DECANT_ORIGIN_SHIFT < 16);

/* The low half of a queued node's origin. Siblings agree above the making, and other nodes seldom do. */
typedef guint16 DecantMadeBy;

/* The nodes being expanded. */
typedef struct
{
  guint64 *words;
  guint32 *next_in_batch;
  gsize stride;          /* between the rows of these three */
  guint32 *level;        /* a row for each column */
  guint32 *place;        /* likewise: within that column's faces of the bitmap */
  guint32 *worth_trying; /* a row for each set of moves */
} DecantBlock;

/* Moves from a block, one move at a time, before their states are made. */
typedef struct
{
  gsize count;
  guint32 *route;
  guint32 *slot; /* in the bitmap, on the face that the move leads to */
} DecantTries;

/* States in the order that a plain search would generate them. */
typedef struct
{
  guint count;
  guint32 *origin;
  guint32 *slot; /* a hash, or the state's own place in the bitmap */
  guint64 *words;
} DecantBatch;

/* What a forbidden state asks of the first word of a key. */
typedef struct
{
  guint64 mask;
  guint64 value;
} DecantKeyPattern;

typedef struct _DecantKernel DecantKernel;

typedef struct
{
  const DecantKeys *keys;
  const DecantKernel *kernel;
  const DecantPuzzle *puzzle;
  guint block_nodes;
  guint32 capacity[DECANT_PLAN_COLUMNS];

  DecantPrefilter filter;
  guint32 wanted[DECANT_PLAN_COLUMNS];
  guint always_right; /* jugs without a column that are wanted empty */

  DecantKeyPattern forbidden[DECANT_MAX_FORBIDDEN];

  guint n_moves; /* without those that involve a jug that can hold nothing */
  guint32 route[DECANT_MAX_MOVES];

  guint n_sets;                               /* of 32 moves */
  DecantFutility *futility[DECANT_MOVE_SETS]; /* by making */
  DecantMadeBy unknown_makings[DECANT_BLOCK_NODES + 1];

  DecantTries tries;
  DecantBatch batch;
  DecantBlock block;
} DecantPlan;

/* Builds a plan for the states in @keys inside @memory. Returns NULL without the memory. */
DecantPlan *decant_plan_init (DecantBuffer *memory, const DecantKernel *kernel, const DecantPuzzle *puzzle,
                              const DecantKeys *keys, DecantBudget *budget);

/* Takes the forbidden states out of the batch. */
void decant_plan_drop_forbidden (DecantPlan *plan);

/* Fills the batch with the next block of @keys from @first on. */
void decant_plan_load (DecantPlan *plan, const DecantKeys *keys, DecantNode first);
