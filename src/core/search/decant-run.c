#include "decant-run.h"

/* Up to about this many, nothing need be fetched early. */
#define CACHED_STATES 100000

gboolean
decant_run_cut (DecantRun *run, DecantCut cut)
{
  /* Growing a table also fails when it is cancelled. */
  run->tree->result.cut =
      cut == DECANT_CUT_MEMORY && decant_job_is_cancelled (run->job) ? DECANT_CUT_STOPPED : cut;
  return FALSE;
}

gboolean
decant_run_poll (DecantRun *run, guint32 depth)
{
  gint64 deadline = run->deadline;

  if (run->job != NULL)
    {
      run->job->done = run->tree->keys.count;
      run->job->total = 0;
      run->job->depth = depth;
      run->job->bytes = decant_budget_used (run->budget);
    }
  if (decant_job_is_cancelled (run->job))
    return decant_run_cut (run, DECANT_CUT_STOPPED);
  return deadline == 0 || g_get_monotonic_time () < deadline || decant_run_cut (run, DECANT_CUT_TIME);
}

guint
decant_run_list_children (DecantRun *run, const DecantTable *visited, const DecantState *state, guint first,
                          DecantChild children[DECANT_MAX_MOVES])
{
  const DecantPuzzle *puzzle = &run->tree->puzzle;
  const DecantKeys *keys = &run->tree->keys;
  const gboolean is_large = visited->room > CACHED_STATES;
  guint count = 0;
  DecantPacked key;

  decant_keys_pack (keys, state, &key);
  for (guint index = first; index < puzzle->moves.count; index++)
    {
      DecantMove move = puzzle->moves.move[index];

      children[count].index = index;
      children[count].step = (DecantStep){ move, decant_puzzle_amount (puzzle, move, state) };
      count += children[count].step.amount > 0;
    }
  for (DecantChild *child = children; child < children + count; child++)
    {
      child->key = key;
      decant_keys_step (keys, child->step, &child->key);
      child->hash = decant_table_hash (child->key.word, keys->packing.n_words);
      child->suspect = keys->count;
      if (is_large)
        __builtin_prefetch (decant_table_home (visited, child->hash));
    }
  for (DecantChild *child = children; is_large && child < children + count; child++)
    {
      child->suspect = decant_table_first_suspect (visited, keys, child->hash);
      __builtin_prefetch (decant_keys_address (keys, child->suspect));
    }
  return count;
}

void
decant_run_watch_for_loop (DecantRun *run, DecantNode node)
{
  DecantTree *tree = run->tree;
  DecantNode first = DECANT_NO_NODE;
  DecantPacked key;

  if (tree->options.seen != DECANT_SEEN_NONE || tree->depth_limit != G_MAXUINT32
      || tree->result.loop.again != 0 || node == 0
      || !decant_ancestry_move (&run->ancestry, tree, decant_tree_link (tree, node)->parent, run->budget))
    return;
  decant_keys_copy (&tree->keys, node, 1, key.word);
  first = decant_ancestry_find (&run->ancestry, tree, &key);
  if (first != DECANT_NO_NODE)
    tree->result.loop = (DecantLoop){ first, node };
}

static gboolean
overflows (const DecantTree *tree, const DecantChild *child)
{
  DecantState state;

  decant_keys_unpack (&tree->keys, child->key.word, &state);
  return decant_state_overflows (&state);
}

/* A breadth-first tree's shape cannot be read until it is finished, so one with repeats has links too. */
static inline gboolean
add_node (DecantRun *run, DecantNode parent, const DecantChild *child, DecantNode *node)
{
  DecantTree *tree = run->tree;
  gsize count = tree->keys.count + (gsize) 1;
  gboolean has_shape = tree->frontier->is_first_in_first_out;
  gboolean has_links = !has_shape || tree->options.seen == DECANT_SEEN_PATH;

  if (count > run->max_states)
    return decant_run_cut (run, DECANT_CUT_STATES);
  if (run->may_overflow && overflows (tree, child))
    return decant_run_cut (run, DECANT_CUT_LEVEL);
  if (!decant_keys_reserve (&tree->keys, count, run->budget)
      || (has_links && !decant_buffer_reserve (&tree->links, count * sizeof (DecantLink), run->budget))
      || (has_shape && decant_shape_reserve (&tree->shape, count, run->budget) == 0))
    return decant_run_cut (run, DECANT_CUT_MEMORY);

  *node = decant_keys_append (&tree->keys, child->key.word);
  if (has_links)
    *decant_tree_link (tree, *node) =
        (DecantLink){ .parent = parent, .depth = decant_tree_link (tree, parent)->depth + 1 };
  if (has_shape)
    decant_shape_link ((DecantLinker[]){ decant_shape_linker (&tree->shape, *node, parent) }, *node, parent);
  return TRUE;
}

static gboolean
reach_forgetfully (DecantRun *run, DecantNode parent, const DecantChild *child, DecantNode *node)
{
  *node = DECANT_NO_NODE;
  if (run->tree->options.seen == DECANT_SEEN_PATH)
    {
      if (!decant_ancestry_move (&run->ancestry, run->tree, parent, run->budget))
        return decant_run_cut (run, DECANT_CUT_MEMORY);
      *node = decant_ancestry_find (&run->ancestry, run->tree, &child->key);
    }
  return *node != DECANT_NO_NODE || add_node (run, parent, child, node);
}

gboolean
decant_run_reach (DecantRun *run, DecantTable *visited, DecantNode parent, const DecantChild *child,
                  DecantNode *node)
{
  DecantTree *tree = run->tree;
  guint32 *vacancy = NULL;

  if (tree->options.seen != DECANT_SEEN_ALL)
    return reach_forgetfully (run, parent, child, node);
  if (!decant_table_reserve (visited, &tree->keys, tree->keys.count + (gsize) 1, run->budget, run->job))
    return decant_run_cut (run, DECANT_CUT_MEMORY);

  *node = decant_table_probe (visited, &tree->keys, child->hash, child->key.word, &vacancy);
  if (vacancy == NULL)
    return TRUE;
  if (!add_node (run, parent, child, node))
    return FALSE;
  decant_table_fill (visited, vacancy, child->hash, *node);
  return TRUE;
}
