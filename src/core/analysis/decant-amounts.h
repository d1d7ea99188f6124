/* Every amount that can be measured, with its fewest moves. */
#pragma once

#include "decant-buffer.h"
#include "decant-tree.h"

typedef struct
{
  guint32 amount;
  guint32 moves;
} DecantAmount;

typedef struct
{
  guint32 count;
  DecantAmount *amounts; /* ascending */
  guint32 highest;       /* the most that the jug, or the largest jug, holds */
  guint32 n_hardest;
  DecantAmount hardest; /* the smallest of those that take most moves */
  DecantCut cut;        /* if any, there may be more amounts; the moves of these are exact */
  DecantBuffer memory;
} DecantAmounts;

/* Returns the breadth-first tree of all that is reachable, or of as much as the limits and @max_states allow:
 * @tree itself, if it is that. A @max_states of 0 leaves the default. */
DecantTree *decant_explore (DecantTree *tree, guint32 max_states, DecantJob *job);

/* Reads a breadth-first tree, for one jug or for DECANT_NO_JUG, which is any. It is not cut short by
 * cancelling, so that a stopped exploration still has its amounts. */
DecantAmounts *decant_amounts_new (const DecantTree *explored, guint jug);
void decant_amounts_free (DecantAmounts *amounts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantAmounts, decant_amounts_free)

/* Finds the run of amounts missing just below the one at @index, which may be the count. */
gboolean decant_amounts_gap_before (const DecantAmounts *amounts, guint32 index, guint32 *first,
                                    guint32 *last);

/* Returns the index of the first amount that is at least @amount, or the count. */
guint32 decant_amounts_lower_bound (const DecantAmounts *amounts, guint64 amount);
