#include "decant-sequence.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

#define BACKWARD "<-+|<=|←|⟵|⇐"
#define FORWARD "-+>|=>|→|⟶|⇒"

/* What stands before a state to number it: "3.", "3)", "step 3:", "start:", a bullet. */
#define LABEL "^ *(?:[0-9]+(?:\\)|\\.(?![0-9]))|[^:\\n(\\[]*:|[-*•] )"

static gboolean
add_state (GArray *states, const DecantPuzzle *puzzle, GStrv levels, GError **error)
{
  DecantState state = { 0 };

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (!decant_level_parse (levels[jug], DECANT_MAX_CAPACITY, &state.level[jug], error))
      return FALSE;
  g_array_append_val (states, state);
  return TRUE;
}

/* With one-digit jugs, people write "8 0 0" as "800". */
static char *
spread_digits (const char *group, const DecantPuzzle *puzzle)
{
  gboolean are_digits = decant_puzzle_largest_capacity (puzzle) <= 9;
  GString *spread = g_string_new (NULL);

  for (const char *at = group; *at != '\0';)
    {
      gsize run = strspn (at, "0123456789");

      for (gsize i = 0; i < MAX (run, 1); i++)
        {
          if (i > 0 && are_digits && run == puzzle->n_jugs)
            g_string_append_c (spread, ' ');
          g_string_append_c (spread, *at++);
        }
    }
  return g_string_free (spread, FALSE);
}

static gboolean
add_group (GArray *states, const DecantPuzzle *puzzle, const char *group, GError **error)
{
  g_autofree char *spread = spread_digits (group + strspn (group, " ,;"), puzzle);
  g_auto (GStrv) levels = decant_parse_list (spread, error);
  guint count = levels != NULL ? g_strv_length (levels) : 0;

  if (count % puzzle->n_jugs != 0)
    return decant_parse_check_length (count, puzzle->n_jugs, error);
  for (guint i = 0; i < count; i += puzzle->n_jugs)
    if (!add_state (states, puzzle, levels + i, error))
      return FALSE;
  return levels != NULL;
}

static void
reverse (GArray *states)
{
  DecantState *all = (DecantState *) states->data;

  for (guint low = 0, high = states->len - 1; low < high; low++, high--)
    {
      DecantState swapped = all[low];

      all[low] = all[high];
      all[high] = swapped;
    }
}

/* Puts each state, or run of states, on a line of its own. The patterns work on bytes, as GRegex
 * would check all the text for UTF-8 again at every match. */
static GStrv
split_groups (const char *plain)
{
  g_autoptr (GRegex) label = g_regex_new (LABEL, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) joint = g_regex_new (BACKWARD "|" FORWARD "|[][(){}<>|]|【|】|、(?= *[[(])|\\.$",
                                          G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autofree char *unlabelled = g_regex_replace_literal (label, plain, -1, 0, "", 0, NULL);
  g_autofree char *lines = g_regex_replace_literal (joint, unlabelled, -1, 0, "\n", 0, NULL);
  g_autoptr (GStrvBuilder) groups = g_strv_builder_new ();
  char *rest = NULL;

  for (char *line = strtok_r (lines, "\n", &rest); line != NULL; line = strtok_r (NULL, "\n", &rest))
    g_strv_builder_add (groups, line);
  return g_strv_builder_end (groups);
}

GArray *
decant_sequence_parse (const char *text, const DecantPuzzle *puzzle, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_auto (GStrv) groups = split_groups (plain);
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (DecantState));
  gboolean is_backward = g_regex_match_simple (BACKWARD, plain, 0, 0);
  gboolean is_read = !is_backward || !g_regex_match_simple (FORWARD, plain, 0, 0)
                     || decant_refuse (error, _ ("The arrows point both ways"));

  for (guint i = 0; is_read && groups[i] != NULL; i++)
    is_read =
        add_group (states, puzzle, groups[i], error) || decant_blame (error, _ ("State %u"), states->len + 1);
  if (is_read && states->len == 0)
    is_read = decant_refuse (error, _ ("There are no states to check"));
  if (is_read && is_backward)
    reverse (states);
  return is_read ? g_steal_pointer (&states) : NULL;
}
