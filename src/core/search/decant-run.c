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
      run->job->bytes = decant_budget_used (run->budget);
    }
  if (decant_job_is_cancelled (run->job))
    return decant_run_cut (run, DECANT_CUT_STOPPED);
  return deadline == 0 || g_get_monotonic_time () < deadline || decant_run_cut (run, DECANT_CUT_TIME);
}

void
decant_run_watch_for_loop (DecantRun *run, DecantNode node)
{
  DecantTree *tree = run->tree;
  DecantNode first = DECANT_NO_NODE;
  DecantPacked key;

  if (tree->options.seen != DECANT_SEEN_NONE || tree->depth_limit != G_MAXUINT32
      || tree->result.loop.again != 0 || node == 0
      || !decant_ancestry_move (&run->ancestry, tree, decant_tree_linked_parent (tree, node), run->budget))
    return;
  decant_keys_copy (&tree->keys, node, 1, key.word);
  first = decant_ancestry_find (&run->ancestry, tree, &key);
  if (first != DECANT_NO_NODE)
    tree->result.loop = (DecantLoop){ first, node };
}
