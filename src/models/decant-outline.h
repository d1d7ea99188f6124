/* The visible rows of an expandable tree, as a flat list. GtkTreeListModel cannot go more than a few
 * thousand deep. An outline never changes; each action makes a new one, in a worker. */
#pragma once

#include "decant-census.h"
#include "decant-path.h"

#define DECANT_NO_ROW G_MAXUINT32
#define DECANT_GUIDED_DEPTHS 32

typedef struct
{
  DecantNode node;
  guint32 depth;
  guint32 guides; /* bit d is set if the node at depth d on the way here has a later sibling */
} DecantOutlineRow;

typedef struct
{
  guint32 count; /* 0 if the rows are as they were, and only the focus is new */
  const DecantOutlineRow *rows;
  guint32 focus; /* the row that the action was about */
  DecantCensus *census;

  DecantBuffer memory;
} DecantOutline;

typedef enum
{
  DECANT_OUTLINE_OPEN,
  DECANT_OUTLINE_OPEN_ALL,
  DECANT_OUTLINE_CLOSE,
  DECANT_OUTLINE_REVEAL,
} DecantOutlineAction;

/* Acts on @node, which must be visible in @before unless it is to be revealed; @focus is then looked
 * for. A NULL @before is just the start; any other is of the same @census. Returns NULL if cancelled or
 * out of memory. */
DecantOutline *decant_outline_new (DecantCensus *census, const DecantOutline *before,
                                   DecantOutlineAction action, DecantNode node, DecantNode focus,
                                   DecantJob *job);

/* Reveals the nodes of @solution, which need not follow the tree's edges, and @focus unless that is
 * DECANT_NO_NODE. @census is of the whole tree. */
DecantOutline *decant_outline_new_along (DecantCensus *census, const DecantPath *solution, DecantNode focus,
                                         DecantJob *job);
DecantOutline *decant_outline_ref (DecantOutline *outline);
void decant_outline_unref (DecantOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantOutline, decant_outline_unref)

static inline gboolean
decant_outline_is_open (const DecantOutline *outline, guint32 row)
{
  return row + 1 < outline->count && outline->rows[row + 1].depth > outline->rows[row].depth;
}
