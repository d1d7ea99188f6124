/* First in, first out. */
#include "decant-frontier.h"
#include "decant-replay.h"

static guint32
list (const DecantTree *tree, DecantMoment moment, DecantNode *nodes, guint room)
{
  guint32 found = decant_replay_found (tree, moment);
  guint32 taken = moment.step == DECANT_STEP_BEGIN ? 0 : moment.node + 1;

  for (guint i = 0; i < room && taken + i < found; i++)
    nodes[i] = taken + i;
  return found - taken;
}

const DecantFrontier decant_frontier_queue = { .is_first_in_first_out = TRUE,
                                               .step = decant_retrace_step_in_turn,
                                               decant_retrace_found_by_depth,
                                               decant_retrace_taken_in_turn,
                                               decant_retrace_tried_in_turn,
                                               list };
