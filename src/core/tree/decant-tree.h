/* The result of a search. It never changes, so any thread may read it.
 * Nodes count from 0 in visiting order, and node 0 is the start. */
#pragma once

#include "decant-job.h"
#include "decant-moment.h"
#include "decant-options.h"
#include "decant-proof.h"

typedef enum
{
  DECANT_SOLVED,
  DECANT_UNSOLVABLE,
  DECANT_EXPLORED,
  DECANT_LIMIT,
} DecantOutcome;

/* What cut a search short. */
typedef enum
{
  DECANT_CUT_NONE,
  DECANT_CUT_STATES,
  DECANT_CUT_MEMORY,
  DECANT_CUT_REPEATS, /* iterative deepening went over the same nodes too often */
  DECANT_CUT_TIME,
  DECANT_CUT_STOPPED,
  DECANT_CUT_PROVED, /* a proof or arithmetic settled the puzzle, so the tree is only there to be seen */
  DECANT_CUT_DEPTH,
  DECANT_CUT_LEVEL, /* a vessel with no brim passed the limit on levels */
} DecantCut;

/* A search that goes deep and remembers nothing is bound to go round for ever once it enters a state that is
 * already on its way. */
typedef struct
{
  DecantNode first;
  DecantNode again; /* 0 if there is no loop */
} DecantLoop;

typedef struct
{
  DecantOutcome outcome;
  DecantCut cut;            /* an unsolvable puzzle's tree can be cut too, if a proof settled it */
  const DecantProof *proof; /* NULL if the goal is met, or every state had to be visited to tell */
  DecantNode goal;          /* DECANT_NO_NODE unless solved within the tree */
  guint32 moves;
  guint64 moved;
  guint64 cost;
  guint32 depth;     /* the greatest */
  guint64 generated; /* with repeats, in iterative deepening */
  guint64 expanded;
  guint32 largest_frontier;
  DecantLoop loop;
  guint chain; /* of a computed solution */
} DecantResult;

/* Whether the solution comes from arithmetic, and goes on past the tree. */
static inline gboolean
decant_result_is_computed (const DecantResult *result)
{
  return result->outcome == DECANT_SOLVED && result->goal == DECANT_NO_NODE;
}

typedef struct _DecantTree DecantTree;

DecantTree *decant_tree_ref (DecantTree *tree);
void decant_tree_unref (DecantTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantTree, decant_tree_unref)

const DecantPuzzle *decant_tree_puzzle (const DecantTree *tree);
const DecantOptions *decant_tree_options (const DecantTree *tree);
const DecantResult *decant_tree_result (const DecantTree *tree);

/* What the tree's frontier is: first in, first out; a stack, perhaps in rounds; or a queue by priority. */
gboolean decant_tree_is_breadth_first (const DecantTree *tree);
gboolean decant_tree_has_stack (const DecantTree *tree);
gboolean decant_tree_has_rounds (const DecantTree *tree);
gboolean decant_tree_has_priorities (const DecantTree *tree);

/* Whether the algorithm goes in rounds, though the tree may keep only the last. */
gboolean decant_tree_deepens (const DecantTree *tree);

/* Whether that queue by priority is in the order of a stack. */
gboolean decant_tree_pushes (const DecantTree *tree);

/* Whether its g is the cost of the puzzle's moves, so that it finds a cheapest solution. */
gboolean decant_tree_weighs_costs (const DecantTree *tree);

/* Its h, counted as its g is. */
guint64 decant_tree_estimate (const DecantTree *tree, const DecantState *state);

static inline gboolean
decant_tree_has_repeats (const DecantTree *tree)
{
  return decant_tree_options (tree)->seen != DECANT_SEEN_ALL;
}

/* The depth whose nodes are never expanded, or G_MAXUINT32. */
guint32 decant_tree_depth_limit (const DecantTree *tree);

/* The same at @moment, as a round has a limit of its own; and whether the moment's node is that deep. */
guint32 decant_moment_depth_limit (const DecantTree *tree, DecantMoment moment);
gboolean decant_moment_is_at_limit (const DecantTree *tree, DecantMoment moment);

/* All that is derived from a tree counts against this. */
static inline DecantBudget *
decant_tree_budget (const DecantTree *tree)
{
  return decant_tree_options (tree)->budget;
}

guint32 decant_tree_count (const DecantTree *tree);
DecantState decant_tree_state (const DecantTree *tree, DecantNode node);
guint32 decant_tree_depth (const DecantTree *tree, DecantNode node);

/* DECANT_NO_NODE for the start. Where ucs or astar found a better way, it may come after @node. */
DecantNode decant_tree_parent (const DecantTree *tree, DecantNode node);

/* Returns the step from the parent of @node, which must not be the start. */
DecantStep decant_tree_step (const DecantTree *tree, DecantNode node);

/* Fills @children, which has room for DECANT_MAX_MOVES, in visiting order; returns how many. */
guint decant_tree_children (const DecantTree *tree, DecantNode node, DecantNode *children);

/* Only for breadth-first search and its rounds in iterative deepening: the first node at @depth, or the node
 * count past the last depth. */
DecantNode decant_tree_depth_start (const DecantTree *tree, guint32 depth);

static inline guint32
decant_tree_depth_size (const DecantTree *tree, guint32 depth)
{
  return decant_tree_depth_start (tree, depth + 1) - decant_tree_depth_start (tree, depth);
}

/* Returns the first node that holds @state, or DECANT_NO_NODE if the search never reached it. This scans
 * the nodes that are not indexed. */
DecantNode decant_tree_find (const DecantTree *tree, const DecantState *state);

/* The node that a skipped move from @parent repeats. Where only its way counts as seen, that is above it. */
DecantNode decant_tree_find_repeated (const DecantTree *tree, DecantNode parent, const DecantState *state);

/* Spends up to 13 bytes on each of the first @count nodes, so that decant_tree_find() finds those at once. */
gboolean decant_tree_index (DecantTree *tree, guint32 count, DecantJob *job);
