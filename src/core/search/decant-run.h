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

/* Records why the search ends early, and returns FALSE. */
gboolean decant_run_cut (DecantRun *run, DecantCut cut);

/* Reports progress. Returns FALSE, having recorded the cut, if the search is to stop. */
gboolean decant_run_poll (DecantRun *run, guint32 depth);

/* For a search that goes deep, as it enters @node: records the first loop, if nothing can end one. */
void decant_run_watch_for_loop (DecantRun *run, DecantNode node);

/* What one move gives. All but the kernel take their moves from lists of these. */
typedef struct
{
  guint index; /* of the move */
  DecantStep step;
  guint32 hash;
  DecantNode suspect; /* the node that it probably is, or the count */
  DecantPacked key;
} DecantChild;

/* Lists the moves from index @first on that change @state, and returns how many. It also begins to fetch
 * their entries in @visited, so that the waits for memory overlap. */
guint decant_run_list_children (DecantRun *run, const DecantTable *visited, const DecantState *state,
                                guint first, DecantChild children[DECANT_MAX_MOVES]);

/* Sets @node to the node that holds @child, adding it under @parent if the options take it as unseen. Returns
 * FALSE, having recorded the cut, if there is no room for it. */
gboolean decant_run_reach (DecantRun *run, DecantTable *visited, DecantNode parent, const DecantChild *child,
                           DecantNode *node);
