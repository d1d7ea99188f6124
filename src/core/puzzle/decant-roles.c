#include "decant-roles.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"
#include "decant-list.h"
#include "decant-parse.h"

#define COMMAS ",|，|、"

static gboolean
has_name (const DecantPuzzle *puzzle, guint jug, const char *name)
{
  g_autofree char *own = decant_parse_normalize (puzzle->names[jug]);
  g_autofree char *plain = decant_parse_normalize (name);

  return plain[0] != '\0' && g_str_equal (own, plain);
}

static gboolean
check_name (const DecantPuzzle *puzzle, guint jug, const char *name, GError **error)
{
  guint64 number = 0;

  if (!g_utf8_validate (name, -1, NULL))
    return decant_refuse (error, _ ("it is not UTF-8 text"));
  if (g_utf8_strlen (name, -1) > DECANT_MAX_NAME)
    return decant_refuse (error, _ ("it may have at most %u characters"), DECANT_MAX_NAME);
  if (g_regex_match_simple (COMMAS, name, 0, 0))
    return decant_refuse (error, _ ("it cannot have a comma, as commas part the names"));
  if (g_regex_match_simple ("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{fffe}\\x{ffff}]", name, 0, 0))
    return decant_refuse (error, _ ("it cannot have a line break or another control character"));
  if (g_ascii_string_to_unsigned (name, 10, 1, puzzle->n_jugs, &number, NULL) && number != jug + 1
      && number * decant_power_of_ten (puzzle->places) != puzzle->capacities.level[jug])
    return decant_refuse (error, _ ("%s is the number of another jug"), name);
  for (guint other = 0; other < jug; other++)
    if (has_name (puzzle, other, name))
      return decant_refuse (error, _ ("jug %u is already called “%s”"), other + 1, puzzle->names[other]);
  return TRUE;
}

gboolean
decant_name_parse (DecantPuzzle *puzzle, guint jug, const char *text, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (text));

  if (name[0] != '\0' && !check_name (puzzle, jug, name, error))
    return decant_blame (error, _ ("Name of jug %u"), jug + 1);
  g_strlcpy (puzzle->names[jug], name, DECANT_NAME_SIZE);
  return TRUE;
}

gboolean
decant_names_parse (DecantPuzzle *puzzle, const char *text, GError **error)
{
  g_auto (GStrv) names = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    return decant_refuse (error, _ ("The names are not UTF-8 text"));

  /* A semicolon can be part of a name, unless nothing else parts them. */
  names = g_regex_split_simple (
      puzzle->n_jugs == 1 || g_regex_match_simple (COMMAS, text, 0, 0) ? COMMAS : ";|；", text, 0, 0);
  if (g_strv_length (names) != puzzle->n_jugs)
    return decant_refuse (
        error,
        ngettext ("%u name is given, but the number of jugs is %u; put commas between them",
                  "%u names are given, but the number of jugs is %u; put commas between them",
                  g_strv_length (names)),
        g_strv_length (names), puzzle->n_jugs);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (!decant_name_parse (puzzle, jug, names[jug], error))
      return FALSE;
  return TRUE;
}

char *
decant_names_to_text (const DecantPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    g_string_append_printf (text, "%s%s", jug > 0 ? "," : "", puzzle->names[jug]);
  return g_string_free (text, text->len < puzzle->n_jugs);
}

static gboolean
add_receiver (DecantPuzzle *puzzle, const char *item, GError **error)
{
  guint64 number = 0;

  while (number < puzzle->n_jugs && !has_name (puzzle, number, item))
    number++;
  if ((number++ == puzzle->n_jugs || item[strspn (item, "0123456789")] == '\0')
      && !decant_parse_number (item, 1, puzzle->n_jugs, &number, error))
    return FALSE;
  puzzle->receivers |= 1U << (number - 1);
  return TRUE;
}

gboolean
decant_receivers_parse (DecantPuzzle *puzzle, const char *text, GError **error)
{
  g_auto (GStrv) items = decant_parse_list (text, error);

  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    if (!add_receiver (puzzle, items[i], error))
      return FALSE;
  puzzle->moves = decant_puzzle_keep_permitted (puzzle, &puzzle->moves);
  return items != NULL;
}

char *
decant_receivers_to_text (const DecantPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (decant_puzzle_only_receives (puzzle, jug))
      g_string_append_printf (text, "%s%u", text->len > 0 ? "," : "", jug + 1);
  return g_string_free (text, text->len == 0);
}
