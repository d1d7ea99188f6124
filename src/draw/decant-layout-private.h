/* The inside of a layout, for what builds it and what reads it. */
#pragma once

#include "decant-buffer.h"
#include "decant-layout.h"

/* A ghost is stored as this bit with the place of its move. */
#define GHOST (1U << 31)
G_STATIC_ASSERT (DECANT_MAX_STATES < GHOST);

#define ROWS_A_BAND 64

struct _DecantLayout
{
  DecantTree *tree;
  gboolean is_tidy;
  gboolean has_ghosts;
  guint32 root_depth;
  guint32 count;
  guint32 n_nodes;
  guint32 n_rows;
  DecantSpan span;

  DecantBuffer bands; /* the span of each ROWS_A_BAND rows */

  /* Only in a tidy layout. The last two are absent too where items and nodes are the same. */
  DecantBuffer row_starts;
  DecantBuffer first_children;
  DecantBuffer xs;
  DecantBuffer nodes;
  DecantBuffer items; /* for each node, from 1 */
  guint32 n_in_reach; /* no later node is shown, or repeated by a ghost */
};

static inline guint32 *
numbers (const DecantBuffer *buffer)
{
  return buffer->data;
}

static inline DecantSpan
widen (DecantSpan a, DecantSpan b)
{
  return (DecantSpan){ MIN (a.left, b.left), MAX (a.right, b.right) };
}
