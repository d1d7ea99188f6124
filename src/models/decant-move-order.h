/* The editor's list of moves: all that sixteen jugs could have, each on or off, so that the order
 * survives a change in the number of jugs. */
#pragma once

#include "decant-puzzle.h"

typedef struct
{
  DecantMove move[DECANT_MAX_MOVES];
  gboolean is_on[DECANT_MAX_MOVES];
} DecantMoveOrder;

void decant_move_order_init (DecantMoveOrder *order, const DecantPuzzle *puzzle);

/* The moves that are on, among @n_jugs. */
DecantMoves decant_move_order_moves (const DecantMoveOrder *order, guint n_jugs);

gboolean decant_move_fits (DecantMove move, guint n_jugs);
void decant_move_order_set_kind (DecantMoveOrder *order, DecantMoveKind kind, gboolean is_on);

/* Swaps the move at @index with the next or previous one that fits, and returns its new index. */
guint decant_move_order_shift (DecantMoveOrder *order, guint index, gboolean later, guint n_jugs);
