#include "decant-costs.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"
#include "decant-list.h"
#include "decant-parse.h"
#include "decant-phrases.h"

#define COST(puzzle, move) (puzzle)->costs[(move).from][(move).to]

static guint
cost_places (const DecantPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->moves.count; i++)
    if (COST (puzzle, puzzle->moves.move[i]) == DECANT_COST_OF_AMOUNT)
      return puzzle->places;
  return 0;
}

DecantText
decant_print_cost (const DecantPuzzle *puzzle, guint64 cost)
{
  return decant_print_decimal (cost, cost_places (puzzle));
}

static gboolean
parse_entry (DecantPuzzle *puzzle, const char *entry, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (entry, "=", 2);
  guint64 cost = DECANT_COST_OF_AMOUNT;
  DecantMoves moves;

  if (g_strv_length (sides) != 2 || sides[0][0] == '\0')
    return decant_refuse (error, _ ("it is not a move and its cost, such as fill=2 or 1-2=amount"));
  if (!decant_moves_parse (sides[0], puzzle->n_jugs, &moves, error)
      || (!g_str_equal (sides[1], "amount")
          && !decant_parse_number (sides[1], 0, DECANT_MAX_COST, &cost, error)))
    return FALSE;
  for (guint i = 0; i < moves.count; i++)
    COST (puzzle, moves.move[i]) = cost;
  return TRUE;
}

/* The limit keeps the cost of any way within 64 bits. */
static gboolean
count_in_last_place (DecantPuzzle *puzzle, GError **error)
{
  guint64 one = decant_power_of_ten (cost_places (puzzle));

  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      guint32 *cost = &COST (puzzle, puzzle->moves.move[i]);

      if (*cost != DECANT_COST_OF_AMOUNT && *cost * one > DECANT_MAX_CAPACITY)
        return decant_refuse (error, _ ("beside amounts with these decimal places, a cost is at most %u"),
                              (guint) (DECANT_MAX_CAPACITY / one));
      *cost *= *cost != DECANT_COST_OF_AMOUNT ? one : 1;
    }
  return TRUE;
}

gboolean
decant_costs_parse (DecantPuzzle *puzzle, const char *text, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_autofree char *moves_closed = decant_moves_close_up (plain);
  g_auto (GStrv) pieces = g_regex_split_simple (" *[=:] *", moves_closed, 0, 0);
  g_autofree char *closed = g_strjoinv ("=", pieces);
  g_auto (GStrv) entries = decant_parse_list (closed, error);

  if (entries == NULL || entries[0] == NULL)
    return entries != NULL;
  puzzle->has_costs = TRUE;
  for (guint i = 0; i < puzzle->moves.count; i++)
    COST (puzzle, puzzle->moves.move[i]) = 1;
  for (GStrv entry = entries; *entry != NULL; entry++)
    if (!parse_entry (puzzle, *entry, error))
      {
        g_autofree char *shown = decant_abridge (*entry);

        return decant_blame (error, "“%s”", shown);
      }
  return count_in_last_place (puzzle, error);
}

/* A whole kind of move, or one move that costs otherwise than the rest of its kind. */
typedef struct
{
  DecantMove move;
  gboolean is_kind;
} Entry;

static guint
count_alike (const DecantPuzzle *puzzle, DecantMove move)
{
  guint count = 0;

  for (guint i = 0; i < puzzle->moves.count; i++)
    count += decant_move_kind (puzzle->moves.move[i]) == decant_move_kind (move)
             && COST (puzzle, puzzle->moves.move[i]) == COST (puzzle, move);
  return count;
}

/* A cost that more than half of a kind have stands for the kind. */
static GArray *
list_entries (const DecantPuzzle *puzzle)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  gboolean is_listed[DECANT_N_MOVE_KINDS] = { FALSE };
  guint n_kinds = 0;

  for (const DecantMove *move = puzzle->moves.move; move < puzzle->moves.move + puzzle->moves.count; move++)
    {
      DecantMoveKind kind = decant_move_kind (*move);
      Entry entry = { *move,
                      2 * count_alike (puzzle, *move) > decant_moves_count_kind (&puzzle->moves, kind) };

      if (!entry.is_kind)
        g_array_append_val (entries, entry);
      else if (!is_listed[kind])
        g_array_insert_vals (entries, n_kinds++, &entry, 1);
      is_listed[kind] |= entry.is_kind;
    }
  return entries;
}

char *
decant_costs_to_text (const DecantPuzzle *puzzle)
{
  g_autoptr (GArray) entries = puzzle->has_costs ? list_entries (puzzle) : NULL;
  GString *text = g_string_new (entries != NULL && entries->len == 0 ? "pour=1" : NULL);

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      Entry entry = g_array_index (entries, Entry, i);
      guint32 cost = COST (puzzle, entry.move);
      char name[DECANT_MOVE_NAME_SIZE];

      decant_move_write_name (entry.move, name);
      g_string_append_printf (text, "%s%s=%s", i > 0 ? "," : "",
                              entry.is_kind ? decant_move_kind_ids[decant_move_kind (entry.move)] : name,
                              cost == DECANT_COST_OF_AMOUNT ? "amount" : DECANT_COST (puzzle, cost));
    }
  return g_string_free (text, text->len == 0);
}

char *
decant_words_costs (const DecantPuzzle *puzzle)
{
  static const char *const kinds[] = { N_ ("a pour"), N_ ("a fill"), N_ ("an emptying") };
  g_autoptr (GArray) entries = list_entries (puzzle);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      Entry entry = g_array_index (entries, Entry, i);
      guint32 cost = COST (puzzle, entry.move);

      /* Translators: a move or a kind of move, and its cost. */
      decant_words_append_clause (
          list,
          g_strdup_printf (
              _ ("%s costs %s"),
              entry.is_kind ? _ (kinds[decant_move_kind (entry.move)]) : DECANT_MOVE (puzzle, entry.move),
              cost == DECANT_COST_OF_AMOUNT ? _ ("the liquid moved") : DECANT_COST (puzzle, cost)));
    }
  /* Translators: a list of “a pour costs 2”. */
  return g_strdup_printf (_ ("Here %s."), list->str);
}

guint32
decant_puzzle_least_cost (const DecantPuzzle *puzzle)
{
  guint32 least = DECANT_MAX_CAPACITY;

  for (guint i = 0; i < puzzle->moves.count; i++)
    least = MIN (least, decant_puzzle_cost (
                            puzzle, (DecantStep){ puzzle->moves.move[i], decant_puzzle_divisor (puzzle) }));
  return least;
}

guint32
decant_puzzle_greatest_cost (const DecantPuzzle *puzzle)
{
  guint32 most = decant_puzzle_largest_size (puzzle);
  guint32 greatest = 0;

  for (guint i = 0; i < puzzle->moves.count; i++)
    greatest = MAX (greatest, decant_puzzle_cost (puzzle, (DecantStep){ puzzle->moves.move[i], most }));
  return greatest;
}
