/* The searches that take the best node of a ranking: one loop over a heap. */
#include "decant-heap.h"
#include "decant-run.h"

typedef struct
{
  DecantRun *run;
  DecantTable visited;
  DecantHeap heap; /* an improved node is pushed again; its old entry is skipped when it comes up */
  DecantChild children[DECANT_MAX_MOVES];
} Search;

static DecantNode
pop (Search *search)
{
  const DecantTree *tree = search->run->tree;
  DecantNode top = decant_heap_pop (&search->heap).node;
  DecantNode next = decant_heap_top (&search->heap).node;

  /* The new top is most likely the next to be taken. */
  __builtin_prefetch (decant_tree_cost (tree, next));
  __builtin_prefetch (decant_tree_link (tree, next));
  __builtin_prefetch (decant_keys_address (&tree->keys, next));
  return top;
}

/* Makes room for all that one expansion can add to the queue and the costs. */
static gboolean
reserve (Search *search)
{
  DecantRun *run = search->run;
  DecantTree *tree = run->tree;
  gsize more = tree->puzzle.moves.count + 1;

  return (decant_heap_reserve (&search->heap, more, run->budget)
          && decant_buffer_reserve (&tree->costs, (tree->keys.count + more) * sizeof (DecantCost),
                                    run->budget)
          && decant_buffer_reserve (&tree->turns, (tree->n_turns + more) * sizeof (DecantTurn), run->budget)
          && decant_buffer_reserve (&tree->former_parents,
                                    (tree->n_former_parents + more) * sizeof (DecantFormerParent),
                                    run->budget))
         || decant_run_cut (run, DECANT_CUT_MEMORY);
}

static void
change_parent (Search *search, DecantNode node, DecantNode parent)
{
  DecantTree *tree = search->run->tree;
  DecantFormerParent *formers = tree->former_parents.data;
  DecantLink *link = decant_tree_link (tree, node);
  DecantCost *known = decant_tree_cost (tree, node);

  formers[tree->n_former_parents++] = (DecantFormerParent){ link->parent, known->former };
  known->former = tree->n_former_parents;
  link->parent = parent;
  link->depth = decant_tree_link (tree, parent)->depth + 1;
}

static gboolean
expand (Search *search, DecantNode parent, const DecantState *parent_state)
{
  DecantTree *tree = search->run->tree;
  guint n_children =
      decant_run_list_children (search->run, &search->visited, parent_state, 0, search->children);

  tree->result.expanded++;
  for (guint i = 0; i < n_children; i++)
    __builtin_prefetch (decant_tree_cost (tree, search->children[i].suspect));
  for (const DecantChild *child = search->children; child < search->children + n_children; child++)
    {
      guint64 cost = decant_tree_cost (tree, parent)->cost + decant_tree_step_cost (tree, child->step);
      guint32 count = tree->keys.count;
      DecantNode node = DECANT_NO_NODE;
      DecantState state;

      if (!decant_run_reach (search->run, &search->visited, parent, child, &node))
        return FALSE;
      tree->end.step = (gint32) child->index + 1;

      if (node == count)
        decant_tree_cost (tree, node)->turn = G_MAXUINT32;
      else if (cost < decant_tree_cost (tree, node)->cost && !decant_tree_pushes (tree))
        change_parent (search, node, parent);
      else
        continue;
      decant_tree_cost (tree, node)->cost = cost;
      decant_keys_unpack (&tree->keys, child->key.word, &state);
      decant_heap_push (&search->heap, (DecantHeapEntry){ decant_tree_priority (tree, cost, &state), node });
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
  if (decant_tree_pushes (tree))
    decant_run_watch_for_loop (search->run, node);
  if (!decant_goal_is_met (&tree->puzzle.goal, &state))
    return decant_tree_link (tree, node)->depth == tree->depth_limit || expand (search, node, &state);
  tree->result.goal = node;
  return FALSE;
}

void
decant_run_best_first (DecantRun *run)
{
  Search search = { .run = run };

  run->tree->result.largest_frontier = 1;
  for (gboolean going = take (&search, 0); going && search.heap.count > 0;)
    {
      DecantNode node = pop (&search);

      going = decant_tree_cost (run->tree, node)->turn != G_MAXUINT32 || take (&search, node);
    }
  decant_buffer_clear (&search.visited.entries);
  decant_buffer_clear (&search.heap.entries);
  decant_tree_finish (run->tree);
}
