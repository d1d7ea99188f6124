#include "decant-ledger.h"

#include "decant-frontier.h"

static void
append (const DecantLedger *ledger, DecantNodeList *list, DecantNode node)
{
  if (list->n_listed < ledger->room)
    list->nodes[list->n_listed++] = node;
  list->count++;
}

static void
empty (DecantNodeList *list)
{
  list->count = list->n_listed = 0;
}

static void
enqueue (DecantLedger *ledger, DecantNode node)
{
  decant_heap_push (
      &ledger->queue,
      (DecantHeapEntry){ decant_replay_priority (ledger->tree, ledger->row.moment, node), node });
}

/* Entries go stale when their node is taken or improved, and are dropped as they come up. */
static void
list_by_priority (DecantLedger *ledger)
{
  DecantLedgerRow *row = &ledger->row;

  for (guint count = 0; count < row->open.n_listed;)
    {
      DecantHeapEntry entry = decant_heap_pop (&ledger->queue);

      if (!decant_replay_was_taken (ledger->tree, row->moment, entry.node)
          && entry.priority == decant_replay_priority (ledger->tree, row->moment, entry.node))
        row->open.nodes[count++] = entry.node;
    }
  for (guint i = row->open.n_listed; i > 0; i--)
    enqueue (ledger, row->open.nodes[i - 1]);
}

static void
list_open (DecantLedger *ledger)
{
  DecantNodeList *open = &ledger->row.open;
  gboolean has_priorities = decant_tree_has_priorities (ledger->tree);

  open->count = decant_replay_frontier (ledger->tree, ledger->row.moment, open->nodes,
                                        has_priorities ? 0 : ledger->room);
  open->n_listed = MIN (open->count, ledger->room);
  if (has_priorities)
    list_by_priority (ledger);
}

/* Of the nodes before @first_child, those that the row's node gave a better way. */
static void
enqueue_improved (DecantLedger *ledger, DecantNode first_child)
{
  const DecantTree *tree = ledger->tree;
  DecantMoment moment = ledger->row.moment;
  DecantState before = decant_tree_state (tree, moment.node);

  for (gint32 i = 0; i < moment.step; i++)
    {
      DecantState state = before;
      DecantNode node = DECANT_NO_NODE;

      if (decant_puzzle_apply (&tree->puzzle, tree->puzzle.moves.move[i], &state) > 0)
        node = decant_tree_find (tree, &state);
      if (node < first_child && decant_replay_parent (tree, moment, node) == moment.node)
        enqueue (ledger, node);
    }
}

static gboolean
take_in_turn (DecantLedger *ledger)
{
  const DecantTree *tree = ledger->tree;
  DecantLedgerRow *row = &ledger->row;
  DecantNode first_child = row->open.count + row->closed.count;
  DecantNode node = DECANT_NO_NODE;

  if (decant_moment_equal (row->moment, ledger->until))
    return FALSE;
  node = decant_tree_node_at_turn (tree, row->closed.count);
  row->moment = node == ledger->until.node ? ledger->until : decant_retrace_last_try (tree, node);
  append (ledger, &row->closed, node);
  for (DecantNode child = first_child, end = decant_replay_found (tree, row->moment); child < end; child++)
    {
      append (ledger, &row->children, child);
      if (decant_tree_has_priorities (tree))
        enqueue (ledger, child);
    }
  if (decant_replay_count_improvements (tree) > 0)
    enqueue_improved (ledger, first_child);
  return TRUE;
}

/* A round may not have come back yet to the children that an earlier one found. */
static gboolean
is_reached (const DecantLedger *ledger, DecantNode child)
{
  const DecantTree *tree = ledger->tree;
  const DecantMoment *way = ledger->way.data;
  DecantMoment moment = ledger->row.moment;
  guint32 depth = decant_tree_depth (tree, moment.node);

  if (!decant_tree_has_rounds (tree))
    return child < decant_replay_found (tree, ledger->until);
  return moment.depth_limit < ledger->until.depth_limit
         || depth > decant_tree_depth (tree, ledger->until.node) || way[depth].node != moment.node
         || decant_retrace_place (tree, moment.node, child) <= way[depth].step;
}

static gboolean
enter_next (DecantLedger *ledger)
{
  DecantLedgerRow *row = &ledger->row;
  DecantNode children[DECANT_MAX_MOVES];
  guint count = 0;

  do
    {
      if (decant_moment_equal (row->moment, ledger->until))
        return FALSE;
      decant_replay_step (ledger->tree, &row->moment, TRUE);
      if (row->moment.step == DECANT_STEP_LEAVE)
        append (ledger, &row->closed, row->moment.node);
    }
  while (row->moment.step != DECANT_STEP_TAKE);

  if (row->moment.node == 0)
    empty (&row->closed);
  if (!decant_moment_is_at_limit (ledger->tree, row->moment))
    count = decant_tree_children (ledger->tree, row->moment.node, children);
  for (guint i = 0; i < count && is_reached (ledger, children[i]); i++)
    append (ledger, &row->children, children[i]);
  return TRUE;
}

static gboolean
note_way (DecantLedger *ledger)
{
  const DecantTree *tree = ledger->tree;
  guint32 depth = decant_tree_depth (tree, ledger->until.node);
  DecantMoment *way = NULL;

  if (!decant_buffer_reserve (&ledger->way, (depth + 1) * sizeof *way, decant_tree_budget (tree)))
    return FALSE;
  way = ledger->way.data;
  for (way[depth] = ledger->until; depth > 0; depth--)
    way[depth - 1] = decant_retrace_parent (tree, way[depth]);
  return TRUE;
}

static gboolean
reserve_queue (DecantLedger *ledger, DecantTree *tree, DecantJob *job)
{
  guint32 n_rows = MIN (ledger->max_rows, decant_tree_count (tree));
  guint32 found = decant_replay_found (tree, decant_replay_seek (tree, n_rows + 1));
  gsize n_improved = MIN (decant_replay_count_improvements (tree), (gsize) n_rows * tree->puzzle.moves.count);

  return (n_improved == 0 || decant_tree_index (tree, found, job))
         && decant_heap_reserve (&ledger->queue, found + n_improved, decant_tree_budget (tree));
}

gboolean
decant_ledger_init (DecantLedger *ledger, DecantTree *tree, DecantMoment until, guint64 max_rows, guint room,
                    DecantJob *job)
{
  *ledger =
      (DecantLedger){ tree, .until = until, .room = MIN (room, DECANT_MAX_LISTED), .max_rows = max_rows };
  if ((decant_tree_has_priorities (tree) && !reserve_queue (ledger, tree, job))
      || (decant_tree_has_rounds (tree) && !note_way (ledger)))
    return FALSE;
  decant_ledger_rewind (ledger);
  return TRUE;
}

void
decant_ledger_clear (DecantLedger *ledger)
{
  decant_buffer_clear (&ledger->queue.entries);
  decant_buffer_clear (&ledger->way);
}

void
decant_ledger_rewind (DecantLedger *ledger)
{
  ledger->row = (DecantLedgerRow){ .moment = DECANT_FIRST_MOMENT };
  ledger->queue.count = 0;
  if (decant_tree_has_priorities (ledger->tree))
    enqueue (ledger, 0);
  list_open (ledger);
}

gboolean
decant_ledger_next (DecantLedger *ledger)
{
  gboolean has_row = FALSE;

  if (ledger->row.number == ledger->max_rows)
    return FALSE;
  empty (&ledger->row.children);
  has_row = (decant_tree_has_stack (ledger->tree) ? enter_next : take_in_turn) (ledger);
  ledger->row.number += has_row;
  list_open (ledger);
  return has_row;
}
