/* The OPEN and CLOSED lists of a search, with a row for each node taken. No node is in both.
 *
 * A row has the lists after its node's expansion. A recursive search expands a node bit by bit, so its row
 * has the path, deepest first, and the round's finished nodes as the node is entered, and the children that
 * the round enters from it. */
#pragma once

#include "decant-heap.h"
#include "decant-replay.h"

#define DECANT_MAX_LISTED 100

/* Holds the first @n_listed of @count nodes. */
typedef struct
{
  guint32 count;
  guint n_listed;
  DecantNode nodes[DECANT_MAX_LISTED];
} DecantNodeList;

typedef struct
{
  guint64 number;      /* from 1 */
  DecantMoment moment; /* that the lists belong to; its node is the one taken */
  DecantNodeList children;
  DecantNodeList open;
  DecantNodeList closed;
} DecantLedgerRow;

typedef struct
{
  const DecantTree *tree;
  DecantLedgerRow row;

  DecantMoment until;
  guint room;
  guint64 max_rows;
  DecantHeap queue; /* by priority, as finding it afresh for each row would take quadratic time */
  DecantBuffer way; /* in rounds: the moments that lead to @until, by depth */
} DecantLedger;

/* Follows @tree up to @until, for at most @max_rows rows, which bounds the time and memory. Lists are cut at
 * @room nodes. Returns FALSE without the memory; it must be cleared either way. */
gboolean decant_ledger_init (DecantLedger *ledger, DecantTree *tree, DecantMoment until, guint64 max_rows,
                             guint room, DecantJob *job);
void decant_ledger_clear (DecantLedger *ledger);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantLedger, decant_ledger_clear)

/* Goes back before the first row, where OPEN holds the start. */
void decant_ledger_rewind (DecantLedger *ledger);

/* Returns FALSE after the last row. If that is because @until is reached, the lists are that moment's. */
gboolean decant_ledger_next (DecantLedger *ledger);
