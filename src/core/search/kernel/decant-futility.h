/* Moves that cannot give an unseen state. docs/how-it-works.md has the proofs.
 *
 * Most moves from a node give what a move gives from a detour: another state one move from the node's
 * parent. Unless that is a later sibling, it was expanded before the node, and so the move is futile. */
#pragma once

#include "decant-moves.h"

/* How a node was made: the index of a move, above how the move ended. */
#define DECANT_MAKING_EMPTIED 1U
#define DECANT_MAKING_FILLED 2U
#define DECANT_MAKING_SHIFT 2

/* The start's making, which rules nothing out. */
#define DECANT_MAKING_UNKNOWN 0

/* Two sets of 32 moves, in the low and the high half: those whose source is open, and those whose
 * destination is. A move is worth trying when both its ends are open. */
typedef guint64 DecantOpenEnds;

typedef struct
{
  DecantOpenEnds own;      /* open at a node of this making */
  DecantOpenEnds siblings; /* opened by it for its earlier siblings */
} DecantFutility;

/* Fills in @table, which has zeros for each making, about the 32 moves from @first on. Unless
 * @has_detours, which a forbidden state could block, no move is futile. */
void decant_futility_init (DecantFutility *table, const DecantMoves *moves, guint first,
                           gboolean has_detours);

static inline guint32
decant_both_ends_open (DecantOpenEnds ends)
{
  return ends & (ends >> 32);
}
