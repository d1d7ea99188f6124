/* The states that a search has seen. It begins as a hash table, whose size follows
 * the search, and becomes a bitmap once that is no larger. */
#pragma once

#include "decant-kernel.h"
#include "decant-run.h"
#include "decant-table.h"

typedef struct
{
  DecantRun *run;
  DecantTable table;
  DecantBuffer recent; /* beside a large table */
  DecantBitmap bitmap;
  gboolean is_scattered; /* most of its pages are never touched */

  /* For a search that may find a better way: beside the bitmap, the node in each slot, from 1. */
  gboolean needs_nodes;
  DecantBuffer nodes;
} DecantVisited;

void decant_visited_init (DecantVisited *visited, DecantRun *run);
void decant_visited_clear (DecantVisited *visited);

static inline gboolean
decant_visited_is_bitmap (const DecantVisited *visited)
{
  return visited->bitmap.bits.data != NULL;
}

/* Makes room for @count states, and returns how many fit; or 0. It may overwrite the batch.
 * Without a @plan, it is for the caller to fill in a new bitmap. */
guint32 decant_visited_reserve (DecantVisited *visited, DecantPlan *plan, guint32 count);

/* Makes @copy know some of what @visited knows, for another thread to sift with. Returns FALSE
 * without the memory. */
gboolean decant_visited_copy (DecantVisited *copy, const DecantVisited *visited);

/* Expands @count nodes into the plan's batch, less some states that have been seen, and never one that
 * has not. Blocks must come in order, as it takes all that earlier ones gave for seen. */
void decant_visited_sift (DecantVisited *visited, DecantPlan *plan, DecantNode first, guint count,
                          const DecantMadeBy *made_by);

/* Marks the unseen states of a sifted @batch in order, and appends them to the tree's keys. Their origins
 * replace those of the plan's batch. */
void decant_visited_admit (DecantVisited *visited, DecantPlan *plan, const DecantBatch *batch);
