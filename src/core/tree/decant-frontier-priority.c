/* A queue by priority. */
#include "decant-frontier.h"
#include "decant-replay.h"

static guint32
found_best_first (const DecantTree *tree, DecantMoment moment)
{

  guint32 turn = decant_tree_turn (tree, moment.node);

  return decant_retrace_skip (tree, moment, decant_shape_first_child (&tree->shape, turn),
                              decant_shape_first_child (&tree->shape, turn + 1));
}

/* Keeps the @room most urgent nodes by insertion; most nodes fail the first comparison. */
static guint32
list (const DecantTree *tree, DecantMoment moment, DecantNode *nodes, guint room)
{
  g_autofree guint64 *priorities = g_new (guint64, room + 1);
  guint32 found = decant_replay_found (tree, moment);
  guint count = 0;

  for (DecantNode node = 0; node < found && room > 0; node++)
    if (!decant_replay_was_taken (tree, moment, node))
      {
        guint64 priority = decant_replay_priority (tree, moment, node);
        guint at = MIN (count, room - 1);

        if (count == room && priority >= priorities[at])
          continue;
        for (; at > 0 && priorities[at - 1] > priority; at--)
          {
            priorities[at] = priorities[at - 1];
            nodes[at] = nodes[at - 1];
          }
        priorities[at] = priority;
        nodes[at] = node;
        count = MIN (count + 1, room);
      }
  return found - (moment.step == DECANT_STEP_BEGIN ? 0 : decant_tree_turn (tree, moment.node) + 1);
}

const DecantFrontier decant_frontier_priority = { .has_priorities = TRUE,
                                                  decant_retrace_step_in_turn,
                                                  found_best_first,
                                                  decant_retrace_taken_in_turn,
                                                  decant_retrace_tried_in_turn,
                                                  list };
