/* The inside of a tree, for the searches that build it and the replay that retraces them. */
#pragma once

#include "decant-costs.h"
#include "decant-moment.h"
#include "decant-shape.h"
#include "decant-table.h"
#include "decant-tree.h"

#ifndef DECANT_CORE_COMPILATION
#error "This header is private to the core."
#endif

/* A kind of frontier, and how to retrace a search that keeps one. Moments here are neither the first nor the
 * last. */
struct _DecantFrontier
{
  gboolean is_first_in_first_out;
  gboolean is_stack;
  gboolean has_rounds;
  gboolean has_priorities;

  DecantMoment (*step) (const DecantTree *tree, DecantMoment moment, gboolean forward);
  guint32 (*count_found) (const DecantTree *tree, DecantMoment moment);
  gboolean (*was_taken) (const DecantTree *tree, DecantMoment moment, DecantNode node);
  gboolean (*was_tried) (const DecantTree *tree, DecantMoment moment, DecantNode node, guint place);
  guint32 (*list) (const DecantTree *tree, DecantMoment moment, DecantNode *nodes, guint room);
};

/* The shape of any tree but a breadth-first one. 0 stands for no child and no sibling. */
typedef struct
{
  DecantNode parent;
  guint32 depth;
  DecantNode first_child;
  DecantNode next_sibling;
  DecantNode subtree_end; /* dfs only: the first node after its descendants */
} DecantLink;

/* What ucs and astar know of a node. */
typedef struct
{
  guint64 cost;
  guint32 turn;   /* when it left the queue; G_MAXUINT32 if it never did */
  guint32 former; /* its latest DecantFormerParent, from 1; 0 for none */
} DecantCost;

typedef struct
{
  DecantNode parent;
  guint32 former;
} DecantFormerParent;

typedef struct
{
  DecantNode node;
  guint32 found_before;
} DecantTurn;

struct _DecantTree
{
  DecantPuzzle puzzle;
  DecantOptions options;
  const DecantFrontier *frontier; /* the algorithm's, unless only its last round is kept */
  guint32 depth_limit;
  guint32 least_step; /* that a move adds to g */
  DecantResult result;
  DecantMoment end;
  DecantKeys keys;

  DecantShape shape;           /* bfs */
  DecantBuffer links;          /* all others */
  DecantBuffer costs;          /* ucs and astar */
  DecantBuffer former_parents; /* ucs and astar */
  DecantBuffer turns;          /* ucs and astar */
  guint32 n_former_parents;
  guint32 n_turns;

  GSList *_Atomic indexes; /* of DecantTable, the largest first; a reader may still be using an earlier one */
};

/* Returns a tree that holds just the start. */
DecantTree *decant_tree_new (const DecantPuzzle *puzzle, const DecantAlgorithm *algorithm,
                             const DecantOptions *options);

/* Derives what reading needs, allocating nothing. */
void decant_tree_finish (DecantTree *tree);

static inline DecantLink *
decant_tree_link (const DecantTree *tree, DecantNode node)
{
  return (DecantLink *) tree->links.data + node;
}

static inline DecantCost *
decant_tree_cost (const DecantTree *tree, DecantNode node)
{
  return (DecantCost *) tree->costs.data + node;
}

static inline const DecantKeys *
decant_tree_keys (const DecantTree *tree)
{
  return &tree->keys;
}

/* The order of a queue by priority: lowest first, and then by node. Among equal sums the smaller estimate
 * comes first, as that node is likely nearer to the goal. */
static inline guint64
decant_tree_priority (const DecantTree *tree, guint64 cost, const DecantState *state)
{
  guint estimate = 0;

  if (tree->options.algorithm->ranking & DECANT_RANK_BY_DEPTH)
    return G_MAXUINT32 - cost;
  if (!(tree->options.algorithm->ranking & DECANT_RANK_BY_ESTIMATE))
    return cost;
  estimate = decant_goal_estimate (&tree->puzzle.goal, state);
  return (cost + (guint64) estimate * tree->least_step) << 4 | MIN (estimate, 15);
}

static inline guint32
decant_tree_step_cost (const DecantTree *tree, DecantStep step)
{
  DecantRanking ranking = tree->options.algorithm->ranking;

  if (tree->puzzle.has_costs && ranking & DECANT_RANK_BY_WAY)
    return decant_puzzle_cost (&tree->puzzle, step);
  return ranking & DECANT_RANK_BY_LIQUID ? step.amount
                                         : (ranking & (DECANT_RANK_BY_MOVES | DECANT_RANK_BY_DEPTH)) != 0;
}

/* A turn is a node's place in the order of taking; only priorities make it differ from the node. */
static inline guint32
decant_tree_turn (const DecantTree *tree, DecantNode node)
{
  return tree->frontier->has_priorities ? decant_tree_cost (tree, node)->turn : node;
}

static inline DecantNode
decant_tree_node_at_turn (const DecantTree *tree, guint32 turn)
{
  return tree->frontier->has_priorities ? ((const DecantTurn *) tree->turns.data)[turn].node : turn;
}
