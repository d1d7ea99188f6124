/* The moves that a search has tried from a node: those that gave its children, and those it skipped. */
#pragma once

#include "decant-census.h"

typedef struct
{
  DecantMove move;
  DecantNode node;     /* DECANT_NO_NODE if skipped */
  gboolean is_skipped; /* it gives a state that some other node holds */
} DecantBranch;

/* Fills @branches, which has room for DECANT_MAX_MOVES, in the order of the moves; returns how many. */
guint decant_branches_list (const DecantCensus *census, DecantNode node, gboolean with_skipped,
                            DecantBranch *branches);

DecantState decant_branch_state (const DecantTree *tree, DecantNode parent, DecantMove move);

/* The nodes that the skipped moves of @parent repeat, by the place of the move. */
typedef struct
{
  DecantNode parent;
  DecantNode nodes[DECANT_MAX_MOVES + 1];
} DecantOriginals;

/* Scans the tree, so it is work for a thread. Returns NULL if cancelled; g_free() the result. */
DecantOriginals *decant_originals_find (const DecantTree *tree, DecantNode parent, DecantJob *job);

/* Returns the node that a skipped move repeats, if @known, which may be NULL, has it or the tree is small.
 * Otherwise DECANT_NO_NODE. */
DecantNode decant_branch_original (const DecantTree *tree, DecantNode parent, DecantMove move,
                                   const DecantOriginals *known);
