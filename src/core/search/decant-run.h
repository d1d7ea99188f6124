/* A search in progress: what the algorithms share. */
#pragma once

#include "decant-tree-private.h"

typedef struct
{
  DecantTree *tree;
  DecantJob *job;
  DecantBudget budget;
  guint32 max_states;
  gint64 deadline;
} DecantRun;

/* Each fills in the tree, its last moment, and the goal or the cut. The start may be the goal. */
void decant_run_breadth_first (DecantRun *run);
void decant_run_depth_first (DecantRun *run);
void decant_run_best_first (DecantRun *run);

/* Records why the search ends early, and returns FALSE. */
gboolean decant_run_cut (DecantRun *run, DecantCut cut);

/* Reports progress. Returns FALSE, having recorded the cut, if the search is to stop. */
gboolean decant_run_poll (DecantRun *run, guint32 depth);

/* For all but bfs: sets @node to the node that holds @state, adding it under @parent if it is
 * unseen. Returns FALSE, having recorded the cut, if there is no room for it. */
gboolean decant_run_reach (DecantRun *run, DecantTable *visited, DecantNode parent, const DecantState *state,
                           DecantNode *node);
