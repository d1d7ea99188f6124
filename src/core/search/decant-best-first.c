/* Uniform-cost search and A*: one loop over a binary heap. */
#include "decant-run.h"

typedef struct
{
  guint64 priority;
  DecantNode node;
} Entry;

typedef struct
{
  DecantRun *run;
  DecantTable visited;
  DecantBuffer heap; /* an improved node is pushed again; its old entry is skipped when it comes up */
  gsize heap_size;
  guint32 n_former_parents;
} Search;

static gboolean
comes_before (Entry a, Entry b)
{
  return a.priority != b.priority ? a.priority < b.priority : a.node < b.node;
}

static void
sift_up (Entry *heap, gsize at, Entry entry)
{
  for (; at > 0 && comes_before (entry, heap[(at - 1) / 2]); at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = entry;
}

static DecantNode
pop (Search *search)
{
  Entry *heap = search->heap.data;
  DecantNode top = heap[0].node;
  gsize size = --search->heap_size;
  gsize at = 0;

  for (gsize child = 1; child < size; at = child, child = 2 * at + 1)
    {
      child += child + 1 < size && comes_before (heap[child + 1], heap[child]);
      heap[at] = heap[child];
    }
  sift_up (heap, at, heap[size]);
  return top;
}

/* Makes room for all that one expansion can add to the queue and the costs. */
static gboolean
reserve (Search *search)
{
  DecantRun *run = search->run;
  DecantTree *tree = run->tree;
  gsize more = tree->puzzle.moves.count + 1;

  return (decant_buffer_reserve (&search->heap, (search->heap_size + more) * sizeof (Entry), &run->budget)
          && decant_buffer_reserve (&tree->costs, (tree->keys.count + more) * sizeof (DecantCost),
                                    &run->budget)
          && decant_buffer_reserve (&tree->turns, (tree->n_turns + more) * sizeof (DecantTurn), &run->budget)
          && decant_buffer_reserve (&tree->former_parents,
                                    (search->n_former_parents + more) * sizeof (DecantFormerParent),
                                    &run->budget))
         || decant_run_cut (run, DECANT_CUT_MEMORY);
}

static void
change_parent (Search *search, DecantNode node, DecantNode parent)
{
  DecantTree *tree = search->run->tree;
  DecantFormerParent *formers = tree->former_parents.data;
  DecantLink *link = decant_tree_link (tree, node);
  DecantCost *known = decant_tree_cost (tree, node);

  formers[search->n_former_parents++] = (DecantFormerParent){ link->parent, known->former };
  known->former = search->n_former_parents;
  link->parent = parent;
  link->depth = decant_tree_link (tree, parent)->depth + 1;
}

static gboolean
expand (Search *search, DecantNode parent, const DecantState *parent_state)
{
  DecantTree *tree = search->run->tree;
  const DecantPuzzle *puzzle = &tree->puzzle;

  tree->result.expanded++;
  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      DecantState state = *parent_state;
      guint32 amount = decant_move_apply (puzzle->moves.move[i], &puzzle->capacities, &state);
      guint64 cost = decant_tree_cost (tree, parent)->cost + decant_tree_step_cost (tree, amount);
      guint32 count = tree->keys.count;
      DecantNode node = DECANT_NO_NODE;

      if (amount == 0)
        continue;
      if (!decant_run_reach (search->run, &search->visited, parent, &state, &node))
        return FALSE;
      tree->end.step = (gint32) i + 1;

      if (node == count)
        decant_tree_cost (tree, node)->turn = G_MAXUINT32;
      else if (cost < decant_tree_cost (tree, node)->cost)
        change_parent (search, node, parent);
      else
        continue;
      decant_tree_cost (tree, node)->cost = cost;
      sift_up (search->heap.data, search->heap_size++,
               (Entry){ decant_tree_priority (tree, cost, &state), node });
      tree->result.largest_frontier = MAX (tree->result.largest_frontier, tree->keys.count - tree->n_turns);
    }
  return TRUE;
}

static gboolean
take (Search *search, DecantNode node)
{
  DecantTree *tree = search->run->tree;
  DecantState state = decant_tree_state (tree, node);

  if (tree->n_turns % 256 == 255 && !decant_run_poll (search->run, decant_tree_link (tree, node)->depth))
    return FALSE;
  if (!reserve (search))
    return FALSE;

  decant_tree_cost (tree, node)->turn = tree->n_turns;
  ((DecantTurn *) tree->turns.data)[tree->n_turns++] = (DecantTurn){ node, tree->keys.count };
  tree->end = (DecantMoment){ node, DECANT_STEP_TAKE, 0 };
  if (!decant_goal_is_met (&tree->puzzle.goal, &state))
    return expand (search, node, &state);
  tree->result.goal = node;
  return FALSE;
}

void
decant_run_best_first (DecantRun *run)
{
  Search search = { .run = run };

  run->tree->result.largest_frontier = 1;
  for (gboolean going = take (&search, 0); going && search.heap_size > 0;)
    {
      DecantNode node = pop (&search);

      going = decant_tree_cost (run->tree, node)->turn != G_MAXUINT32 || take (&search, node);
    }
  decant_buffer_release (&search.visited.entries, &run->budget);
  decant_buffer_release (&search.heap, &run->budget);
  decant_tree_finish (run->tree);
}
