#include "decant-levels.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"
#include "decant-list.h"
#include "decant-parse.h"
#include "decant-print.h"

gboolean
decant_capacity_parse (const char *text, guint places, guint32 *capacity, GError **error)
{
  guint64 number = DECANT_NO_BRIM;
  guint unused = 0;

  if (!decant_parse_word (text, (const char *const[]){ "inf", "∞", "infinity", "infinite", NULL }, &unused,
                          NULL)
      && !decant_parse_decimal (text, places, DECANT_MAX_CAPACITY, &number, error))
    return FALSE;
  *capacity = number;
  return TRUE;
}

gboolean
decant_level_parse (const DecantPuzzle *puzzle, guint jug, const char *text, guint32 *level, GError **error)
{
  guint64 number = 0;

  if (!decant_parse_decimal (text, puzzle->places, DECANT_MAX_CAPACITY, &number, error))
    return FALSE;
  if (number > puzzle->capacities.level[jug])
    return decant_refuse (error, _ ("%s is more than the jug’s capacity of %s"),
                          DECANT_AMOUNT (puzzle, number),
                          DECANT_AMOUNT (puzzle, puzzle->capacities.level[jug]));
  *level = number;
  return TRUE;
}

gboolean
decant_is_wildcard (const char *item)
{
  return item[0] != '\0' && item[1] == '\0' && strchr ("_*?", item[0]) != NULL;
}

static gboolean
parse_levels (const DecantPuzzle *puzzle, const char *text, gboolean has_wildcards, DecantState *state,
              GError **error)
{
  g_auto (GStrv) items = decant_parse_list (text, error);

  if (items == NULL || !decant_parse_check_length (g_strv_length (items), puzzle->n_jugs, error))
    return FALSE;

  *state = (DecantState){ 0 };
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (has_wildcards && decant_is_wildcard (items[jug]))
      state->level[jug] = DECANT_WILDCARD;
    else if (!decant_level_parse (puzzle, jug, items[jug], &state->level[jug], error))
      return decant_blame (error, _ ("Level of jug %u"), jug + 1);
  return TRUE;
}

gboolean
decant_puzzle_parse_state (const DecantPuzzle *puzzle, const char *text, DecantState *state, GError **error)
{
  return parse_levels (puzzle, text, FALSE, state, error);
}

gboolean
decant_puzzle_parse_pattern (const DecantPuzzle *puzzle, const char *text, DecantState *pattern,
                             GError **error)
{
  return parse_levels (puzzle, text, TRUE, pattern, error);
}

gboolean
decant_forbidden_parse (DecantPuzzle *puzzle, const char *text, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_auto (GStrv) entries = g_regex_split_simple ("[|\\n]|(?<=[)\\]])(?:[\\s,;]|、)*(?=[(\\[])", plain, 0, 0);

  puzzle->n_forbidden = 0;
  for (GStrv entry = entries; *entry != NULL; entry++)
    {
      g_autofree char *shown = decant_abridge (g_strstrip (*entry));

      if (**entry == '\0')
        continue;
      if (puzzle->n_forbidden == DECANT_MAX_FORBIDDEN)
        return decant_refuse (error, _ ("there may be at most %u entries"), DECANT_MAX_FORBIDDEN);
      if (!decant_puzzle_parse_pattern (puzzle, *entry, &puzzle->forbidden[puzzle->n_forbidden++], error))
        return decant_blame (error, "“%s”", shown);
    }
  return TRUE;
}

char *
decant_forbidden_to_text (const DecantPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < puzzle->n_forbidden; i++)
    {
      g_autofree char *levels = decant_state_to_text (puzzle, &puzzle->forbidden[i], ',');

      g_string_append_printf (text, "%s%s", i > 0 ? " | " : "", levels);
    }
  return g_string_free (text, text->len == 0);
}
