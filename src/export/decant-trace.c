#include "decant-trace.h"

static gboolean
pauses (const DecantTree *tree, DecantMoment moment)
{
  DecantMoment next = moment;

  if (!decant_replay_step (tree, &next, TRUE))
    return TRUE;
  return (decant_tree_has_stack (tree) ? moment : next).step == DECANT_STEP_TAKE;
}

static void
enqueue (DecantTrace *trace, DecantNode node)
{
  decant_heap_push (&trace->queue,
                    (DecantHeapEntry){ decant_replay_priority (trace->tree, trace->moment, node), node });
}

/* Entries go stale when their node is taken or improved, and are dropped as they come up. */
static void
list_by_priority (DecantTrace *trace)
{
  guint count = 0;

  while (count < MIN (trace->open.count, DECANT_TRACE_LISTED))
    {
      DecantHeapEntry entry = decant_heap_pop (&trace->queue);

      if (!decant_replay_was_taken (trace->tree, trace->moment, entry.node)
          && entry.priority == decant_replay_priority (trace->tree, trace->moment, entry.node))
        trace->open.nodes[count++] = entry.node;
    }
  while (count > 0)
    enqueue (trace, trace->open.nodes[--count]);
}

static void
make_lists (DecantTrace *trace)
{
  const DecantTree *tree = trace->tree;
  gboolean has_stack = decant_tree_has_stack (tree);
  gboolean has_priorities = decant_tree_has_priorities (tree);

  trace->has_lists = pauses (tree, trace->moment);
  if (!trace->has_lists)
    return;
  trace->open.count = decant_replay_frontier (tree, trace->moment, trace->open.nodes,
                                              has_priorities ? 0 : DECANT_TRACE_LISTED);
  if (has_priorities)
    list_by_priority (trace);
  trace->closed.count = decant_replay_found (tree, trace->moment) - (has_stack ? 0 : trace->open.count);
  for (guint32 i = 0; i < MIN (trace->closed.count, DECANT_TRACE_LISTED); i++)
    trace->closed.nodes[i] = has_stack ? i : decant_replay_seek (tree, i + 1).node;
}

gboolean
decant_trace_init (DecantTrace *trace, DecantTree *tree, DecantJob *job)
{
  *trace = (DecantTrace){ tree, DECANT_FIRST_MOMENT };
  if (!decant_tree_index (tree, decant_tree_count (tree), job))
    return FALSE;
  if (decant_tree_has_priorities (tree))
    {
      if (!decant_heap_reserve (&trace->queue,
                                decant_tree_count (tree) + (gsize) decant_replay_count_improvements (tree),
                                decant_tree_budget (tree)))
        return FALSE;
      enqueue (trace, 0);
    }
  make_lists (trace);
  return TRUE;
}

void
decant_trace_clear (DecantTrace *trace)
{
  decant_buffer_clear (&trace->queue.entries);
}

gboolean
decant_trace_step (DecantTrace *trace)
{
  if (!decant_replay_step (trace->tree, &trace->moment, TRUE))
    return FALSE;
  if (decant_tree_has_priorities (trace->tree))
    {
      DecantEvent event = decant_replay_event (trace->tree, trace->moment);

      if (event.kind == DECANT_EVENT_NEW || event.kind == DECANT_EVENT_BETTER)
        enqueue (trace, event.reached);
    }
  make_lists (trace);
  return TRUE;
}
