/* The states that a breadth-first search has seen. It begins as a hash table, whose size follows
 * the search, and becomes a bitmap once that is no larger. */
#pragma once

#include "decant-kernel.h"
#include "decant-run.h"
#include "decant-table.h"

typedef struct
{
  DecantRun *run;

  DecantTable table;
  DecantBitmap bitmap;
} DecantVisited;

void decant_visited_init (DecantVisited *visited, DecantRun *run);
void decant_visited_clear (DecantVisited *visited);

static inline gboolean
decant_visited_is_bitmap (const DecantVisited *visited)
{
  return visited->bitmap.bits.data != NULL;
}

/* Makes room for @count states, and returns how many fit; or 0. It may overwrite the batch. */
guint32 decant_visited_reserve (DecantVisited *visited, DecantPlan *plan, guint32 count);

/* Sets the bits of @count nodes, a batch at most, from @first on. */
void decant_visited_mark (DecantVisited *visited, DecantPlan *plan, DecantNode first, guint count);

/* Drops from the batch some states that have been seen, and never one that has not. A table
 * may be sifted while another thread admits to it. */
void decant_visited_sift (const DecantVisited *visited, DecantPlan *plan);

/* After sifting: marks the unseen states in order, and appends them to the tree's keys. The origins
 * and the count of the batch are then those of the new states. */
void decant_visited_admit (DecantVisited *visited, DecantBatch *batch);
