#include "decant-runs.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"
#include "decant-digits.h"
#include "decant-parse.h"

/* A number with what ties it to the one before. */
typedef struct
{
  const DecantToken *token;
  char joint;
  gboolean is_labelled;
  int jug; /* that its label names, or -1 */
  guint label_hash;
} Item;

typedef struct
{
  DecantLine *line;
  const DecantNotation *notation;
  guint n_jugs;
  const DecantToken *first;
  gboolean has_brackets; /* around some state */
  gboolean takes_pairs;  /* "1-2" and "1→2" are moves */
  guint n_loose;
  guint n_doubtful; /* runs after a verb that may be its jugs or a state */
  GArray *items;
} Scan;

static gboolean
is_number (const DecantToken *token)
{
  return token->kind == DECANT_TOKEN_NUMBER;
}

static gboolean
is_label_mark (const DecantToken *token)
{
  return is_number (token) && (token->joint == ':' || token->joint == '=');
}

/* Whether @name, the last token of what begins at @at, is a word, the number of "jug 1", or a capacity. */
static gboolean
may_end_label (const DecantToken *at, const DecantToken *name)
{
  if (!is_number (name))
    return name->kind == DECANT_TOKEN_WORD;
  return name > at || (name->has_unit && !name[1].has_unit && !is_label_mark (name + 2));
}

/* "A:", "x =", "jug 1:", "big:" and "8L:". Returns the level after it, or NULL. */
static const DecantToken *
read_label (const Scan *scan, const DecantToken *at, Item *item)
{
  const DecantToken *name = at + (at->word == DECANT_WORD_JUG && !is_label_mark (at + 1));
  gboolean is_one_word = name == at && at->kind == DECANT_TOKEN_WORD;
  gboolean has_index = is_one_word && at->named == 0 && is_number (at + 1) && at[1].joint == 0;
  gboolean precedes_jug = is_one_word && at[1].word == DECANT_WORD_JUG && !is_label_mark (at + 1);

  name += has_index || precedes_jug;
  if (!may_end_label (at, name) || !is_label_mark (name + 1) || decant_token_is_verb (at))
    return NULL;
  item->is_labelled = TRUE;
  item->jug = is_number (name) && !name->has_unit && name->value - 1 < scan->n_jugs
                  ? (int) name->value - 1
                  : decant_token_jug (name, scan->n_jugs);
  for (guint jug = 0; jug < scan->n_jugs && is_number (name) && name->has_unit; jug++)
    if (scan->notation->puzzle->capacities.level[jug] == decant_token_amount (name, scan->notation->puzzle))
      item->jug = (int) jug;
  for (const char *letter = at->text; letter < name->text + name->length; letter++)
    item->label_hash = item->label_hash * 33 + (guchar) *letter;
  return name + 1;
}

static gboolean
is_jug_number (const Scan *scan, const DecantToken *token)
{
  return is_number (token) && token->value - 1 < scan->n_jugs && token->length <= 2 && !token->has_unit;
}

/* Whether the numbers from @first to @last are part of a longer run. */
static gboolean
is_within_run (const Scan *scan, const DecantToken *first, const DecantToken *last)
{
  gboolean goes_on =
      is_number (last + 1) && (last[1].n_spaces == 0 || last->n_spaces > 0) && last[1].joint != '|';

  return goes_on
         || (first > scan->first && is_number (first - 1) && first->n_spaces == 0 && first->joint != '|');
}

/* Returns the token after "1-2" or "1→2", or NULL. */
static const DecantToken *
skip_pair (const Scan *scan, const DecantToken *at)
{
  gboolean has_arrow = at[1].kind == DECANT_TOKEN_ARROW;
  const DecantToken *second = at + 1 + has_arrow;
  gboolean follows_verb = at > scan->first && decant_token_is_verb (at - 1) && at->joint != ':';
  gboolean is_state = scan->n_jugs == 2 && !has_arrow && at > scan->first && at[-1].kind == DECANT_TOKEN_OPEN;
  gboolean joins_jugs = is_jug_number (scan, at) && is_jug_number (scan, second) && at->value != second->value
                        && (has_arrow || second->joint == '-');

  if (!(scan->takes_pairs || scan->has_brackets || follows_verb) || !joins_jugs || is_state)
    return NULL;
  return is_within_run (scan, at, second) ? NULL : second + 1;
}

/* Collects the numbers from @at on that only punctuation and labels part. Returns the token after them. */
static const DecantToken *
collect (Scan *scan, const DecantToken *at)
{
  g_array_set_size (scan->items, 0);
  while (TRUE)
    {
      const DecantToken *start =
          at + (at->word == DECANT_WORD_AND && scan->items->len > 0 && at->joint != ',');
      Item item = { start, (char) (start > at ? ',' : at->joint), .jug = -1 };
      const DecantToken *level = start->kind != DECANT_TOKEN_END ? read_label (scan, start, &item) : NULL;
      gboolean follows_labelled =
          scan->items->len > 0 && g_array_index (scan->items, Item, scan->items->len - 1).is_labelled;

      item.token = level != NULL ? level : start;
      if (!is_number (item.token) || (level == NULL && skip_pair (scan, start) != NULL)
          || (level != NULL && scan->items->len > 0 && !follows_labelled))
        return at;
      g_array_append_val (scan->items, item);
      at = item.token + 1;
    }
}

static gboolean
is_packed (const Scan *scan, const Item *items, guint count)
{
  for (guint i = 0; i < count; i++)
    if (items[i].token->length != scan->n_jugs)
      return FALSE;
  return scan->notation->is_packed;
}

static gboolean
is_row (const Item *items, guint count)
{
  for (guint i = 2; i < count; i++)
    if (items[i].joint != items[1].joint || (items[i].is_labelled != items[1].is_labelled))
      return FALSE;
  return TRUE;
}

/* For any item of a run but the first. */
static gboolean
follows_point (const Item *item)
{
  return item->joint == '.' && item->token->n_spaces == 0 && item->token->text[-2] != '.';
}

static gboolean
check_level (const Item *item, gboolean is_first, const DecantPuzzle *puzzle, GError **error)
{
  const DecantToken *token = item->token;
  g_autofree char *text = g_strndup (token->text, token->length);
  guint64 unused = 0;

  if (token->is_signed)
    return decant_refuse (error, _ ("A level cannot be negative"));
  if (!is_first && follows_point (item) && puzzle->n_jugs == 2)
    return decant_refuse (error, _ ("The levels of this puzzle are whole numbers"));
  return decant_parse_decimal (text, puzzle->places, DECANT_MAX_CAPACITY, &unused, error);
}

static gboolean
add_state (Scan *scan, const Item *items, GError **error)
{
  DecantState state = { 0 };
  guint named = 0;
  guint hash = 0;

  if (!is_row (items, scan->n_jugs))
    return decant_refuse (error,
                          _ ("These numbers are parted in different ways, so they may not be one state"));
  for (guint i = 0; i < scan->n_jugs; i++)
    {
      if (!check_level (&items[i], i == 0, scan->notation->puzzle, error))
        return FALSE;
      named |= items[i].jug >= 0 ? 1U << items[i].jug : 0;
      hash = hash * 31 + items[i].label_hash;
    }
  if (scan->n_jugs > 1 && items[1].is_labelled && named != (1U << scan->n_jugs) - 1)
    {
      if (named != 0 && items[0].jug >= 0 && items[1].jug >= 0)
        return decant_refuse (error, _ ("The labels do not name each jug once"));
      scan->line->label_hash = hash;
    }
  for (guint i = 0; i < scan->n_jugs; i++)
    state.level[named == (1U << scan->n_jugs) - 1 ? (guint) items[i].jug : i] =
        decant_token_amount (items[i].token, scan->notation->puzzle);
  scan->line->has_units |= items[0].token->has_unit;
  g_array_append_val (scan->line->states, state);
  return TRUE;
}

static void
add_packed (Scan *scan, const Item *items, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      DecantState state = { 0 };

      for (guint jug = 0; jug < scan->n_jugs; jug++)
        state.level[jug] = items[i].token->text[jug] - '0';
      g_array_append_val (scan->line->states, state);
    }
}

/* One state among other columns: the header says where, or else a first number is taken to count the rows. */
static gboolean
add_among_columns (Scan *scan, const Item *items, guint count, GError **error)
{
  const DecantNotation *notation = scan->notation;
  guint n_spare = count - scan->n_jugs;
  guint first = n_spare == 1 ? 1 : G_MAXUINT;

  if (notation->has_header && notation->n_before + notation->n_after >= n_spare)
    first = notation->n_after == 0 ? n_spare : MIN (notation->n_before, n_spare);
  if (first == G_MAXUINT)
    return decant_parse_check_length (count, scan->n_jugs, error);
  scan->line->n_spare = n_spare;
  scan->line->spare = items[0].token->value;
  scan->line->last = items[count - 1].token->value;
  return add_state (scan, items + first, error);
}

static gboolean
is_list_of_rows (const Scan *scan, const Item *items, guint count)
{
  guint n_jugs = MAX (scan->n_jugs, 1);

  for (guint i = 1; i < count; i++)
    if ((items[i].joint == '/' && items[i].token->n_spaces == 0)
        || (i % n_jugs != 0 && items[i].joint != items[1].joint))
      return FALSE;
  return count % n_jugs == 0
         && !(scan->notation->has_header && scan->notation->n_before + scan->notation->n_after > 0);
}

static gboolean
add_run (Scan *scan, const Item *items, guint count, GError **error)
{
  guint n_jugs = scan->n_jugs;

  if (is_packed (scan, items, count))
    {
      add_packed (scan, items, count);
      return TRUE;
    }
  if (count > 1 && items[1].joint == ':' && (count == 2 ? n_jugs != 2 : items[2].joint != ':')
      && is_packed (scan, items + 1, count - 1))
    return add_run (scan, items + 1, count - 1, error);
  if (count == n_jugs || is_list_of_rows (scan, items, count))
    {
      for (guint i = 0; i < count; i += n_jugs)
        if (!add_state (scan, items + i, error))
          return FALSE;
      return TRUE;
    }
  if (scan->notation->puzzle->places == 0 && !is_row (items, count))
    for (guint i = 1; i < count; i++)
      if (follows_point (&items[i]))
        return decant_refuse (error, _ ("The levels of this puzzle are whole numbers"));
  if (count == 1)
    {
      scan->n_loose++;
      return items->jug < 0 || decant_parse_check_length (1, n_jugs, error);
    }
  return count > n_jugs ? add_among_columns (scan, items, count, error)
                        : decant_parse_check_length (count, n_jugs, error);
}

/* Counts the first numbers of a run that name the jugs of a move, as in "pour 1 2" or "POUR(1,2)". */
static guint
count_arguments (Scan *scan, const DecantToken *start, const Item *items, guint count)
{
  const DecantToken *before =
      start > scan->first ? start - 1 - (start - 1 > scan->first && start[-1].kind == DECANT_TOKEN_OPEN)
                          : NULL;
  guint wanted = before != NULL && before->word == DECANT_WORD_POUR ? 2 : 1;
  gboolean is_call = before != NULL && before + 2 == start && before[1].joint == 0;

  if (before == NULL || start->joint == ':' || items->is_labelled
      || !(decant_token_is_verb (before) || before->word == DECANT_WORD_TO || start->names_jug))
    return 0;
  if (count > wanted
      && (items[wanted].joint == ':' || items[wanted].joint == '|' || items[wanted].token->n_spaces > 1)
      && count - wanted >= scan->n_jugs)
    return wanted;
  if (count != wanted || is_packed (scan, items, count))
    return 0;
  if (count == scan->n_jugs && !is_call && !(scan->has_brackets && before + 1 == start))
    {
      scan->n_doubtful += is_jug_number (scan, items[0].token) && is_jug_number (scan, items[count - 1].token)
                          && items[0].token->value != items[count - 1].token->value;
      return 0;
    }
  return count;
}

static gboolean
has_bracketed_state (const DecantToken *first, guint n_jugs)
{
  guint n_numbers = 0;
  gboolean is_inside = FALSE;

  for (const DecantToken *at = first; at->kind != DECANT_TOKEN_END; at++)
    {
      if (at->kind == DECANT_TOKEN_CLOSE && is_inside && n_numbers == n_jugs)
        return TRUE;
      n_numbers = at->kind == DECANT_TOKEN_OPEN ? 0 : n_numbers + is_number (at);
      is_inside = at->kind == DECANT_TOKEN_OPEN
                      ? !(at > first && decant_token_is_verb (at - 1) && at->joint == 0)
                      : is_inside && at->kind != DECANT_TOKEN_CLOSE && at->kind != DECANT_TOKEN_ARROW;
    }
  return FALSE;
}

/* Loose numbers matter only in a part, between arrows or brackets, that has no move to explain them. */
static void
end_part (Scan *scan, gboolean is_explained)
{
  if (!is_explained)
    scan->line->n_loose = MAX (scan->line->n_loose, scan->n_loose);
  scan->n_loose = 0;
}

static gboolean
take_run (Scan *scan, const DecantToken *start, const DecantToken *end, GError **error)
{
  const Item *items = (const Item *) scan->items->data;
  guint count = scan->items->len;
  guint n_arguments = count_arguments (scan, start, items, count);
  gboolean is_bracketed = start > scan->first && start[-1].kind == DECANT_TOKEN_OPEN;
  guint n_before = scan->line->states->len;

  /* "(2, ?, 0)" and "2 x" */
  gboolean has_gap =
      (is_bracketed && end->joint == ',') || (start->joint == ',' && end->kind == DECANT_TOKEN_CLOSE);
  gboolean precedes_unknown = end->kind == DECANT_TOKEN_WORD && end->length == 1 && end->joint != 0
                              && end[1].kind != DECANT_TOKEN_WORD && decant_token_jug (end, scan->n_jugs) < 0;

  if (count < scan->n_jugs && n_arguments == 0 && !is_packed (scan, items, count)
      && (has_gap || precedes_unknown))
    return decant_parse_check_length (count, scan->n_jugs, error);
  if (count > n_arguments && !add_run (scan, items + n_arguments, count - n_arguments, error))
    return FALSE;
  if (scan->line->states->len > n_before)
    scan->line->is_bare = scan->line->states->len == 1 && !is_bracketed && !items[count - 1].is_labelled;
  return TRUE;
}

static gboolean
scan_line (Scan *scan, GError **error)
{
  DecantLine *line = scan->line;
  guint n_before_part = 0;
  gboolean has_move = FALSE;

  for (const DecantToken *at = scan->first; at->kind != DECANT_TOKEN_END;)
    {
      const DecantToken *end = is_number (at) ? skip_pair (scan, at) : NULL;

      line->has_move |= has_move |= end != NULL || decant_token_is_verb (at);
      line->restates_puzzle |= at->word == DECANT_WORD_PUZZLE && line->states->len == 0;
      if (end == NULL && (end = collect (scan, at)) > at && !take_run (scan, at, end, error))
        return FALSE;
      line->is_doubtful |= at->word == DECANT_WORD_DOUBT && line->states->len == 0;
      line->n_words += at->kind == DECANT_TOKEN_WORD;
      if (at->kind == DECANT_TOKEN_ARROW || at->kind == DECANT_TOKEN_BACK_ARROW)
        {
          *(at->kind == DECANT_TOKEN_ARROW ? &line->goes_forward : &line->goes_back) = TRUE;
          end_part (scan, has_move || line->states->len > n_before_part
                              || (n_before_part == 0 && scan->n_loose == 1));
          n_before_part = line->states->len;
          has_move = FALSE;
        }
      at = MAX (end, at + 1);
    }
  end_part (scan, has_move || line->states->len > n_before_part);
  return scan->n_doubtful == 0
         || decant_refuse (error,
                           _ ("With two jugs this may be a move or a state; write “pour 1-2”, or (1, 2)"));
}

/* Under a header that ends with "State", the levels are the last cell, whatever the others hold. */
static const DecantToken *
find_last_cell (const DecantToken *first, guint n_tokens, guint n_jugs)
{
  const DecantToken *cell = first + n_tokens - MIN (n_tokens, n_jugs);

  for (const DecantToken *at = cell; at < first + n_tokens; at++)
    if (!is_number (at))
      return first;
  return cell > first && (cell->n_spaces > 1 || cell->joint == '|') ? cell : first;
}

gboolean
decant_line_read (DecantLine *line, const char *text, const DecantNotation *notation, GError **error)
{
  guint n_jugs = notation->puzzle->n_jugs;
  g_autoptr (GArray) tokens =
      decant_tokens_new (text, notation->vocabulary,
                         notation->is_packed && strspn (text, DECANT_DIGITS) == n_jugs && text[0] == '0');
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  const DecantToken *first = (DecantToken *) tokens->data;
  g_autoptr (GError) fault = NULL;

  if (notation->ends_with_state)
    first = find_last_cell (first, tokens->len - 2, n_jugs);

  /* "3 2 3→1 …" is two states if it can be; only otherwise is "3→1" a move. */
  for (gboolean takes_pairs = FALSE; takes_pairs <= TRUE; takes_pairs++)
    {
      Scan scan = { line,        notation,      n_jugs, first, has_bracketed_state (first, n_jugs),
                    takes_pairs, .items = items };

      g_clear_pointer (&line->states, g_array_unref);
      *line = (DecantLine){ g_array_new (FALSE, FALSE, sizeof (DecantState)) };
      if (scan_line (&scan, takes_pairs ? NULL : &fault)
          && (takes_pairs ? line->has_move
                          : line->n_loose == 0 || line->states->len > 0 || line->n_words > 0))
        return TRUE;
    }
  if (fault == NULL)
    return decant_parse_check_length (MAX (line->n_loose, 1), n_jugs, error);
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

void
decant_notation_note_header (DecantNotation *notation, const char *text)
{
  g_autoptr (GArray) tokens = decant_tokens_new (text, notation->vocabulary, TRUE);
  DecantNotation noted = { notation->puzzle, notation->vocabulary, notation->is_packed };
  guint n_levels = 0;

  noted.n_before = *text == '#';
  for (const DecantToken *at = (DecantToken *) tokens->data; at->kind != DECANT_TOKEN_END; at++)
    {
      gboolean is_column = at->word == DECANT_WORD_STEP || at->word == DECANT_WORD_COLUMN;

      *(n_levels == 0 ? &noted.n_before : &noted.n_after) += is_column;
      n_levels += at->word == DECANT_WORD_STATE ? notation->puzzle->n_jugs
                                                : !is_column && at->kind == DECANT_TOKEN_WORD;
      n_levels += at->has_unit;
      noted.ends_with_state = at->word == DECANT_WORD_STATE && noted.n_before > 1;
    }
  noted.has_header = n_levels >= notation->puzzle->n_jugs && noted.n_before + noted.n_after > 0;
  if (noted.has_header)
    *notation = noted;
}
