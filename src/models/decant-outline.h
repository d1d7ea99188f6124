/* The visible rows of an expandable tree, as a flat list. GtkTreeListModel cannot go more than a few
 * thousand deep. An outline never changes; each action makes a new one, in a worker. */
#pragma once

#include "decant-path.h"

#define DECANT_NO_ROW G_MAXUINT32

typedef struct
{
  DecantNode node;
  guint32 depth;
} DecantOutlineRow;

typedef struct
{
  guint32 count; /* 0 if the rows are as they were, and only the focus is new */
  const DecantOutlineRow *rows;
  guint32 focus; /* the row that the action was about */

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
 * for. A NULL @before is just the start. Only the first @found nodes are listed. Returns NULL if
 * cancelled or out of memory. */
DecantOutline *decant_outline_new (DecantTree *tree, const DecantOutline *before, DecantOutlineAction action,
                                   DecantNode node, DecantNode focus, guint32 found, DecantJob *job);
DecantOutline *decant_outline_ref (DecantOutline *outline);
void decant_outline_unref (DecantOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantOutline, decant_outline_unref)

static inline gboolean
decant_outline_is_open (const DecantOutline *outline, guint32 row)
{
  return row + 1 < outline->count && outline->rows[row + 1].depth > outline->rows[row].depth;
}
