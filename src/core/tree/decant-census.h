/* A tree as it stands at one moment, with the number of nodes below each. A census never changes, and its
 * answers cost little however large the tree is. */
#pragma once

#include "decant-replay.h"

typedef struct _DecantCensus DecantCensus;

/* Up to about this many nodes, a census is quick enough to be taken in the main thread. */
#define DECANT_QUICK_CENSUS 50000

/* @earlier, which may be NULL, is one of the same tree, and lends what does not depend on the moment. Returns
 * NULL if cancelled or out of memory. */
DecantCensus *decant_census_new (DecantTree *tree, DecantMoment moment, DecantCensus *earlier,
                                 DecantJob *job);
/* Whether that is quick enough for the main thread. */
gboolean decant_census_is_quick (const DecantTree *tree, const DecantCensus *earlier);

DecantCensus *decant_census_ref (DecantCensus *census);
void decant_census_unref (DecantCensus *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantCensus, decant_census_unref)

DecantTree *decant_census_tree (const DecantCensus *census);
DecantMoment decant_census_moment (const DecantCensus *census);

/* The nodes found by then. The rest are about those only. */
guint32 decant_census_count (const DecantCensus *census);

DecantNode decant_census_parent (const DecantCensus *census, DecantNode node);
guint32 decant_census_depth (const DecantCensus *census, DecantNode node);

/* Fills @children, which has room for DECANT_MAX_MOVES, in visiting order; returns how many. */
guint decant_census_children (const DecantCensus *census, DecantNode node, DecantNode *children);

/* Counts its descendants. */
guint32 decant_census_below (const DecantCensus *census, DecantNode node);
