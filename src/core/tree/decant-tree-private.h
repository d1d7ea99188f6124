/* The inside of a tree, for the searches that build it and the replay that retraces them. */
#pragma once

#include "decant-levels.h"
#include "decant-replay.h"
#include "decant-table.h"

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
  DecantResult result;
  DecantMoment end;
  DecantKeys keys;

  DecantLevels levels;         /* bfs */
  DecantBuffer links;          /* all others */
  DecantBuffer costs;          /* ucs and astar */
  DecantBuffer former_parents; /* ucs and astar */
  DecantBuffer turns;          /* ucs and astar */
  guint32 n_former_parents;
  guint32 n_turns;

  DecantTable *_Atomic index;
};

/* Returns a tree that holds just the start. */
DecantTree *decant_tree_new (const DecantPuzzle *puzzle, const DecantOptions *options);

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

/* The order of the ucs and astar queue: lowest first, and then by node. A* prefers the smaller
 * estimate among equal sums, as that node is likely nearer to the goal. */
static inline guint64
decant_tree_priority (const DecantTree *tree, guint64 cost, const DecantState *state)
{
  guint estimate = 0;

  if (tree->options.algorithm == DECANT_UCS)
    return cost;
  estimate = decant_goal_estimate (&tree->puzzle.goal, state);
  return (cost + estimate) << 8 | MIN (estimate, 255);
}

static inline guint32
decant_tree_step_cost (const DecantTree *tree, guint32 amount)
{
  return tree->options.algorithm == DECANT_UCS ? amount : 1;
}
