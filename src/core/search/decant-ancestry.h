/* The states on the way from the start to the node being expanded, for a search that remembers no others.
 * Moving it costs only the part of the way that changes. */
#pragma once

#include "decant-tree-private.h"

/* All zeros is empty. */
typedef struct
{
  DecantBuffer steps;   /* one for each depth */
  DecantBuffer buckets; /* by hash: the deepest step with it, from 1 */
  guint32 length;
  guint32 n_buckets;
} DecantAncestry;

void decant_ancestry_clear (DecantAncestry *ancestry);

/* Follows the tree's links. Returns FALSE without the memory. */
gboolean decant_ancestry_move (DecantAncestry *ancestry, const DecantTree *tree, DecantNode node,
                               DecantBudget *budget);

/* Returns the deepest node on the way that has the state of @key, or DECANT_NO_NODE. */
DecantNode decant_ancestry_find (const DecantAncestry *ancestry, const DecantTree *tree,
                                 const DecantPacked *key);
