/* The inner loops of breadth-first search. The decant-kernel*.c files are compiled once for each
 * instruction set, and one kernel is chosen at run time. */
#pragma once

#include "decant-aim.h"
#include "decant-shape.h"

/* Fewer nodes or states than this are dealt with sooner one by one. */
#define DECANT_FEW 8

struct _DecantKernel
{
  const char *name;

  /* Fills the plan's batch with what the moves give from @count nodes, at most its block_nodes, less
   * the futile moves. @made_by has an entry for each node and one more.
   *
   * With a @bitmap it sets the slots, and may leave out states that are marked there. The plan's
   * tries are then the bits that it found clear. */
  void (*expand) (DecantPlan *plan, DecantNode first, guint count, const DecantMadeBy *made_by,
                  const DecantBitmap *bitmap);

  /* Sets the slots of the plan's batch. */
  void (*locate) (DecantPlan *plan, const DecantBitmap *bitmap);

  /* Returns the first index from @first on that meets the goal, or the batch's count. */
  guint (*find_goal) (const DecantPlan *plan, const DecantBatch *batch, guint first);

  /* Prefetches for writing, which plain x86-64 has no instruction for. */
  void (*claim) (void *data, gsize size);

  void (*mark) (DecantBitmap *bitmap, const guint32 *slots, guint count);

  /* As decant_visited_admit(), for keys of one word. */
  void (*admit) (DecantBitmap *bitmap, DecantKeys *keys, const DecantBatch *batch, guint32 *origins);

  /* Links @count nodes from @first on, one at least, to their parents in the block at @head, and records
   * their makings. Returns the longest that the queue became. */
  guint32 (*link) (DecantShape *shape, DecantNode head, DecantNode first, guint count, const guint32 *origins,
                   DecantMadeBy *made_by);

  /* Sets the @slots that the @wanted moves of a group lead to from @levels, which are in units and by
   * jug. Returns those whose bits are clear. */
  guint (*aim) (const DecantAimRow *rows, const guint32 *levels, guint n_jugs, const guint32 *bits,
                guint wanted, guint32 *slots);
};

extern const DecantKernel decant_kernel_scalar;
extern const DecantKernel decant_kernel_portable;
extern const DecantKernel decant_kernel_avx2;
extern const DecantKernel decant_kernel_avx512;

static inline const DecantKernel *
decant_kernel_for (const DecantPlan *plan, guint count)
{
  return count < DECANT_FEW ? &decant_kernel_scalar : plan->kernel;
}
