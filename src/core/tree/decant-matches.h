/* The nodes of a tree whose states fit a pattern such as "100 _ _". It never changes once it is made. */
#pragma once

#include "decant-tree.h"

typedef struct _DecantMatches DecantMatches;

/* @wanted has a level, or DECANT_ANY_LEVEL, for each jug. This scans the whole tree, and keeps 4 bytes for
 * every 16,384 nodes. Returns NULL if the job is cancelled. */
DecantMatches *decant_matches_new (DecantTree *tree, const guint64 *wanted, DecantJob *job);
void decant_matches_free (DecantMatches *matches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantMatches, decant_matches_free)

/* These two take microseconds, whatever the tree's size. */

/* How many matches come before @node, which may be the node count. */
guint32 decant_matches_before (const DecantMatches *matches, DecantNode node);

/* The match that has @index others before it, or DECANT_NO_NODE if there are too few. */
DecantNode decant_matches_nth (const DecantMatches *matches, guint32 index);
