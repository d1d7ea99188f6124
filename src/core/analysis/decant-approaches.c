#include "decant-approaches.h"

static void
clear_rows (DecantArcRows *rows)
{
  decant_buffer_clear (&rows->starts);
  decant_buffer_clear (&rows->ends);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantArcRows, clear_rows)

void
decant_approaches_clear (DecantApproaches *approaches)
{
  clear_rows (&approaches->arcs);
  decant_buffer_clear (&approaches->distances);
}

/* A move to a state that the tree lacks has no arc, and makes its node @is_open. */
static gboolean
list_arcs (DecantApproaches *approaches, const DecantTree *explored, const DecantPuzzle *puzzle,
           guint8 *is_open, DecantJob *job)
{
  DecantArcRows *rows = &approaches->arcs;
  guint32 *distances = approaches->distances.data;
  gsize *starts = rows->starts.data;

  for (DecantNode node = 0; node < decant_tree_count (explored); node++)
    {
      DecantState state = decant_tree_state (explored, node);
      gboolean is_goal = decant_goal_is_met (&puzzle->goal, &state);
      guint n_moves = is_goal || (puzzle->receivers != 0 && decant_puzzle_is_overshot (puzzle, &state))
                          ? 0
                          : puzzle->moves.count;

      distances[node] = is_goal ? 0 : DECANT_OUT_OF_REACH;
      starts[node + 1] = starts[node];
      if (!decant_job_continues (job, node, decant_tree_count (explored))
          || !decant_buffer_reserve (&rows->ends, (starts[node] + n_moves) * sizeof node,
                                     decant_tree_budget (explored)))
        return FALSE;
      for (guint i = 0; i < n_moves; i++)
        {
          DecantState next = state;
          DecantNode end = DECANT_NO_NODE;

          if (decant_puzzle_apply (puzzle, puzzle->moves.move[i], &next) == 0)
            continue;
          end = decant_tree_find (explored, &next);
          is_open[node] |= end == DECANT_NO_NODE;
          if (end != DECANT_NO_NODE)
            ((DecantNode *) rows->ends.data)[starts[node + 1]++] = end;
        }
    }
  return TRUE;
}

static gboolean
reverse (const DecantArcRows *rows, guint32 count, DecantArcRows *reversed, DecantBudget *budget)
{
  gsize *starts = NULL;

  if (!decant_buffer_reserve (&reversed->starts, (count + (gsize) 2) * sizeof *starts, budget)
      || !decant_buffer_reserve (&reversed->ends, ((gsize *) rows->starts.data)[count] * sizeof (DecantNode),
                                 budget))
    return FALSE;
  starts = reversed->starts.data;
  for (DecantNode node = 0; node < count; node++)
    DECANT_FOR_EACH_ARC (end, rows, node)
      starts[*end + 2]++;
  for (DecantNode node = 0; node < count; node++)
    starts[node + 2] += starts[node + 1];
  for (DecantNode node = 0; node < count; node++)
    DECANT_FOR_EACH_ARC (end, rows, node)
      ((DecantNode *) reversed->ends.data)[starts[*end + 1]++] = node;
  return TRUE;
}

/* Breadth-first, from the nodes whose distance is 0. */
static void
spread (const DecantArcRows *rows, guint32 count, guint32 *distances, DecantNode *queue)
{
  guint32 length = 0;

  for (DecantNode node = 0; node < count; node++)
    if (distances[node] == 0)
      queue[length++] = node;
  for (guint32 head = 0; head < length; head++)
    DECANT_FOR_EACH_ARC (end, rows, queue[head])
      if (distances[*end] == DECANT_OUT_OF_REACH)
        {
          distances[*end] = distances[queue[head]] + 1;
          queue[length++] = *end;
        }
}

gboolean
decant_approaches_init (DecantApproaches *approaches, DecantTree *explored, const DecantPuzzle *puzzle,
                        DecantJob *job)
{
  DecantBudget *budget = decant_tree_budget (explored);
  gsize count = decant_tree_count (explored);
  g_auto (DecantArcRows) reversed = { 0 };
  g_auto (DecantBuffer) is_open = { 0 };
  g_auto (DecantBuffer) queue = { 0 };
  g_auto (DecantBuffer) from_start = { 0 };
  guint32 *depths = NULL;

  if (!decant_tree_index (explored, count, job) || !decant_buffer_reserve (&is_open, count, budget)
      || !decant_buffer_reserve (&queue, count * sizeof (DecantNode), budget)
      || !decant_buffer_reserve (&from_start, count * sizeof *depths, budget)
      || !decant_buffer_reserve (&approaches->distances, count * sizeof *depths, budget)
      || !decant_buffer_reserve (&approaches->arcs.starts, (count + 1) * sizeof (gsize), budget)
      || !list_arcs (approaches, explored, puzzle, is_open.data, job)
      || !reverse (&approaches->arcs, count, &reversed, budget))
    return FALSE;
  spread (&reversed, count, approaches->distances.data, queue.data);

  depths = memset (from_start.data, 0xFF, count * sizeof *depths);
  depths[0] = 0;
  spread (&approaches->arcs, count, depths, queue.data);
  approaches->horizon = G_MAXUINT32;
  for (DecantNode node = 0; node < count; node++)
    if (((guint8 *) is_open.data)[node])
      approaches->horizon = MIN (approaches->horizon, depths[node]);
  return TRUE;
}
