/* The shape of a breadth-first tree in three bits a node.
 *
 * Parents never decrease along the visiting order, so the tree is one string of bits: for each node
 * in turn, a 1 for each child and then a 0. Samples of where every 64th 1 and 0 stand make parents
 * and children quick to find. */
#pragma once

#include "decant-keys.h"

typedef struct
{
  DecantBuffer bits;
  DecantBuffer samples[2]; /* for every 64th 0 and 1: how many of the other kind come before it */
  DecantBuffer starts;     /* the first node at each depth */
  guint32 n_depths;
} DecantShape;

/* Makes room for @n_nodes, with all that decant_shape_finish() needs. Returns how many fit, or 0. */
gsize decant_shape_reserve (DecantShape *shape, gsize n_nodes, DecantBudget *budget);
void decant_shape_clear (DecantShape *shape);

/* Links nodes after the root in order. It holds on to the word that it is filling, so that one node need
 * not wait for the store of the last. */
typedef struct
{
  guint64 *bits;
  gsize index;
  guint64 word;
} DecantLinker;

/* Takes the first node to be linked, and its parent. */
static inline DecantLinker
decant_shape_linker (DecantShape *shape, gsize node, gsize parent)
{
  guint64 *bits = shape->bits.data;
  gsize index = (node - 1 + parent) / 64;

  return (DecantLinker){ bits, index, bits[index] };
}

static inline void
decant_shape_link (DecantLinker *linker, gsize node, gsize parent)
{
  gsize position = node - 1 + parent;

  linker->word = (position / 64 == linker->index ? linker->word : 0) | (guint64) 1 << (position % 64);
  linker->index = position / 64;
  linker->bits[linker->index] = linker->word;
}

static inline gboolean
decant_shape_begin (DecantShape *shape, DecantNode first, DecantBudget *budget)
{
  if (!decant_buffer_reserve (&shape->starts, (shape->n_depths + (gsize) 1) * sizeof first, budget))
    return FALSE;
  ((DecantNode *) shape->starts.data)[shape->n_depths++] = first;
  return TRUE;
}

/* Call once, before the questions below. */
void decant_shape_finish (DecantShape *shape, guint32 n_nodes);

DecantNode decant_shape_parent (const DecantShape *shape, DecantNode node);
guint32 decant_shape_depth (const DecantShape *shape, DecantNode node);

/* Returns the first node whose parent is not before @node; its children begin there. */
DecantNode decant_shape_first_child (const DecantShape *shape, DecantNode node);
