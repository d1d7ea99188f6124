/* Where the nodes of a tree stand. A layout never changes, so any thread may read it.
 *
 * It is made of items, in level order from left to right. An item is a node, or a ghost: a
 * duplicate that the search skipped. An x is in columns from the root's; row 0 is the root's. */
#pragma once

#include "decant-tree.h"

typedef guint32 DecantItem;
#define DECANT_NO_ITEM G_MAXUINT32

/* A whole breadth-first tree of more nodes, or of more than the memory allows, is not made tidy:
 * each row is simply centred, which takes no memory. */
#define DECANT_TIDY_NODES 20000000
#define DECANT_MAX_ITEMS 64000000

/* What to show of a tree. All zeros is the whole of it. */
typedef struct
{
  DecantNode root;
  guint32 n_rows; /* 0 for all */
  gboolean duplicates;

  guint32 max_items; /* 0 for DECANT_MAX_ITEMS */
} DecantView;

typedef struct
{
  double left, right;
} DecantSpan;

typedef struct _DecantLayout DecantLayout;

/* A quick answer, which for some views is TRUE though they do not fit. */
gboolean decant_layout_may_fit (DecantTree *tree, const DecantView *view, DecantJob *job);

/* Returns NULL if cancelled, or if there are too many items or too little memory. */
DecantLayout *decant_layout_new (DecantTree *tree, const DecantView *view, DecantJob *job);
DecantLayout *decant_layout_ref (DecantLayout *layout);
void decant_layout_unref (DecantLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantLayout, decant_layout_unref)

DecantTree *decant_layout_tree (const DecantLayout *layout);
gboolean decant_layout_is_tidy (const DecantLayout *layout);
gboolean decant_layout_has_ghosts (const DecantLayout *layout);
guint32 decant_layout_root_depth (const DecantLayout *layout);
guint32 decant_layout_count (const DecantLayout *layout);
guint32 decant_layout_count_nodes (const DecantLayout *layout);

guint32 decant_layout_n_rows (const DecantLayout *layout);
guint32 decant_layout_row (const DecantLayout *layout, DecantItem item);

/* @row may be one past the last. */
DecantItem decant_layout_row_start (const DecantLayout *layout, guint32 row);

double decant_layout_x (const DecantLayout *layout, guint32 row, DecantItem item);

/* Returns the first item of @row, from @from on, that is not left of @x; or the row's end. */
DecantItem decant_layout_first_from (const DecantLayout *layout, guint32 row, DecantItem from, double x);

/* The leftmost and rightmost x on the rows from @first up to @end, or on all rows. */
DecantSpan decant_layout_span (const DecantLayout *layout, guint32 first, guint32 end);
DecantSpan decant_layout_whole_span (const DecantLayout *layout);

/* These return DECANT_NO_NODE for a ghost, and DECANT_NO_ITEM for what is not shown. */
DecantNode decant_layout_node (const DecantLayout *layout, DecantItem item);
DecantItem decant_layout_item (const DecantLayout *layout, DecantNode node);
DecantItem decant_layout_parent (const DecantLayout *layout, DecantItem item);

/* The move that gives any item but the tree's start, and the state that it gives. */
DecantMove decant_layout_move (const DecantLayout *layout, DecantItem item);
DecantState decant_layout_state (const DecantLayout *layout, DecantItem item);

/* The item's node, or the node that a ghost repeats. */
DecantNode decant_layout_original (const DecantLayout *layout, DecantItem item);
