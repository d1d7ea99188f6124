#include "decant-sequence.h"

#include <glib/gi18n.h>

#include "decant-list.h"
#include "decant-parse.h"

#define BACKWARD "<-+|<=|←|⟵|⇐"
#define FORWARD "-+>|=>|→|⟶|⇒"

#define WORDS "[^0-9:()\\[\\]<>|←⟵⇐→⟶⇒]*+"
#define MOVE "[1-9] *(?:->|→|-|>|to) *[1-9]"

/* What stands before a state to name it: "3.", "3)", "step 3:", "start:", "pour 1->2:", a bullet. It has no
 * room for a state, but for the one number that it captures. */
#define LABEL                                                                                                \
  "^ *+(?|([0-9]++)(?:\\)|\\.(?![0-9]))|" WORDS "(?:|([0-9]++)" WORDS ")(?:" MOVE WORDS ")?:|[-*•] )"

static gboolean
is_packed_state (gsize n_digits, const DecantPuzzle *puzzle)
{
  return n_digits == puzzle->n_jugs && n_digits > 1 && decant_puzzle_largest_capacity (puzzle) <= 9;
}

/* With one-digit jugs, people write "8,0,0" as "800". */
static char *
spread_digits (const char *group, const DecantPuzzle *puzzle)
{
  GString *spread = g_string_new (NULL);

  for (const char *at = group; *at != '\0';)
    {
      gsize run = strspn (at, "0123456789");

      for (gsize i = 0; i < MAX (run, 1); i++)
        {
          if (i > 0 && is_packed_state (run, puzzle))
            g_string_append_c (spread, ',');
          g_string_append_c (spread, *at++);
        }
    }
  return g_string_free (spread, FALSE);
}

static gboolean
add_group (GArray *states, const DecantPuzzle *puzzle, const char *group, GError **error)
{
  g_autofree char *spread = spread_digits (group + strspn (group, " ,;"), puzzle);
  g_autoptr (DecantList) list = decant_list_parse (spread, error);
  guint count = list != NULL ? decant_list_count (list) : 0;
  guint row = count % puzzle->n_jugs == 0 ? puzzle->n_jugs : count;

  for (guint first = 0; first < count; first += row)
    {
      DecantState state = { 0 };

      /* Before the length, as a stray word or separator is the better thing to point out. */
      for (guint i = 0; i < row; i++)
        if (!decant_level_parse (decant_list_items (list)[first + i], DECANT_MAX_CAPACITY,
                                 &state.level[i % puzzle->n_jugs], error))
          return FALSE;
      if (!decant_list_check_row (list, first, row, error)
          || !decant_parse_check_length (row, puzzle->n_jugs, error))
        return FALSE;
      g_array_append_val (states, state);
    }
  return list != NULL;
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

/* In "143." or "800: 350" the number is a state. It is a label only if it could be counting the lines. */
static const char *
skip_label (const GRegex *label, const char *line, guint line_number, const DecantPuzzle *puzzle)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *number = NULL;
  int end = 0;

  if (!g_regex_match (label, line, 0, &match))
    return line;
  g_match_info_fetch_pos (match, 0, NULL, &end);
  number = g_match_info_fetch (match, 1);
  if (number != NULL && is_packed_state (strlen (number), puzzle)
      && (number[0] == '0' || g_ascii_strtoull (number, NULL, 10) > line_number
          || (line[end - 1] != ':' && line[end + strspn (line + end, " ")] == '\0')))
    return line;
  return line + end;
}

static char *
remove_labels (const char *plain, const DecantPuzzle *puzzle)
{
  g_autoptr (GRegex) label = g_regex_new (LABEL, 0, 0, NULL);
  g_autofree char *lines = g_strdup (plain);
  GString *unlabelled = g_string_new (NULL);
  char *rest = NULL;
  guint number = 0;

  for (char *line = strtok_r (lines, "\n", &rest); line != NULL; line = strtok_r (NULL, "\n", &rest))
    g_string_append_c (g_string_append (unlabelled, skip_label (label, line, ++number, puzzle)), '\n');
  return g_string_free (unlabelled, FALSE);
}

/* Puts each state, or run of states, on a line of its own. The pattern works on bytes, as GRegex
 * would check all the text for UTF-8 again at every match. */
static GStrv
split_groups (const char *plain, const DecantPuzzle *puzzle)
{
  g_autoptr (GRegex) joint = g_regex_new (BACKWARD "|" FORWARD "|[][(){}<>|]|【|】|、(?= *[[(])|\\.$",
                                          G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autofree char *unlabelled = remove_labels (plain, puzzle);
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
  g_auto (GStrv) groups = split_groups (plain, puzzle);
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
