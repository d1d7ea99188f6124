/* Work given as states: which lines have them, and whether the lines agree with each other. */
#include <glib/gi18n.h>

#include "decant-digits.h"
#include "decant-parse.h"
#include "decant-readers.h"
#include "decant-runs.h"

/* So many of the first states are looked through for the parent that a line begins with. */
#define MOST_PARENTS 1000

typedef struct
{
  DecantNotation notation;
  DecantCheckKind kind;
  GArray *written;
  guint *fault_line;

  gboolean has_bare_row; /* after the very first state, which may lack a step number */
  guint n_spare;
  guint n_numbered;
  guint first_numbered_line;
  DecantLine numbered; /* the latest row with a spare number */
  gboolean last_counts_too;
  guint label_hash;
  guint n_move_lines, first_move_line, last_move_line;
  gboolean follows_chain; /* the last line had several states */
  guint remark_line;      /* with a number, since the last state */
  guint forward_line, back_line;
  guint n_words;         /* on the last line with a state */
  gboolean has_heading;  /* since that line */
  guint conclusion_line; /* a sentence that only says the last state again */
  GError *preamble;      /* why a line above the first state cannot be read; harmless if the start follows */
  guint preamble_line;
} Reader;

static DecantWritten *
written_at (const Reader *reader, guint index)
{
  return &g_array_index (reader->written, DecantWritten, index);
}

static gboolean
refuse_at (const Reader *reader, guint line, const char *message, GError **error)
{
  *reader->fault_line = line;
  return decant_refuse (error, "%s", message);
}

/* A row that lacks a level must not pass because it has a step number, nor one with too many for the same. */
static gboolean
check_columns (Reader *reader, const DecantLine *line, guint number, GError **error)
{
  gboolean is_first = reader->written->len == 0;

  if (line->is_bare && !is_first && (reader->has_bare_row || reader->n_numbered > 0)
      && line->n_spare != reader->n_spare)
    return decant_refuse (error, _ ("This row has other columns than the rest"));
  if (line->is_bare)
    {
      reader->has_bare_row = !is_first;
      reader->n_spare = line->n_spare;
    }
  if (line->n_spare == 0 || reader->notation.has_header)
    return TRUE;

  if (reader->n_numbered == 0 ? line->spare > 2 : line->spare != reader->numbered.spare + 1)
    return decant_parse_check_length (reader->notation.puzzle->n_jugs + 1, reader->notation.puzzle->n_jugs,
                                      error);
  reader->last_counts_too = reader->n_numbered == 0
                                ? line->last <= 2
                                : reader->last_counts_too && line->last == reader->numbered.last + 1;
  reader->first_numbered_line = reader->n_numbered++ == 0 ? number : reader->first_numbered_line;
  reader->numbered = *line;
  return TRUE;
}

static gboolean
add_remark (Reader *reader, const DecantLine *line, guint number, GError **error)
{
  guint n_jugs = reader->notation.puzzle->n_jugs;

  reader->has_heading |= line->n_words > 0 && line->n_loose > 0 && !line->has_move;
  if (line->has_move)
    {
      reader->first_move_line = reader->n_move_lines++ == 0 ? number : reader->first_move_line;
      reader->last_move_line = number;
    }
  if (line->n_loose >= MAX (n_jugs, 2) && !(line->restates_puzzle && reader->written->len == 0))
    return decant_refuse (error, _ ("This may be a state, but it cannot be read as one"));
  if (line->n_loose > 1 && reader->written->len > 0 && reader->remark_line == 0)
    reader->remark_line = number;
  return TRUE;
}

/* "Jugs: 8, 5, 3", "8L 5L 3L", a date and "Goal: (4, 4, 0)" above the work. */
static gboolean
is_heading (const Reader *reader, const DecantLine *line)
{
  const DecantState *first = &g_array_index (line->states, DecantState, 0);
  const DecantPuzzle *puzzle = reader->notation.puzzle;
  gboolean is_date = line->n_words > 0 && first->level[0] >= 1900 && first->level[0] < 2200
                     && decant_puzzle_largest_size (puzzle) < 1900;
  gboolean is_capacities = (line->n_words > 0 || line->has_units) && line->states->len == 1
                           && decant_state_equal (first, &puzzle->capacities)
                           && !decant_state_equal (first, &puzzle->start);

  return reader->written->len == 0 && !line->has_move && !line->goes_forward && !line->goes_back
         && (line->restates_puzzle || is_date || is_capacities);
}

static gboolean
add_states (Reader *reader, const DecantLine *line, guint number, GError **error)
{
  const DecantState *states = (const DecantState *) line->states->data;
  guint count = reader->written->len;

  /* A line that gives before and after begins where the last one ended. */
  guint first = line->states->len > 1 && count > 0
                && decant_state_equal (states, &written_at (reader, count - 1)->state);
  gboolean may_list_children =
      reader->kind == DECANT_CHECK_ORDER && line->states->len > 1 && line->goes_forward;

  if (reader->remark_line != 0 || line->n_loose > (guint) (line->n_words > 0))
    return refuse_at (reader, reader->remark_line != 0 ? reader->remark_line : number,
                      _ ("This may be a state, but it cannot be read as one"), error);
  for (guint i = 0; may_list_children && i < MIN (count, MOST_PARENTS); i++)
    if (decant_state_equal (states, &written_at (reader, i)->state))
      return decant_refuse (error, _ ("This seems to list a node with its children; list each node once"));
  if (first == 1 && count > 1 && !reader->follows_chain)
    return decant_refuse (
        error, _ ("This line begins with the state before it, which may or may not be meant as a repeat"));
  reader->follows_chain = line->states->len > 1;
  if (line->label_hash != 0 && reader->label_hash != 0 && line->label_hash != reader->label_hash)
    return decant_refuse (error, _ ("The levels are labelled differently here than above"));
  if (!check_columns (reader, line, number, error))
    return FALSE;

  reader->label_hash = line->label_hash != 0 ? line->label_hash : reader->label_hash;
  for (guint i = first; i < line->states->len; i++)
    g_array_append_vals (reader->written, &(DecantWritten){ states[i], number }, 1);
  return TRUE;
}

/* Work that has more in it than one path, first to last. */
static gboolean
check_course (Reader *reader, const DecantLine *line, guint number, GError **error)
{
  const DecantState *first = (const DecantState *) line->states->data;
  guint count = reader->written->len;
  gboolean is_start = decant_state_equal (first, &reader->notation.puzzle->start);

  if (count == 0 && reader->preamble != NULL && !is_start)
    return refuse_at (reader, reader->preamble_line, reader->preamble->message, error);
  if (line->is_doubtful)
    return decant_refuse (error, _ ("The words here may take back the state that follows them"));
  if (count > 1 && is_start && reader->has_heading && reader->back_line == 0)
    return decant_refuse (error, _ ("This seems to begin a second solution; give one at a time"));
  if (reader->conclusion_line == 0 && count > 1 && line->states->len == 1 && line->n_words >= 3
      && !line->has_move && decant_state_equal (first, &written_at (reader, count - 1)->state))
    reader->conclusion_line = number;
  if (reader->conclusion_line != 0 && (reader->conclusion_line != number || reader->n_words > 0))
    return refuse_at (
        reader, reader->conclusion_line,
        _ ("This line begins with the state before it, which may or may not be meant as a repeat"), error);
  reader->n_words = line->n_words;
  reader->has_heading = FALSE;
  return TRUE;
}

/* Whether a line that cannot be read may be a title, a name or a student's number above the work. */
static gboolean
may_be_preamble (const Reader *reader, const DecantLine *line, const char *text)
{
  gboolean has_words = line->n_words > 0 || g_unichar_isalpha (g_utf8_get_char (text));
  gboolean is_one_number = text[strspn (text, DECANT_DIGITS)] == '\0';

  return reader->written->len == 0 && line->states->len == 0 && !line->has_move
         && (has_words || is_one_number);
}

static gboolean
add_line (Reader *reader, const char *text, guint number, GError **error)
{
  DecantLine line = { 0 };
  g_autoptr (GError) fault = NULL;
  gboolean is_read = decant_line_read (&line, text, &reader->notation, &fault);
  g_autoptr (GArray) states = line.states;

  *reader->fault_line = number;
  if (!is_read && !may_be_preamble (reader, &line, text))
    return refuse_at (reader, number, fault->message, error);
  if (!is_read && reader->preamble == NULL)
    {
      reader->preamble = g_steal_pointer (&fault);
      reader->preamble_line = number;
    }
  if (!is_read)
    return TRUE;
  if (states->len == 0 || is_heading (reader, &line))
    {
      if (reader->written->len == 0)
        decant_notation_note_header (&reader->notation, text);
      return add_remark (reader, &line, number, error);
    }
  reader->forward_line = line.goes_forward && !line.has_move ? number : reader->forward_line;
  reader->back_line = line.goes_back ? number : reader->back_line;
  return check_course (reader, &line, number, error)
         && (reader->conclusion_line == number || add_states (reader, &line, number, error));
}

/* With two jugs, "{4,0} {3,0}" may be each jug's capacity and level. */
static gboolean
looks_like_pairs (const Reader *reader)
{
  const DecantPuzzle *puzzle = reader->notation.puzzle;
  guint sides = puzzle->n_jugs == 2 && reader->written->len % 2 == 0 && reader->written->len >= 4 ? 3 : 0;

  for (guint i = 0; i < reader->written->len; i++)
    for (guint side = 0; side < 2; side++)
      if (written_at (reader, i)->state.level[side] != puzzle->capacities.level[i % 2])
        sides &= ~(1U << side);
  return sides != 0;
}

/* A move after the last state is a remark only where every state has one after it. */
static gboolean
has_move_without_state (const Reader *reader, gboolean has_start)
{
  guint n_steps = reader->written->len - has_start;

  if (reader->n_move_lines > n_steps
      || reader->last_move_line < written_at (reader, reader->written->len - 1)->line)
    return reader->n_move_lines > n_steps;
  return reader->n_move_lines < n_steps || reader->first_move_line < written_at (reader, has_start)->line;
}

/* The first state is the capacities in some order, or an impossible one just above the start. */
static gboolean
may_be_heading (const Reader *reader)
{
  const DecantPuzzle *puzzle = reader->notation.puzzle;
  const DecantState *first = &written_at (reader, 0)->state;
  gboolean precedes_start = decant_state_equal (&written_at (reader, 1)->state, &puzzle->start);
  gboolean overflows = FALSE;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    overflows |= first->level[jug] > puzzle->capacities.level[jug];
  if (decant_state_total (first) == decant_state_total (&puzzle->capacities))
    return overflows || precedes_start;
  return overflows && precedes_start;
}

static gboolean
check_whole (const Reader *reader, GError **error)
{
  const DecantPuzzle *puzzle = reader->notation.puzzle;
  guint count = reader->written->len;
  gboolean has_start = count > 0 && decant_state_equal (&written_at (reader, 0)->state, &puzzle->start);
  gboolean lacks_start = count > 1 && !has_start && reader->back_line == 0;

  if (count == 0 && reader->preamble != NULL)
    return refuse_at (reader, reader->preamble_line, reader->preamble->message, error);
  if (count == 0)
    return refuse_at (reader, reader->last_move_line,
                      reader->last_move_line != 0 ? _ ("This may be a move, but it cannot be read as one")
                                                  : _ ("There are no states to check"),
                      error);
  if (reader->forward_line != 0 && reader->back_line != 0)
    return refuse_at (reader, MAX (reader->forward_line, reader->back_line), _ ("The arrows point both ways"),
                      error);
  if (reader->n_numbered == 1 || (reader->n_numbered > 1 && reader->last_counts_too))
    return refuse_at (reader, reader->first_numbered_line,
                      _ ("There is one number more than there are jugs, and no telling which"), error);
  if (has_move_without_state (reader, has_start) && reader->kind == DECANT_CHECK_SOLUTION)
    return refuse_at (reader, reader->last_move_line, _ ("There are more moves than states after them"),
                      error);
  if (looks_like_pairs (reader))
    return refuse_at (reader, written_at (reader, 0)->line,
                      _ ("These pairs may be capacities with levels; give the levels alone"), error);
  if (lacks_start && may_be_heading (reader))
    return refuse_at (reader, written_at (reader, 0)->line,
                      _ ("This may be a heading or a state; give the levels in the order of the jugs"),
                      error);
  if (lacks_start && decant_state_equal (&written_at (reader, count - 1)->state, &puzzle->start))
    return refuse_at (reader, written_at (reader, count - 1)->line,
                      _ ("This ends with the start, so it may run backwards; if so, join the states with <-"),
                      error);
  return TRUE;
}

/* "0,3 0,5" would pass for two states that are far too large. */
static gboolean
check_commas (const Reader *reader, GStrv lines, GError **error)
{
  const DecantPuzzle *puzzle = reader->notation.puzzle;

  for (guint i = 0; i < reader->written->len && puzzle->places > 0; i++)
    for (guint jug = 0; jug < puzzle->n_jugs; jug++)
      if (written_at (reader, i)->state.level[jug] > puzzle->capacities.level[jug]
          && g_regex_match_simple ("^(?!.*\\d\\.\\d).*\\d,\\d", lines[written_at (reader, i)->line - 1], 0,
                                   0))
        return refuse_at (reader, written_at (reader, i)->line,
                          _ ("A comma here may be a decimal one; write 0.5 with a point"), error);
  return TRUE;
}

static void
reverse (const Reader *reader)
{
  for (guint low = 0, high = reader->written->len - 1; low < high; low++, high--)
    {
      DecantWritten swapped = *written_at (reader, low);

      *written_at (reader, low) = *written_at (reader, high);
      *written_at (reader, high) = swapped;
    }
}

/* With one-digit jugs people write "800". That is taken to be so if most numbers have that many digits. */
static gboolean
is_packed (GStrv lines, const DecantPuzzle *puzzle)
{
  gint64 balance = 0;

  if (puzzle->n_jugs < 2 || puzzle->places > 0 || decant_puzzle_is_endless (puzzle)
      || decant_puzzle_largest_size (puzzle) > 9)
    return FALSE;
  for (guint i = 0; lines[i] != NULL; i++)
    for (const char *at = lines[i]; *(at += strcspn (at, DECANT_DIGITS)) != '\0';
         at += strspn (at, DECANT_DIGITS))
      balance += strspn (at, DECANT_DIGITS) == puzzle->n_jugs ? 4 : -1;
  return balance > 0;
}

GArray *
decant_lines_read_states (GStrv lines, const DecantVocabulary *vocabulary, DecantCheckKind kind, guint *line,
                          GError **error)
{
  g_autoptr (GArray) written = g_array_new (FALSE, FALSE, sizeof (DecantWritten));
  Reader reader = {
    { vocabulary->puzzle, vocabulary, is_packed (lines, vocabulary->puzzle) }, kind, written, line
  };
  gboolean is_read = TRUE;

  for (guint i = 0; is_read && lines[i] != NULL; i++)
    is_read = add_line (&reader, lines[i], i + 1, error);
  is_read = is_read && check_whole (&reader, error) && check_commas (&reader, lines, error);
  g_clear_error (&reader.preamble);
  if (!is_read)
    return NULL;
  if (reader.back_line != 0)
    reverse (&reader);
  return g_steal_pointer (&written);
}

gboolean
decant_line_is_start (const char *text, const DecantVocabulary *vocabulary)
{
  const DecantPuzzle *puzzle = vocabulary->puzzle;
  DecantLine line = { 0 };
  gboolean is_read = decant_line_read (&line, text, &(DecantNotation){ puzzle, vocabulary }, NULL);
  g_autoptr (GArray) states = line.states;

  return is_read && states->len == 1 && !line.has_move
         && decant_state_equal ((DecantState *) states->data, &puzzle->start);
}
