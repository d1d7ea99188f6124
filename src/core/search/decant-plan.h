/* A puzzle laid out for the kernels, and the batches of states that they work on. */
#pragma once

#include "decant-keys.h"

#define DECANT_MAX_LANES 16
#define DECANT_BLOCK_NODES 256
#define DECANT_BATCH_SIZE 2048
#define DECANT_BATCH_STRIDE (DECANT_BATCH_SIZE + 5 * DECANT_MAX_LANES) /* not a multiple of 4 KiB */

/* An origin is a parent's place in its block, above the index of a move. */
#define DECANT_ORIGIN_SHIFT 9
#define DECANT_ORIGIN_MOVE ((1U << DECANT_ORIGIN_SHIFT) - 1)

/* Stands for the start's move, and for move indices that do not fit a byte. It rules nothing out. */
#define DECANT_UNKNOWN_MOVE 255

/* States in the order a plain search would generate them, by column. The columns follow each
 * other in memory. */
typedef struct
{
  guint count;
  guint32 *origin;
  guint32 *slot;  /* a hash, or a place in the bitmap */
  guint32 *words; /* one column for each key word, DECANT_BATCH_STRIDE apart */
} DecantBatch;

/* For each move, where the level of one of its two jugs is. The word after the key's last holds the
 * implied jug, or else the outside; no puzzle has both. */
typedef struct
{
  guint32 word[DECANT_MAX_MOVES];
  guint32 shift[DECANT_MAX_MOVES];
  guint32 mask[DECANT_MAX_MOVES];
} DecantMoveEnds;

typedef struct _DecantKernel DecantKernel;

typedef struct
{
  const DecantKeys *keys;
  const DecantKernel *kernel;
  const DecantGoal *goal;
  guint n_moves; /* without those that involve a jug that can hold nothing */
  guint block_nodes;
  _Alignas(64) DecantMoveEnds from;
  DecantMoveEnds to;
  guint32 capacity[DECANT_MAX_MOVES];                     /* of the destination */
  guint32 change[DECANT_MAX_KEY_WORDS][DECANT_MAX_MOVES]; /* of each key word, for each unit moved */

  /* By the move that made a node: a bit for each move that might give an unseen state from it. */
  guint16 worth_trying[DECANT_UNKNOWN_MOVE + 1][DECANT_MAX_MOVES / 16];

  /* The goal in units: for each field, then for the implied jug. */
  guint32 wanted[DECANT_MAX_JUGS + 1];
  guint always_right; /* jugs without a field that are wanted empty */

  guint8 unknown_moves[DECANT_BLOCK_NODES];
  DecantBatch batch;
  _Alignas(64) guint32 block[DECANT_MAX_KEY_WORDS + 1][DECANT_BLOCK_NODES + DECANT_MAX_LANES];
} DecantPlan;

/* Builds a plan for the states in @keys inside @memory. Returns NULL without the memory. */
DecantPlan *decant_plan_init (DecantBuffer *memory, const DecantPuzzle *puzzle, const DecantKeys *keys,
                              DecantBudget *budget);

/* Fills the batch with @count keys from @first on. */
void decant_plan_load (DecantPlan *plan, DecantNode first, guint count);

DecantState decant_plan_state (const DecantPlan *plan, guint index);
