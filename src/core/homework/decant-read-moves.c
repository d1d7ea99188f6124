/* Work given as moves alone: "1-2, 2-3", "FILL(2)", "pour A into B", "把 1 号壶装满". */
#include <glib/gi18n.h>

#include "decant-parse.h"
#include "decant-readers.h"

#define MOST_MENTIONS 3
#define NO_AMOUNT G_MAXUINT64

/* A number or letter in a clause: a jug, or an amount. */
typedef struct
{
  DecantToken token;
  DecantWord role; /* the "from", "to" or "with" before it */
  gboolean precedes_from;
} Mention;

typedef struct
{
  DecantWord verb;
  Mention mentions[MOST_MENTIONS];
  guint n_mentions;
  DecantWord next_role;
  gboolean is_doubtful;
  guint n_words; /* that mean nothing here */
  guint line;
} Clause;

typedef struct
{
  const DecantPuzzle *puzzle;
  const DecantVocabulary *vocabulary;
  GArray *clauses;
  guint remark_line; /* the first since the last move */
  guint fault_line;
  gboolean has_verbs;
} Script;

static gboolean
is_size (const DecantToken *token)
{
  return token->word >= DECANT_WORD_LARGE && token->word <= DECANT_WORD_SMALL;
}

static gboolean
is_mention (const Script *script, const DecantToken *token)
{
  return token->kind == DECANT_TOKEN_NUMBER || is_size (token)
         || decant_token_jug (token, script->puzzle->n_jugs) >= 0;
}

static gboolean
is_pair (const Clause *clause)
{
  return clause->verb == 0 && clause->n_mentions == 2 && clause->mentions[1].role == DECANT_WORD_TO;
}

/* Returns FALSE if the clause shows that this is no list of moves. */
static gboolean
end_clause (Script *script, Clause *clause)
{
  Clause ended = *clause;
  gboolean is_move = (ended.verb != 0 && ended.n_mentions > 0) || is_pair (&ended);

  *clause = (Clause){ .line = ended.line };
  if (is_move && ended.n_mentions <= MOST_MENTIONS)
    {
      if ((script->remark_line != 0 || ended.is_doubtful) && script->fault_line == 0)
        script->fault_line = script->remark_line != 0 ? script->remark_line : ended.line;
      script->has_verbs |= ended.verb != 0 || ended.mentions[0].token.kind == DECANT_TOKEN_WORD;
      g_array_append_val (script->clauses, ended);
      return TRUE;
    }
  if (ended.n_mentions > 1)
    return FALSE;

  /* Judges print the number of moves first. After the first move, anything about a jug may be one. */
  if (script->clauses->len == 0)
    return TRUE;
  if ((ended.verb != 0 || (ended.n_mentions == 1 && ended.n_words < 3)) && script->fault_line == 0)
    script->fault_line = ended.line;
  if (ended.n_words + ended.n_mentions > 0 && script->remark_line == 0)
    script->remark_line = ended.line;
  return TRUE;
}

static void
mention (Clause *clause, const DecantToken *token)
{
  gboolean is_hyphened = token->joint == '-' && clause->n_mentions == 1 && !token->has_unit;
  const DecantToken *next = token + 1;

  if (clause->n_mentions < MOST_MENTIONS)
    clause->mentions[clause->n_mentions] =
        (Mention){ *token, is_hyphened ? DECANT_WORD_TO : clause->next_role,
                   next->word == DECANT_WORD_FROM && *next->text == 'f' };
  clause->n_mentions++;
  clause->next_role = 0;
}

static gboolean
begins_clause (const Script *script, const Clause *clause, const DecantToken *token, gboolean is_in_call)
{
  gboolean is_verb = decant_token_is_verb (token);
  gboolean is_second_verb =
      is_verb && (clause->verb != 0 || is_pair (clause)) && !decant_is_wide (token->text);
  gboolean is_conjunction = token->word == DECANT_WORD_THEN || token->word == DECANT_WORD_AND;
  gboolean follows_pair = is_mention (script, token) && is_pair (clause) && token->joint != '-';
  gboolean follows_stop = token->joint != 0 && strchr (",;.", token->joint) != NULL;

  /* "From A, pour into B" */
  gboolean is_late_verb = is_verb && clause->verb == 0 && clause->n_mentions > 0 && token->joint == ',';

  return is_second_verb
         || (!is_in_call && (is_conjunction || follows_pair || (follows_stop && !is_late_verb)));
}

/* "3: pour A B" */
static gboolean
is_step_number (const DecantToken *first)
{
  return first->kind == DECANT_TOKEN_NUMBER && !first->names_jug && !first->has_unit
         && (first[1].joint == ':' || (decant_token_is_verb (first + 1) && g_ascii_isalpha (*first[1].text)));
}

static gboolean
add_line (Script *script, const char *line, guint number)
{
  g_autoptr (GArray) tokens = decant_tokens_new (line, script->vocabulary, FALSE);
  const DecantToken *first = (DecantToken *) tokens->data;
  Clause clause = { .line = number };
  gboolean is_in_call = FALSE; /* in the brackets of "pour(1,2)" */

  first += is_step_number (first);
  for (const DecantToken *token = first; token->kind != DECANT_TOKEN_END; token++)
    {
      gboolean is_in_run = token->kind == DECANT_TOKEN_NUMBER && token->joint != '-' && token > first
                           && token[-1].kind == DECANT_TOKEN_NUMBER;

      if (is_in_run && clause.verb == 0 && !is_pair (&clause))
        return FALSE;
      if (begins_clause (script, &clause, token, is_in_call) && !end_clause (script, &clause))
        return FALSE;
      if (token->kind == DECANT_TOKEN_OPEN || token->kind == DECANT_TOKEN_CLOSE)
        {
          gboolean may_open_state = script->puzzle->n_jugs == 2 && token[1].kind == DECANT_TOKEN_NUMBER;

          is_in_call = token->kind == DECANT_TOKEN_OPEN && clause.verb != 0 && clause.n_mentions == 0;
          if (token->kind == DECANT_TOKEN_OPEN && !is_in_call
              && (!end_clause (script, &clause) || may_open_state))
            return FALSE;
        }
      else if (is_mention (script, token))
        mention (&clause, token);
      else if (token->kind == DECANT_TOKEN_BACK_ARROW)
        return FALSE;
      else if (token->kind == DECANT_TOKEN_ARROW)
        clause.next_role = DECANT_WORD_TO;
      else if (token->word >= DECANT_WORD_FROM && token->word <= DECANT_WORD_WITH)
        clause.next_role = token->word;
      else if (token->word == DECANT_WORD_DOUBT)
        clause.is_doubtful = TRUE;
      else if (decant_token_is_verb (token))
        clause.verb = token->word;
      else
        clause.n_words += token->word != DECANT_WORD_THEN && token->word != DECANT_WORD_AND;
    }
  return end_clause (script, &clause);
}

/* Takes the amount, if one is stated, out of the mentions. */
static guint64
take_amount (const DecantPuzzle *puzzle, Clause *clause)
{
  gboolean names_some =
      clause->mentions[0].token.names_jug || clause->mentions[0].token.kind == DECANT_TOKEN_WORD;

  for (guint i = 0; i < clause->n_mentions && clause->n_mentions > 1; i++)
    {
      Mention candidate = clause->mentions[i];
      gboolean is_last_of_three = i == 2 && candidate.role == 0 && names_some && candidate.token.joint != ':';
      gboolean is_emptied = i == 1 && clause->verb == DECANT_WORD_EMPTY && candidate.role == 0
                            && (clause->mentions[0].token.names_jug || clause->mentions[0].token.named > 0);
      gboolean is_taken_from = candidate.precedes_from && candidate.role == 0
                               && (clause->verb == DECANT_WORD_EMPTY || clause->n_mentions == 3);

      if (candidate.token.kind == DECANT_TOKEN_NUMBER && !candidate.token.names_jug
          && (candidate.role == DECANT_WORD_WITH || is_last_of_three || is_emptied || is_taken_from))
        {
          memmove (&clause->mentions[i], &clause->mentions[i + 1],
                   (--clause->n_mentions - i) * sizeof candidate);
          return MIN (decant_token_amount (&candidate.token, puzzle), NO_AMOUNT - 1);
        }
    }
  return NO_AMOUNT;
}

static int
find_capacity (const DecantPuzzle *puzzle, guint64 capacity)
{
  int found = -1;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (puzzle->capacities.level[jug] == capacity)
      found = found == -1 ? (int) jug : -2;
  return MAX (found, -1);
}

static int
find_size (const DecantPuzzle *puzzle, DecantWord size)
{
  guint wanted = size == DECANT_WORD_SMALL ? 0 : size == DECANT_WORD_MIDDLE ? 1 : puzzle->n_jugs - 1;

  for (guint jug = 0; jug < puzzle->n_jugs && (size != DECANT_WORD_MIDDLE || puzzle->n_jugs == 3); jug++)
    {
      guint n_smaller = 0;

      for (guint other = 0; other < puzzle->n_jugs; other++)
        n_smaller += puzzle->capacities.level[other] < puzzle->capacities.level[jug];
      if (n_smaller == wanted)
        return find_capacity (puzzle, puzzle->capacities.level[jug]);
    }
  return -1;
}

static int
find_jug (const DecantPuzzle *puzzle, const DecantToken *token, gboolean by_capacity)
{
  if (is_size (token))
    return find_size (puzzle, token->word);
  if (token->kind == DECANT_TOKEN_WORD)
    return decant_token_jug (token, puzzle->n_jugs);
  if (token->has_unit || (by_capacity && !token->names_jug))
    return find_capacity (puzzle, decant_token_amount (token, puzzle));
  return token->value >= 1 && token->value <= puzzle->n_jugs ? (int) token->value - 1 : -1;
}

static gboolean
has_number_as_name (const DecantPuzzle *puzzle)
{
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (g_ascii_isdigit (puzzle->names[jug][0]))
      return TRUE;
  return FALSE;
}

/* "Fill 3" may mean the third jug or the one that holds 3. All the work must agree; "1-2" is Decant's own. */
static gboolean
settle_numbers (const Script *script, gboolean *by_capacity, guint *line, GError **error)
{
  gboolean can_be[2] = { TRUE, TRUE };
  guint differing_line = 0;

  for (guint i = 0; i < script->clauses->len; i++)
    {
      Clause clause = g_array_index (script->clauses, Clause, i);

      take_amount (script->puzzle, &clause);
      for (const Mention *at = clause.mentions; at < clause.mentions + clause.n_mentions; at++)
        {
          int jugs[2] = { find_jug (script->puzzle, &at->token, FALSE),
                          find_jug (script->puzzle, &at->token, TRUE) };

          can_be[0] &= jugs[0] >= 0;
          can_be[1] &= jugs[1] >= 0;
          differing_line = differing_line == 0 && jugs[0] != jugs[1] ? clause.line : differing_line;
        }
    }
  *by_capacity = can_be[1] && !can_be[0];
  if (!can_be[0] || !can_be[1] || differing_line == 0
      || !(script->has_verbs || has_number_as_name (script->puzzle)))
    return TRUE;
  *line = differing_line;
  return decant_refuse (error,
                        _ ("A number here may be a jug’s place or its capacity; write “jug 2”, or a letter"));
}

static gboolean
find_move (const DecantPuzzle *puzzle, const Clause *clause, gboolean by_capacity, DecantMove *move)
{
  const Mention *mentions = clause->mentions;
  int jugs[2] = { find_jug (puzzle, &mentions[0].token, by_capacity),
                  clause->n_mentions == 2 ? find_jug (puzzle, &mentions[1].token, by_capacity)
                                          : DECANT_OUTSIDE };
  gboolean is_reversed = clause->n_mentions == 1
                             ? clause->verb == DECANT_WORD_FILL
                             : mentions[1].role == DECANT_WORD_FROM || mentions[0].role == DECANT_WORD_TO;

  *move = (DecantMove){ jugs[is_reversed], jugs[!is_reversed] };
  if (jugs[0] < 0 || jugs[1] < 0 || jugs[0] == jugs[1] || clause->n_mentions > 2)
    return FALSE;
  if (clause->n_mentions == 1)
    return clause->verb != DECANT_WORD_POUR;
  return clause->verb == DECANT_WORD_FILL
             ? mentions[1].role == DECANT_WORD_FROM
             : clause->verb != DECANT_WORD_EMPTY || mentions[1].role == DECANT_WORD_TO;
}

/* A stated amount is moved as stated, so that a wrong one is marked. */
static gboolean
apply (const DecantPuzzle *puzzle, DecantMove move, guint64 amount, DecantState *state, GError **error)
{
  if (amount == NO_AMOUNT)
    {
      decant_puzzle_pour (puzzle, move, state);
      return TRUE;
    }
  if (amount > (move.from != DECANT_OUTSIDE ? state->level[move.from] : DECANT_MAX_CAPACITY)
      || (move.to != DECANT_OUTSIDE && state->level[move.to] + amount > DECANT_MAX_CAPACITY))
    return decant_refuse (error, _ ("This moves an amount that is not there"));
  if (move.from != DECANT_OUTSIDE)
    state->level[move.from] -= amount;
  if (move.to != DECANT_OUTSIDE)
    state->level[move.to] += amount;
  return TRUE;
}

static GArray *
play (const Script *script, gboolean by_capacity, guint *line, GError **error)
{
  g_autoptr (GArray) written = g_array_new (FALSE, FALSE, sizeof (DecantWritten));
  DecantWritten next = { script->puzzle->start };

  g_array_append_val (written, next);
  for (guint i = 0; i < script->clauses->len; i++)
    {
      Clause clause = g_array_index (script->clauses, Clause, i);
      guint64 amount = take_amount (script->puzzle, &clause);
      DecantState before = next.state;
      DecantMove move;

      *line = next.line = clause.line;
      if (!find_move (script->puzzle, &clause, by_capacity, &move))
        {
          decant_refuse (error, _ ("This move does not make clear which jugs it is about"));
          return NULL;
        }
      if (!apply (script->puzzle, move, amount, &next.state, error))
        return NULL;
      g_array_append_val (written, next);

      /* The work is wrong here, and its later amounts may make no sense. */
      if (amount != NO_AMOUNT && amount != decant_puzzle_pour (script->puzzle, move, &before))
        break;
    }
  return g_steal_pointer (&written);
}

/* Numbers that name no jug, or as many as there are jugs after "fill", are levels. */
static gboolean
may_be_states (const Script *script)
{
  for (guint i = 0; i < script->clauses->len; i++)
    {
      Clause clause = g_array_index (script->clauses, Clause, i);
      DecantMove move;

      take_amount (script->puzzle, &clause);
      if (!find_move (script->puzzle, &clause, FALSE, &move)
          && !find_move (script->puzzle, &clause, TRUE, &move)
          && (clause.n_mentions >= script->puzzle->n_jugs || clause.verb == 0)
          && clause.mentions[clause.n_mentions - 1].token.kind == DECANT_TOKEN_NUMBER)
        return TRUE;
    }
  return script->clauses->len == 0;
}

GArray *
decant_lines_read_moves (GStrv lines, const DecantVocabulary *vocabulary, guint *line, GError **error)
{
  g_autoptr (GArray) clauses = g_array_new (FALSE, FALSE, sizeof (Clause));
  Script script = { vocabulary->puzzle, vocabulary, clauses };
  gboolean by_capacity = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    if (!(clauses->len == 0 && decant_line_is_start (lines[i], vocabulary))
        && !add_line (&script, lines[i], i + 1))
      return NULL;
  if (may_be_states (&script))
    return NULL;

  *line = script.fault_line != 0 ? script.fault_line : g_array_index (clauses, Clause, 0).line;
  if (script.fault_line != 0)
    decant_refuse (error, _ ("This may be a move, but it cannot be read as one"));
  else if (!script.has_verbs && script.puzzle->n_jugs == 2)
    decant_refuse (error, _ ("With two jugs this may be a move or a state; write “pour 1-2”, or (1, 2)"));
  else if (settle_numbers (&script, &by_capacity, line, error))
    return play (&script, by_capacity, line, error);
  return NULL;
}
