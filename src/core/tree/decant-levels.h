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
  guint32 n_levels;
} DecantLevels;

/* Makes room for @n_nodes, with all that decant_levels_finish() needs. Returns how many fit, or 0. */
gsize decant_levels_reserve (DecantLevels *levels, gsize n_nodes, DecantBudget *budget);
void decant_levels_clear (DecantLevels *levels);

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
decant_levels_linker (DecantLevels *levels, gsize node, gsize parent)
{
  guint64 *bits = levels->bits.data;
  gsize index = (node - 1 + parent) / 64;

  return (DecantLinker){ bits, index, bits[index] };
}

static inline void
decant_levels_link (DecantLinker *linker, gsize node, gsize parent)
{
  gsize position = node - 1 + parent;

  linker->word = (position / 64 == linker->index ? linker->word : 0) | (guint64) 1 << (position % 64);
  linker->index = position / 64;
  linker->bits[linker->index] = linker->word;
}

static inline gboolean
decant_levels_begin (DecantLevels *levels, DecantNode first, DecantBudget *budget)
{
  if (!decant_buffer_reserve (&levels->starts, (levels->n_levels + (gsize) 1) * sizeof first, budget))
    return FALSE;
  ((DecantNode *) levels->starts.data)[levels->n_levels++] = first;
  return TRUE;
}

/* Call once, before the questions below. */
void decant_levels_finish (DecantLevels *levels, guint32 n_nodes);

DecantNode decant_levels_parent (const DecantLevels *levels, DecantNode node);
guint32 decant_levels_depth (const DecantLevels *levels, DecantNode node);

/* Returns the first node whose parent is not before @node; its children begin there. */
DecantNode decant_levels_first_child (const DecantLevels *levels, DecantNode node);
