#include "decant-puzzle.h"

#include <glib/gi18n.h>

#include "decant-list.h"
#include "decant-parse.h"

gboolean
decant_puzzle_obeys (const DecantPuzzle *puzzle, DecantRule rules)
{
  return (rules & puzzle->waived) == 0
         && !(rules & DECANT_RULE_NO_TAP && decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) > 0)
         && !(rules & DECANT_RULE_NO_DRAIN
              && decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_EMPTY) > 0);
}

guint32
decant_puzzle_divisor (const DecantPuzzle *puzzle)
{
  guint32 divisor = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    divisor = decant_gcd (decant_gcd (divisor, puzzle->capacities.level[jug]), puzzle->start.level[jug]);
  return decant_puzzle_obeys (puzzle, DECANT_RULE_WHOLE_MOVES) ? MAX (divisor, 1) : 1;
}

gboolean
decant_puzzle_keeps_total (const DecantPuzzle *puzzle)
{
  return decant_puzzle_obeys (puzzle, DECANT_RULE_NO_TAP | DECANT_RULE_NO_DRAIN);
}

guint32
decant_puzzle_largest_capacity (const DecantPuzzle *puzzle)
{
  guint32 largest = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    largest = MAX (largest, puzzle->capacities.level[jug]);
  return largest;
}

DecantState
decant_puzzle_default_start (const DecantPuzzle *puzzle)
{
  guint32 largest = decant_puzzle_largest_capacity (puzzle);
  DecantState start = { 0 };
  guint jug = 0;

  while (puzzle->capacities.level[jug] != largest)
    jug++;
  if (decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) == 0)
    start.level[jug] = largest;
  return start;
}

gboolean
decant_level_parse (const char *text, guint32 capacity, guint32 *level, GError **error)
{
  guint64 number = 0;

  if (!decant_parse_number (text, 0, DECANT_MAX_CAPACITY, &number, error))
    return FALSE;
  if (number > capacity)
    return decant_refuse (error, _ ("%u is more than the jug’s capacity of %u"), (guint) number, capacity);
  *level = number;
  return TRUE;
}

gboolean
decant_puzzle_parse_state (const DecantPuzzle *puzzle, const char *text, DecantState *state, GError **error)
{
  g_auto (GStrv) items = decant_parse_list (text, error);

  if (items == NULL || !decant_parse_check_length (g_strv_length (items), puzzle->n_jugs, error))
    return FALSE;

  *state = (DecantState){ 0 };
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (!decant_level_parse (items[jug], puzzle->capacities.level[jug], &state->level[jug], error))
      return decant_blame (error, _ ("Level of jug %u"), jug + 1);
  return TRUE;
}
