#include "decant-tree-private.h"

#include <stdatomic.h>

#define LONGEST_CLIMB 1000

gboolean
decant_tree_is_breadth_first (const DecantTree *tree)
{
  return tree->frontier->is_first_in_first_out;
}

gboolean
decant_tree_has_stack (const DecantTree *tree)
{
  return tree->frontier->is_stack;
}

gboolean
decant_tree_has_rounds (const DecantTree *tree)
{
  return tree->frontier->has_rounds;
}

gboolean
decant_tree_has_priorities (const DecantTree *tree)
{
  return tree->frontier->has_priorities;
}

gboolean
decant_tree_deepens (const DecantTree *tree)
{
  return tree->options.algorithm->frontier->has_rounds;
}

gboolean
decant_tree_pushes (const DecantTree *tree)
{
  return (tree->options.algorithm->ranking & DECANT_RANK_BY_DEPTH) != 0;
}

gboolean
decant_tree_weighs_costs (const DecantTree *tree)
{
  return tree->puzzle.has_costs && tree->options.algorithm->ranking & DECANT_RANK_BY_WAY;
}

guint64
decant_tree_estimate (const DecantTree *tree, const DecantState *state)
{
  return (guint64) decant_goal_estimate (&tree->puzzle.goal, state) * tree->least_step;
}

guint32
decant_tree_depth_limit (const DecantTree *tree)
{
  return tree->depth_limit;
}

guint32
decant_moment_depth_limit (const DecantTree *tree, DecantMoment moment)
{
  return decant_tree_has_rounds (tree) ? moment.depth_limit : tree->depth_limit;
}

gboolean
decant_moment_is_at_limit (const DecantTree *tree, DecantMoment moment)
{
  guint32 limit = decant_moment_depth_limit (tree, moment);

  return limit != G_MAXUINT32 && decant_tree_depth (tree, moment.node) == limit;
}

DecantTree *
decant_tree_new (const DecantPuzzle *puzzle, const DecantAlgorithm *algorithm, const DecantOptions *options)
{
  DecantTree *tree = g_atomic_rc_box_new0 (DecantTree);
  DecantPacked key;

  tree->puzzle = *puzzle;
  tree->options = *options;
  tree->options.algorithm = algorithm;
  tree->options.seen = algorithm->can_forget ? options->seen : DECANT_SEEN_ALL;
  tree->frontier = algorithm->frontier;
  tree->depth_limit = options->n_depths - 1;
  tree->options.budget = decant_options_budget (options);
  tree->least_step = decant_tree_weighs_costs (tree) ? decant_puzzle_least_cost (puzzle) : 1;
  tree->result.goal = DECANT_NO_NODE;
  tree->end = DECANT_FIRST_MOMENT;
  decant_keys_init (&tree->keys, puzzle);

  /* Even the smallest limit keeps the start. */
  if (!decant_keys_reserve (&tree->keys, 1, NULL) || !decant_shape_reserve (&tree->shape, 1, NULL)
      || !decant_shape_begin (&tree->shape, 0, NULL)
      || !decant_buffer_reserve (&tree->links, sizeof (DecantLink), NULL)
      || !decant_buffer_reserve (&tree->costs[0], sizeof (guint32), NULL)
      || !decant_buffer_reserve (&tree->turns, sizeof (guint32), NULL))
    g_error ("No memory for a single node");

  decant_keys_pack (&tree->keys, &puzzle->start, &key);
  decant_keys_append (&tree->keys, key.word);

  return tree;
}

void
decant_tree_finish (DecantTree *tree)
{
  if (!decant_tree_is_in_preorder (tree))
    decant_shape_finish (&tree->shape, tree->keys.count);
  tree->result.depth = tree->shape.n_depths - 1;
  for (DecantNode node = 0; node < tree->keys.count && !decant_tree_has_shape (tree); node++)
    tree->result.depth = MAX (tree->result.depth, decant_tree_link (tree, node)->depth);
  if (!decant_tree_has_priorities (tree))
    return;
  memset (tree->turns.data, 0xFF, tree->keys.count * sizeof (guint32));
  for (guint32 turn = 0; turn < tree->n_turns; turn++)
    ((guint32 *) tree->turns.data)[decant_tree_node_at_turn (tree, turn)] = turn;
}

static void
free_index (gpointer index)
{
  decant_buffer_clear (&((DecantTable *) index)->entries);
  g_free (index);
}

static void
clear_tree (gpointer data)
{
  DecantTree *tree = data;

  decant_buffer_clear (&tree->keys.bytes);
  decant_shape_clear (&tree->shape);
  decant_buffer_clear (&tree->links);
  decant_buffer_clear (&tree->costs[0]);
  decant_buffer_clear (&tree->costs[1]);
  decant_buffer_clear (&tree->improvements);
  decant_buffer_clear (&tree->taken);
  decant_buffer_clear (&tree->turns);
  g_slist_free_full (tree->indexes, free_index);
  decant_budget_unref (tree->options.budget);
}

DecantTree *
decant_tree_ref (DecantTree *tree)
{
  return g_atomic_rc_box_acquire (tree);
}

void
decant_tree_unref (DecantTree *tree)
{
  g_atomic_rc_box_release_full (tree, clear_tree);
}

const DecantPuzzle *
decant_tree_puzzle (const DecantTree *tree)
{
  return &tree->puzzle;
}

const DecantOptions *
decant_tree_options (const DecantTree *tree)
{
  return &tree->options;
}

const DecantResult *
decant_tree_result (const DecantTree *tree)
{
  return &tree->result;
}

guint32
decant_tree_count (const DecantTree *tree)
{
  return tree->keys.count;
}

DecantState
decant_tree_state (const DecantTree *tree, DecantNode node)
{
  g_return_val_if_fail (node < tree->keys.count, tree->puzzle.start);

  return decant_keys_state (&tree->keys, node);
}

guint32
decant_tree_depth (const DecantTree *tree, DecantNode node)
{
  g_return_val_if_fail (node < tree->keys.count, 0);

  return decant_tree_has_shape (tree) ? decant_shape_depth (&tree->shape, node)
                                      : decant_tree_link (tree, node)->depth;
}

DecantNode
decant_tree_parent (const DecantTree *tree, DecantNode node)
{
  g_return_val_if_fail (node < tree->keys.count, DECANT_NO_NODE);

  return decant_tree_has_shape (tree) ? decant_shape_parent (&tree->shape, node)
                                      : decant_tree_linked_parent (tree, node);
}

DecantStep
decant_tree_step (const DecantTree *tree, DecantNode node)
{
  DecantState before = decant_tree_state (tree, decant_tree_parent (tree, node));
  DecantState after = decant_tree_state (tree, node);

  return decant_step_between (&before, &after, tree->puzzle.n_jugs);
}

/* The older nodes whose best way is from @parent, in order. */
static guint
list_adopted (const DecantTree *tree, DecantNode parent, DecantNode *children)
{
  const DecantImprovement *improvements = tree->improvements.data;
  guint32 first = 0;
  guint count = 0;

  for (guint32 end = tree->n_improvements; first < end;)
    {
      guint32 middle = first + (end - first) / 2;

      if (decant_tree_turn (tree, improvements[middle].parent) < decant_tree_turn (tree, parent))
        first = middle + 1;
      else
        end = middle;
    }
  for (guint32 i = first; i < tree->n_improvements && improvements[i].parent == parent; i++)
    if (decant_tree_link (tree, improvements[i].node)->other == (DECANT_IMPROVED | i))
      {
        guint at = count++;

        for (; at > 0 && children[at - 1] > improvements[i].node; at--)
          children[at] = children[at - 1];
        children[at] = improvements[i].node;
      }
  return count;
}

guint
decant_tree_children (const DecantTree *tree, DecantNode node, DecantNode *children)
{
  guint32 turn = 0;
  guint count = 0;

  g_return_val_if_fail (node < tree->keys.count, 0);

  if (decant_tree_is_in_preorder (tree))
    {
      for (DecantNode child = node + 1; child < decant_tree_subtree_end (tree, node);
           child = decant_tree_subtree_end (tree, child))
        children[count++] = child;
      return count;
    }

  turn = decant_tree_turn (tree, node);
  if (turn == G_MAXUINT32)
    return 0;
  count = list_adopted (tree, node, children);
  for (DecantNode child = decant_shape_first_child (&tree->shape, turn),
                  end = decant_shape_first_child (&tree->shape, turn + 1);
       child < end; child++)
    if (tree->n_improvements == 0 || decant_tree_link (tree, child)->other == node)
      children[count++] = child;
  return count;
}

DecantNode
decant_tree_depth_start (const DecantTree *tree, guint32 depth)
{
  g_return_val_if_fail (decant_tree_has_shape (tree), 0);

  return depth < tree->shape.n_depths ? ((const DecantNode *) tree->shape.starts.data)[depth]
                                      : tree->keys.count;
}

DecantNode
decant_tree_find (const DecantTree *tree, const DecantState *state)
{
  const GSList *indexes = tree->indexes;
  const DecantTable *index = indexes != NULL ? indexes->data : NULL;
  DecantNode node = DECANT_NO_NODE;
  DecantPacked key;
  DecantState unpacked;

  decant_keys_pack (&tree->keys, state, &key);
  decant_keys_unpack (&tree->keys, key.word, &unpacked);
  if (!decant_state_equal (state, &unpacked))
    return DECANT_NO_NODE;
  if (index != NULL)
    node = decant_table_find (index, &tree->keys, key.word);
  return node != DECANT_NO_NODE
             ? node
             : decant_keys_scan (&tree->keys, index != NULL ? index->n_built : 0, key.word);
}

/* Past a long climb, the first node with that state has to do. */
DecantNode
decant_tree_find_repeated (const DecantTree *tree, DecantNode parent, const DecantState *state)
{
  DecantPacked key;

  decant_keys_pack (&tree->keys, state, &key);
  for (guint i = 0; i < LONGEST_CLIMB && parent != DECANT_NO_NODE && decant_tree_has_repeats (tree); i++)
    {
      if (decant_keys_match (&tree->keys, parent, key.word))
        return parent;
      parent = decant_tree_parent (tree, parent);
    }
  return decant_tree_find (tree, state);
}

/* Entering every node of one state would make a single long run of collisions. */
static void
index_first_nodes (DecantTable *index, const DecantKeys *keys, guint32 count)
{
  for (; index->n_built < count; index->n_built++)
    {
      guint32 *vacancy = NULL;
      guint32 hash = 0;
      DecantPacked key = { 0 };

      decant_keys_copy (keys, index->n_built, 1, key.word);
      hash = decant_table_hash (key.word, keys->packing.n_words);
      decant_table_probe (index, keys, hash, key.word, &vacancy);
      if (vacancy != NULL)
        decant_table_fill (index, vacancy, hash, index->n_built);
    }
}

gboolean
decant_tree_index (DecantTree *tree, guint32 count, DecantJob *job)
{
  GSList *known = tree->indexes;
  DecantKeys keys = tree->keys;
  DecantTable index = { 0 };
  GSList *added = NULL;

  g_return_val_if_fail (count <= keys.count, FALSE);

  if (known != NULL && ((DecantTable *) known->data)->n_built >= count)
    return TRUE;
  keys.count = decant_tree_has_repeats (tree) ? 0 : count;
  if (!decant_table_rebuild (&index, &keys, count, tree->options.budget, job))
    {
      decant_buffer_clear (&index.entries);
      return FALSE;
    }
  index_first_nodes (&index, &tree->keys, count);
  added = g_slist_prepend (known, g_memdup2 (&index, sizeof index));
  while (!atomic_compare_exchange_strong (&tree->indexes, &added->next, added))
    continue;
  return TRUE;
}
