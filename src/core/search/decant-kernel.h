/* The inner loops of breadth-first search. decant-kernel.c is compiled once for each instruction
 * set, and one is chosen at run time. All of them work on the plan's batch, and keep its order. */
#pragma once

#include "decant-bitmap.h"
#include "decant-plan.h"

struct _DecantKernel
{
  const char *name;

  /* Fills the batch with what each move gives from @count nodes, at most the plan's block_nodes.
   * By the move that made each node, it leaves out moves that cannot give an unseen state. With
   * the plan's unknown_moves it leaves out none. */
  void (*expand) (DecantPlan *plan, DecantNode first, guint count, const guint8 *made_by);

  /* These two set the slots. */
  void (*hash) (DecantPlan *plan);
  void (*locate) (DecantPlan *plan, const DecantBitmap *bitmap);

  /* Keeps the states whose bit, at their slot shifted right by @shift, is @value. */
  void (*filter) (DecantPlan *plan, const guint32 *bits, guint shift, guint value);

  /* Returns the first index from @first on that meets the goal, or the batch's count. */
  guint (*find_goal) (const DecantPlan *plan, guint first);
};

extern const DecantKernel decant_kernel_portable;
extern const DecantKernel decant_kernel_avx2;
extern const DecantKernel decant_kernel_avx512;
