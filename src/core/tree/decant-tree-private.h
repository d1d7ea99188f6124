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

/* What a node knows of its place, in any tree that is not breadth-first.
 *
 * In preorder, @other is the first node after its descendants. For a leaf that is simply the next node, so
 * there it is the next node's parent; every other node's parent is the one before it. In any other tree
 * @other is the parent or, with DECANT_IMPROVED, the index of the latest improvement. */
typedef struct
{
  guint32 other;
  guint32 depth;
} DecantLink;

#define DECANT_IMPROVED (1U << 31)

/* A better way to a queued node. They are kept in the order that they were found. */
typedef struct
{
  DecantNode node;
  DecantNode parent;
  guint32 former; /* what the node's link held before */
} DecantImprovement;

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

  DecantShape shape; /* with priorities, it links each node to the turn that found it */
  DecantBuffer links;

  /* With priorities. */
  DecantBuffer taken; /* the node of each turn */
  DecantBuffer turns; /* the turn of each node; G_MAXUINT32 if it never left the queue */
  DecantBuffer improvements;
  DecantBuffer costs[2]; /* the low and the high half of each node's, unless that is its depth */
  guint32 n_turns;
  guint32 n_improvements;
  gboolean has_high_costs;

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

static inline gboolean
decant_tree_has_shape (const DecantTree *tree)
{
  return tree->frontier->is_first_in_first_out || tree->frontier->has_rounds;
}

static inline gboolean
decant_tree_is_in_preorder (const DecantTree *tree)
{
  return tree->frontier->is_stack && !tree->frontier->has_rounds;
}

static inline const DecantImprovement *
decant_tree_improvement (const DecantTree *tree, guint32 other)
{
  return (const DecantImprovement *) tree->improvements.data + (other & ~DECANT_IMPROVED);
}

static inline DecantNode
decant_preorder_parent (const DecantLink *links, DecantNode node)
{
  return links[node - 1].depth < links[node].depth ? node - 1 : links[node - 1].other;
}

/* Unlike decant_tree_parent(), this can be asked during the search. */
static inline DecantNode
decant_tree_linked_parent (const DecantTree *tree, DecantNode node)
{
  guint32 other = decant_tree_link (tree, node)->other;

  if (node == 0)
    return DECANT_NO_NODE;
  if (decant_tree_is_in_preorder (tree))
    return decant_preorder_parent (tree->links.data, node);
  return other & DECANT_IMPROVED ? decant_tree_improvement (tree, other)->parent : other;
}

/* In preorder: the first node after the descendants of @node. */
static inline DecantNode
decant_tree_subtree_end (const DecantTree *tree, DecantNode node)
{
  const DecantLink *link = decant_tree_link (tree, node);

  return node + 1 < tree->keys.count && link[1].depth > link->depth ? link->other : node + 1;
}

static inline gboolean
decant_tree_keeps_costs (const DecantTree *tree)
{
  return tree->options.algorithm->ranking
         & (tree->puzzle.has_costs ? DECANT_RANK_BY_WAY : DECANT_RANK_BY_LIQUID);
}

/* Its g. */
static inline guint64
decant_tree_cost (const DecantTree *tree, DecantNode node)
{
  if (!decant_tree_keeps_costs (tree))
    return tree->options.algorithm->ranking & (DECANT_RANK_BY_MOVES | DECANT_RANK_BY_DEPTH)
               ? decant_tree_link (tree, node)->depth
               : 0;
  return ((const guint32 *) tree->costs[0].data)[node]
         | (tree->has_high_costs ? (guint64) ((const guint32 *) tree->costs[1].data)[node] << 32 : 0);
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
  return tree->frontier->has_priorities ? ((const guint32 *) tree->turns.data)[node] : node;
}

static inline DecantNode
decant_tree_node_at_turn (const DecantTree *tree, guint32 turn)
{
  return tree->frontier->has_priorities ? ((const DecantNode *) tree->taken.data)[turn] : turn;
}
