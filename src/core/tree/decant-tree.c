#include "decant-tree-private.h"

#include <stdatomic.h>

static gboolean
has_levels (const DecantTree *tree)
{
  return tree->options.algorithm == DECANT_BFS;
}

DecantTree *
decant_tree_new (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  DecantTree *tree = g_atomic_rc_box_new0 (DecantTree);
  DecantPacked key;

  tree->puzzle = *puzzle;
  tree->options = *options;
  tree->options.budget = decant_options_budget (options);
  tree->result.goal = DECANT_NO_NODE;
  tree->end = DECANT_FIRST_MOMENT;
  decant_keys_init (&tree->keys, puzzle);

  /* Even the smallest limit keeps the start. */
  if (!decant_keys_reserve (&tree->keys, 1, NULL) || !decant_levels_reserve (&tree->levels, 1, NULL)
      || !decant_levels_begin (&tree->levels, 0, NULL)
      || !decant_buffer_reserve (&tree->links, sizeof (DecantLink), NULL)
      || !decant_buffer_reserve (&tree->costs, sizeof (DecantCost), NULL))
    g_error ("No memory for a single node");

  decant_keys_pack (&tree->keys, &puzzle->start, &key);
  decant_keys_append (&tree->keys, key.word);
  *decant_tree_link (tree, 0) = (DecantLink){ .parent = DECANT_NO_NODE, .subtree_end = 1 };
  decant_tree_cost (tree, 0)->turn = G_MAXUINT32;
  return tree;
}

void
decant_tree_finish (DecantTree *tree)
{
  if (has_levels (tree))
    {
      decant_levels_finish (&tree->levels, tree->keys.count);
      tree->result.depth = tree->levels.n_levels - 1;
      return;
    }

  for (DecantNode node = tree->keys.count - 1; node > 0; node--)
    {
      DecantLink *link = decant_tree_link (tree, node);
      DecantLink *parent = decant_tree_link (tree, link->parent);

      link->subtree_end = MAX (link->subtree_end, node + 1);
      parent->subtree_end = MAX (parent->subtree_end, link->subtree_end);
      link->next_sibling = parent->first_child;
      parent->first_child = node;
      tree->result.depth = MAX (tree->result.depth, link->depth);
    }
}

static void
free_index (DecantTable *index)
{
  decant_buffer_clear (&index->entries);
  g_free (index);
}

static void
clear_tree (gpointer data)
{
  DecantTree *tree = data;

  decant_buffer_clear (&tree->keys.bytes);
  decant_levels_clear (&tree->levels);
  decant_buffer_clear (&tree->links);
  decant_buffer_clear (&tree->costs);
  decant_buffer_clear (&tree->former_parents);
  decant_buffer_clear (&tree->turns);
  if (tree->index != NULL)
    free_index (tree->index);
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

const DecantKeys *
decant_tree_keys (const DecantTree *tree)
{
  return &tree->keys;
}

guint32
decant_tree_count (const DecantTree *tree)
{
  return tree->keys.count;
}

DecantState
decant_tree_state (const DecantTree *tree, DecantNode node)
{
  return decant_keys_state (&tree->keys, node);
}

guint32
decant_tree_depth (const DecantTree *tree, DecantNode node)
{
  return has_levels (tree) ? decant_levels_depth (&tree->levels, node) : decant_tree_link (tree, node)->depth;
}

DecantNode
decant_tree_parent (const DecantTree *tree, DecantNode node)
{
  return has_levels (tree) ? decant_levels_parent (&tree->levels, node)
                           : decant_tree_link (tree, node)->parent;
}

DecantStep
decant_tree_step (const DecantTree *tree, DecantNode node)
{
  DecantState before = decant_tree_state (tree, decant_tree_parent (tree, node));
  DecantState after = decant_tree_state (tree, node);

  return decant_step_between (&before, &after, tree->puzzle.n_jugs);
}

guint
decant_tree_children (const DecantTree *tree, DecantNode node, DecantNode *children)
{
  guint count = 0;

  if (has_levels (tree))
    {
      DecantNode end = decant_levels_first_child (&tree->levels, node + 1);

      for (DecantNode child = decant_levels_first_child (&tree->levels, node); child < end; child++)
        children[count++] = child;
    }
  else
    for (DecantNode child = decant_tree_link (tree, node)->first_child; child != 0;
         child = decant_tree_link (tree, child)->next_sibling)
      children[count++] = child;
  return count;
}

DecantNode
decant_tree_level_start (const DecantTree *tree, guint32 depth)
{
  return depth < tree->levels.n_levels ? ((const DecantNode *) tree->levels.starts.data)[depth]
                                       : tree->keys.count;
}

DecantNode
decant_tree_find (const DecantTree *tree, const DecantState *state)
{
  const DecantTable *index = tree->index;
  DecantPacked key;
  DecantState unpacked;

  decant_keys_pack (&tree->keys, state, &key);
  decant_keys_unpack (&tree->keys, key.word, &unpacked);
  if (!decant_state_equal (state, &unpacked))
    return DECANT_NO_NODE;
  return index != NULL ? decant_table_find (index, &tree->keys, key.word)
                       : decant_keys_scan (&tree->keys, 0, key.word);
}

gboolean
decant_tree_index (DecantTree *tree, DecantJob *job)
{
  DecantTable *index = NULL;
  DecantTable *none = NULL;

  if (tree->index != NULL)
    return TRUE;

  index = g_new0 (DecantTable, 1);
  if (!decant_table_rebuild (index, &tree->keys, tree->keys.count, tree->options.budget, job)
      || !atomic_compare_exchange_strong (&tree->index, &none, index))
    free_index (index);
  return tree->index != NULL;
}
