#include "decant-move-order.h"

gboolean
decant_move_fits (DecantMove move, guint n_jugs)
{
  return (move.from < n_jugs || move.from == DECANT_OUTSIDE)
         && (move.to < n_jugs || move.to == DECANT_OUTSIDE);
}

void
decant_move_order_init (DecantMoveOrder *order, const DecantPuzzle *puzzle)
{
  const DecantMoves *moves = &puzzle->moves;
  DecantMoves possible = decant_puzzle_possible_moves (puzzle);
  gboolean only_kinds = FALSE;
  g_autofree char *text = decant_moves_to_text (moves, &possible, &only_kinds);
  gboolean has_kind[DECANT_N_MOVE_KINDS];
  DecantMoves all = *moves;

  if (only_kinds)
    decant_moves_parse (text, DECANT_MAX_JUGS, &all, NULL);
  for (guint kind = 0; kind < DECANT_N_MOVE_KINDS; kind++)
    {
      has_kind[kind] = decant_moves_count_kind (moves, kind) > 0
                       || (kind == DECANT_MOVE_POUR && decant_moves_count_kind (&possible, kind) == 0);
      decant_moves_add_kind (&all, kind, DECANT_MAX_JUGS);
    }
  for (guint i = 0; i < DECANT_MAX_MOVES; i++)
    {
      order->move[i] = all.move[i];
      order->is_on[i] = decant_moves_place (&possible, all.move[i]) != 0
                            ? decant_moves_place (moves, all.move[i]) != 0
                            : has_kind[decant_move_kind (all.move[i])];
    }
}

DecantMoves
decant_move_order_moves (const DecantMoveOrder *order, guint n_jugs)
{
  DecantMoves moves = { 0 };

  for (guint i = 0; i < DECANT_MAX_MOVES; i++)
    if (order->is_on[i] && decant_move_fits (order->move[i], n_jugs))
      decant_moves_add (&moves, order->move[i]);
  return moves;
}

void
decant_move_order_set_kind (DecantMoveOrder *order, DecantMoveKind kind, gboolean is_on)
{
  for (guint i = 0; i < DECANT_MAX_MOVES; i++)
    if (decant_move_kind (order->move[i]) == kind)
      order->is_on[i] = is_on;
}

guint
decant_move_order_shift (DecantMoveOrder *order, guint index, gboolean later, guint n_jugs)
{
  DecantMoveOrder old = *order;
  guint other = index;

  do
    other += later ? 1 : -1;
  while (other < DECANT_MAX_MOVES && !decant_move_fits (order->move[other], n_jugs));
  if (other >= DECANT_MAX_MOVES)
    return index;

  order->move[index] = old.move[other];
  order->is_on[index] = old.is_on[other];
  order->move[other] = old.move[index];
  order->is_on[other] = old.is_on[index];
  return other;
}
