/* The open and closed lists that courses ask for. */
#include "decant-formats.h"

gboolean
decant_trace_pauses (const DecantTree *tree, DecantMoment moment)
{
  DecantMoment next = moment;

  if (!decant_replay_step (tree, &next, TRUE))
    return TRUE;
  if (decant_replay_is_depth_first (tree))
    return moment.step == DECANT_STEP_TAKE;
  return next.step == DECANT_STEP_TAKE;
}

guint32
decant_trace_closed (const DecantTree *tree, DecantMoment moment, DecantNode *nodes)
{
  gboolean has_stack = decant_replay_is_depth_first (tree);
  guint32 count =
      decant_replay_found (tree, moment) - (has_stack ? 0 : decant_replay_frontier (tree, moment, NULL, 0));

  for (guint32 i = 0; i < MIN (count, DECANT_TRACE_LISTED); i++)
    nodes[i] = has_stack ? i : decant_replay_seek (tree, i + 1).node;
  return count;
}
