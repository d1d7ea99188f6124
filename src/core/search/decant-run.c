#include "decant-run.h"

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
      run->job->bytes = run->budget.used;
    }
  if (decant_job_is_cancelled (run->job))
    return decant_run_cut (run, DECANT_CUT_STOPPED);
  return deadline == 0 || g_get_monotonic_time () < deadline || decant_run_cut (run, DECANT_CUT_TIME);
}

gboolean
decant_run_reach (DecantRun *run, DecantTable *visited, DecantNode parent, const DecantState *state,
                  DecantNode *node)
{
  DecantTree *tree = run->tree;
  gsize count = tree->keys.count + (gsize) 1;
  guint32 *vacancy = NULL;
  DecantPacked key;
  guint32 hash = 0;

  if (!decant_table_reserve (visited, &tree->keys, count, &run->budget, run->job))
    return decant_run_cut (run, DECANT_CUT_MEMORY);

  decant_keys_pack (&tree->keys, state, &key);
  hash = decant_table_hash (key.word, tree->keys.packing.n_words);
  *node = decant_table_probe (visited, &tree->keys, hash, key.word, &vacancy);
  if (vacancy == NULL)
    return TRUE;

  if (count > run->max_states)
    return decant_run_cut (run, DECANT_CUT_STATES);
  if (!decant_keys_reserve (&tree->keys, count, &run->budget)
      || !decant_buffer_reserve (&tree->links, count * sizeof (DecantLink), &run->budget))
    return decant_run_cut (run, DECANT_CUT_MEMORY);

  *node = decant_keys_append (&tree->keys, key.word);
  decant_table_fill (visited, vacancy, hash, *node);
  *decant_tree_link (tree, *node) =
      (DecantLink){ .parent = parent, .depth = decant_tree_link (tree, parent)->depth + 1 };
  return TRUE;
}
