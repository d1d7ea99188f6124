#include "decant-puzzle.h"

#include <glib/gi18n.h>

#include "decant-digits.h"
#include "decant-parse.h"

const char *const decant_algorithm_ids[] = { "bfs", "dfs", "iddfs", "ucs", "astar", NULL };
const char *const decant_goal_test_ids[] = { "generate", "expand", NULL };

static guint32
gcd (guint32 a, guint32 b)
{
  while (b != 0)
    {
      guint32 rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

guint32
decant_puzzle_divisor (const DecantPuzzle *puzzle)
{
  guint32 divisor = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    divisor = gcd (gcd (divisor, puzzle->capacities.level[jug]), puzzle->start.level[jug]);
  return MAX (divisor, 1);
}

gboolean
decant_puzzle_keeps_total (const DecantPuzzle *puzzle)
{
  return decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_POUR) == puzzle->moves.count;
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

char *
decant_state_to_text (const DecantState *state, guint n_jugs, char separator)
{
  char text[DECANT_STATE_TEXT_SIZE];

  return g_strndup (text, decant_write_state (text, state, n_jugs, separator) - text);
}
