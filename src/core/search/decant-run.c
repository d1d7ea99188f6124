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

gboolean
decant_run_reach (DecantRun *run, DecantTable *visited, DecantNode parent, const DecantChild *child,
                  DecantNode *node)
{
  DecantTree *tree = run->tree;
  gsize count = tree->keys.count + (gsize) 1;
  gboolean has_links = !tree->options.algorithm->frontier->is_first_in_first_out;
  guint32 *vacancy = NULL;

  if (!decant_table_reserve (visited, &tree->keys, count, run->budget, run->job))
    return decant_run_cut (run, DECANT_CUT_MEMORY);

  *node = decant_table_probe (visited, &tree->keys, child->hash, child->key.word, &vacancy);
  if (vacancy == NULL)
    return TRUE;

  if (count > run->max_states)
    return decant_run_cut (run, DECANT_CUT_STATES);
  if (!decant_keys_reserve (&tree->keys, count, run->budget)
      || !(has_links ? decant_buffer_reserve (&tree->links, count * sizeof (DecantLink), run->budget)
                     : decant_shape_reserve (&tree->shape, count, run->budget) > 0))
    return decant_run_cut (run, DECANT_CUT_MEMORY);

  *node = decant_keys_append (&tree->keys, child->key.word);
  decant_table_fill (visited, vacancy, child->hash, *node);
  if (has_links)
    *decant_tree_link (tree, *node) =
        (DecantLink){ .parent = parent, .depth = decant_tree_link (tree, parent)->depth + 1 };
  else
    decant_shape_link ((DecantLinker[]){ decant_shape_linker (&tree->shape, *node, parent) }, *node, parent);
  return TRUE;
}
