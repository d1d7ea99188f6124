#include "decant-puzzle.h"

static gboolean
has_all_brims (const DecantPuzzle *puzzle)
{
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (!decant_puzzle_has_brim (puzzle, jug))
      return FALSE;
  return TRUE;
}

gboolean
decant_puzzle_obeys (const DecantPuzzle *puzzle, DecantRule rules)
{
  return !(rules & DECANT_RULE_BRIMS && !has_all_brims (puzzle))
         && !(rules & DECANT_RULE_ANY_STATE && puzzle->n_forbidden > 0)
         && !(rules & DECANT_RULE_NO_TAP && decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) > 0)
         && !(rules & DECANT_RULE_NO_DRAIN
              && decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_EMPTY) > 0);
}

guint64
decant_puzzle_total_room (const DecantPuzzle *puzzle)
{
  guint64 total = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    total += decant_puzzle_room (puzzle, jug);
  return total;
}

gboolean
decant_puzzle_is_endless (const DecantPuzzle *puzzle)
{
  return !has_all_brims (puzzle) && !decant_puzzle_obeys (puzzle, DECANT_RULE_NO_TAP);
}

gboolean
decant_puzzle_permits (const DecantPuzzle *puzzle, DecantMove move)
{
  return move.from == DECANT_OUTSIDE
             ? decant_puzzle_has_brim (puzzle, move.to) && !decant_puzzle_only_receives (puzzle, move.to)
             : !decant_puzzle_only_receives (puzzle, move.from);
}

DecantMoves
decant_puzzle_keep_permitted (const DecantPuzzle *puzzle, const DecantMoves *moves)
{
  DecantMoves kept = { 0 };

  for (guint i = 0; i < moves->count; i++)
    if (decant_puzzle_permits (puzzle, moves->move[i]))
      decant_moves_add (&kept, moves->move[i]);
  return kept;
}

DecantMoves
decant_puzzle_possible_moves (const DecantPuzzle *puzzle)
{
  DecantMoves all = { 0 };

  for (guint kind = 0; kind < DECANT_N_MOVE_KINDS; kind++)
    decant_moves_add_kind (&all, kind, puzzle->n_jugs);
  return decant_puzzle_keep_permitted (puzzle, &all);
}

gboolean
decant_puzzle_forbids (const DecantPuzzle *puzzle, const DecantState *state)
{
  for (const DecantState *banned = puzzle->forbidden; banned < puzzle->forbidden + puzzle->n_forbidden;
       banned++)
    {
      guint jug = 0;

      while (jug < puzzle->n_jugs
             && (banned->level[jug] == state->level[jug] || banned->level[jug] == DECANT_WILDCARD))
        jug++;
      if (jug == puzzle->n_jugs)
        return TRUE;
    }
  return FALSE;
}

gboolean
decant_state_overflows (const DecantState *state)
{
  guint32 highest = 0;

  for (guint jug = 0; jug < DECANT_MAX_JUGS; jug++)
    highest = MAX (highest, state->level[jug]);
  return highest > DECANT_MAX_CAPACITY;
}

guint32
decant_puzzle_divisor (const DecantPuzzle *puzzle)
{
  guint32 divisor = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    divisor = decant_gcd (decant_gcd (divisor, puzzle->start.level[jug]),
                          decant_puzzle_has_brim (puzzle, jug) ? puzzle->capacities.level[jug] : 0);
  return MAX (divisor, 1);
}

gboolean
decant_puzzle_keeps_total (const DecantPuzzle *puzzle)
{
  return decant_puzzle_obeys (puzzle, DECANT_RULE_NO_TAP | DECANT_RULE_NO_DRAIN);
}

guint32
decant_puzzle_size (const DecantPuzzle *puzzle, guint jug)
{
  guint64 size = 0;

  if (decant_puzzle_has_brim (puzzle, jug))
    return puzzle->capacities.level[jug];
  size = MAX (decant_state_total (&puzzle->start), puzzle->highest_seen);
  for (guint i = 0; i < puzzle->moves.count; i++)
    if (puzzle->moves.move[i].from == DECANT_OUTSIDE)
      size = MAX (size, puzzle->capacities.level[puzzle->moves.move[i].to]);
  return MIN (size, DECANT_MAX_CAPACITY);
}

guint32
decant_puzzle_largest_size (const DecantPuzzle *puzzle)
{
  guint32 largest = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    largest = MAX (largest, decant_puzzle_size (puzzle, jug));
  return largest;
}

DecantState
decant_puzzle_default_start (const DecantPuzzle *puzzle)
{
  DecantState start = { 0 };
  guint32 largest = 0;

  for (guint jug = 0; jug < puzzle->n_jugs && decant_puzzle_obeys (puzzle, DECANT_RULE_NO_TAP); jug++)
    if (decant_puzzle_permits (puzzle, (DecantMove){ DECANT_OUTSIDE, jug })
        && puzzle->capacities.level[jug] > largest)
      {
        start = (DecantState){ 0 };
        start.level[jug] = largest = puzzle->capacities.level[jug];
      }
  return start;
}

gboolean
decant_puzzle_is_overshot (const DecantPuzzle *puzzle, const DecantState *state)
{
  DecantPrefilter filter = decant_goal_prefilter (&puzzle->goal);
  guint64 received = 0;
  guint n_hopeful = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      guint32 lowest = decant_puzzle_only_receives (puzzle, jug) ? state->level[jug] : 0;

      received += lowest;
      n_hopeful += filter.wanted[jug] != DECANT_ANY_LEVEL && lowest <= filter.wanted[jug];
    }
  return received > filter.total || (received > 0 && n_hopeful < filter.needed);
}
