/* A search told in sentences. Every char * returned is the caller's. */
#pragma once

#include "decant-census.h"

/* The states, depth, rate and memory of a search that has run for @elapsed. */
char *decant_narrate_progress (DecantJob *job, GTimeSpan elapsed);

/* One sentence on what happens at @moment. */
char *decant_narrate_moment (const DecantTree *tree, DecantMoment moment);

/* A few lines on a node: its state, its depth, and how it was reached. */
char *decant_narrate_node (const DecantTree *tree, DecantMoment moment, DecantNode node);

/* The same, with its place among its siblings and what is below it. */
char *decant_narrate_place (const DecantCensus *census, DecantNode node);

/* What ranks a node in a queue by priority, such as "g=2 h=1"; otherwise NULL. */
char *decant_narrate_longest_cost (const DecantTree *tree);
char *decant_narrate_cost (const DecantTree *tree, DecantMoment moment, DecantNode node);

/* The heading of a queue, stack or path of @size nodes, with the depth limit if there is one. */
char *decant_narrate_frontier (const DecantTree *tree, DecantMoment moment, guint32 size);
