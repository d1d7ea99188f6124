/* A search in progress: what the algorithms share. */
#pragma once

#include "decant-ancestry.h"

struct _DecantRun
{
  DecantTree *tree;
  DecantJob *job;
  DecantBudget *budget;
  guint32 max_states;
  gint64 deadline;
  DecantAncestry ancestry;
  gboolean may_overflow;
};

/* Each fills in and finishes the tree, its last moment, and the goal or the cut. The start may be the goal.
 */
void decant_run_breadth_first (DecantRun *run);
void decant_run_depth_first (DecantRun *run);
void decant_run_deepening (DecantRun *run);
void decant_run_best_first (DecantRun *run);

/* Iterative deepening with no memory of states: a round owes nothing to the one before, and is a tree of its
 * own. */
void decant_run_rounds_afresh (DecantRun *run);

/* Records why the search ends early, and returns FALSE. */
gboolean decant_run_cut (DecantRun *run, DecantCut cut);

/* Reports progress. Returns FALSE, having recorded the cut, if the search is to stop. */
gboolean decant_run_poll (DecantRun *run, guint32 depth);

/* For a search that goes deep, as it enters @node: records the first loop, if nothing can end one. */
void decant_run_watch_for_loop (DecantRun *run, DecantNode node);
