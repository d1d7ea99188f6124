#include "decant-trace.h"

/* At the ledger's rows, and at the end. */
static gboolean
pauses (const DecantTree *tree, DecantMoment moment)
{
  DecantMoment next = moment;

  if (!decant_replay_step (tree, &next, TRUE))
    return TRUE;
  return (decant_tree_has_stack (tree) ? moment : next).step == DECANT_STEP_TAKE;
}

gboolean
decant_trace_init (DecantTrace *trace, DecantTree *tree, DecantJob *job)
{
  *trace = (DecantTrace){ tree, DECANT_FIRST_MOMENT, pauses (tree, DECANT_FIRST_MOMENT) };
  return decant_tree_index (tree, decant_tree_count (tree), job)
         && decant_ledger_init (&trace->ledger, tree, decant_replay_end (tree), G_MAXUINT64,
                                DECANT_MAX_LISTED, job);
}

void
decant_trace_clear (DecantTrace *trace)
{
  decant_ledger_clear (&trace->ledger);
}

gboolean
decant_trace_step (DecantTrace *trace)
{
  if (!decant_replay_step (trace->tree, &trace->moment, TRUE))
    return FALSE;
  trace->has_lists = pauses (trace->tree, trace->moment);
  if (trace->has_lists)
    decant_ledger_next (&trace->ledger);
  return TRUE;
}
