#include "decant-tokens.h"

#include <string.h>

#include "decant-decimal.h"
#include "decant-digits.h"

static gsize
match_any (const char *at, const char *const *marks)
{
  for (; *marks != NULL; marks++)
    if (*at == **marks && g_str_has_prefix (at, *marks))
      return strlen (*marks);
  return 0;
}

static gboolean
begins_fraction (const char *at)
{
  return at[0] == '.' && g_ascii_isdigit (at[1]);
}

/* Returns FALSE for punctuation. Only where a puzzle has decimals does a point join digits. */
static gboolean
read_token (DecantToken *token, const DecantVocabulary *vocabulary)
{
  static const struct
  {
    DecantTokenKind kind;
    const char *marks[9];
  } marks[] = {
    { DECANT_TOKEN_ARROW, { "->", "=>", "→", "⟶", "⇒", "➔", "➜" } },
    { DECANT_TOKEN_BACK_ARROW, { "<-", "<=", "←", "⟵", "⇐" } },
    { DECANT_TOKEN_OPEN, { "(", "[", "{", "<", "【", "⟨", "〈" } },
    { DECANT_TOKEN_CLOSE, { ")", "]", "}", ">", "】", "⟩", "〉" } },
  };
  gboolean has_decimals = vocabulary->puzzle->places > 0;

  if ((token->length = decant_vocabulary_read_name (vocabulary, token->text, &token->named)) > 0)
    {
      token->kind = DECANT_TOKEN_WORD;
      return TRUE;
    }
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if ((token->length = match_any (token->text, marks[i].marks)) > 0)
      {
        token->kind = marks[i].kind;
        token->length +=
            token->kind == DECANT_TOKEN_BACK_ARROW ? strspn (token->text + token->length, "-") : 0;
        return TRUE;
      }
  if (g_ascii_isdigit (*token->text)
      || (has_decimals && begins_fraction (token->text) && token->joint != '.'))
    {
      token->kind = DECANT_TOKEN_NUMBER;
      token->length = strspn (token->text, DECANT_DIGITS);
      token->value = g_ascii_strtoull (token->text, NULL, 10);
      if (has_decimals && begins_fraction (token->text + token->length))
        {
          token->length += 1 + strspn (token->text + token->length + 1, DECANT_DIGITS);
          token->value = G_MAXUINT64;
        }
    }
  else if (decant_is_letter (token->text) && !(*token->text == '_' && g_ascii_isalpha (token->text[1])))
    {
      token->kind = DECANT_TOKEN_WORD;
      token->length = decant_vocabulary_read_word (vocabulary, token->text, &token->word);
    }
  return token->length > 0;
}

static char
joint_of (const char *at)
{
  static const char *const alike[][2] = { { "、", "," }, { "。", ";" }, { "│", "|" }, { "–", "-" },
                                          { "—", "-" },  { "−", "-" },  { "…", "." }, { "&", "|" } };

  for (guint i = 0; i < G_N_ELEMENTS (alike); i++)
    if (*at == *alike[i][0] && g_str_has_prefix (at, alike[i][0]))
      return alike[i][1][0];
  return (char) (strchr (",;:|-./=", *at) != NULL ? *at : ' ');
}

/* A minus leans on its number, and on nothing before it but a space, a comma or a bracket. */
static gboolean
has_minus (const char *line, const char *number)
{
  const char *sign = g_utf8_find_prev_char (line, number);

  return sign != NULL && joint_of (sign) == '-' && (sign == line || strchr (" ,;:=|([{", sign[-1]) != NULL);
}

static GArray *
split (const char *line, const DecantVocabulary *vocabulary)
{
  GArray *tokens = g_array_new (FALSE, TRUE, sizeof (DecantToken));
  DecantToken token = { .text = line };

  while (*token.text != '\0')
    if (read_token (&token, vocabulary))
      {
        token.is_signed = token.kind == DECANT_TOKEN_NUMBER && has_minus (line, token.text);
        g_array_append_val (tokens, token);
        token = (DecantToken){ .text = token.text + token.length };
      }
    else
      {
        token.n_spaces += *token.text == ' ';
        if (token.joint == 0 || token.joint == ' ')
          token.joint = joint_of (token.text);
        token.text = g_utf8_next_char (token.text);
      }
  g_array_append_val (tokens, token);
  g_array_set_size (tokens, tokens->len + 3);
  return tokens;
}

/* "3.", "3)", "(3)" and "#3" before anything else. Returns how many tokens that is. */
static guint
measure_numbering (const DecantToken *first, const char *line)
{
  gboolean is_number = first->kind == DECANT_TOKEN_NUMBER;

  if (first->kind == DECANT_TOKEN_OPEN && first[1].kind == DECANT_TOKEN_NUMBER
      && first[2].kind == DECANT_TOKEN_CLOSE)
    return first[3].kind != DECANT_TOKEN_END && first[3].kind != DECANT_TOKEN_ARROW ? 3 : 0;
  if (is_number && first[1].kind == DECANT_TOKEN_CLOSE && first[2].kind != DECANT_TOKEN_END)
    return 2;
  if (is_number && first->text > line && first->text[-1] == '#')
    return 1;
  return is_number && first->text[first->length] == '.' && first->text[first->length + 1] != '.'
         && first[1].kind != DECANT_TOKEN_END
         && (first[1].n_spaces > 0 || first[1].kind != DECANT_TOKEN_NUMBER);
}

static gboolean
is_close (const DecantToken *token)
{
  return token->joint == 0 || (token->joint == ' ' && token->n_spaces <= 1);
}

/* "step 3", "第 3 步" and "6 moves"; but not "move 1 to 2" or "2 4 0 step". */
static gboolean
counts_steps (const DecantToken *number, const DecantToken *before)
{
  gboolean is_in_run =
      number[1].kind == DECANT_TOKEN_NUMBER && number[1].joint == '-' && number[1].n_spaces == 0;

  if (before->word == DECANT_WORD_STEP && is_close (number))
    return !is_in_run && number[1].word != DECANT_WORD_TO
           && (*before->text != 'm' || number[1].kind != DECANT_TOKEN_ARROW);
  return number[1].word == DECANT_WORD_STEP && is_close (number + 1) && before->kind != DECANT_TOKEN_NUMBER;
}

GArray *
decant_tokens_new (const char *line, const DecantVocabulary *vocabulary, gboolean keeps_first)
{
  static const DecantToken nothing = { 0 };
  g_autoptr (GArray) raw = split (line, vocabulary);
  GArray *tokens = g_array_new (FALSE, TRUE, sizeof (DecantToken));
  const DecantToken *first = (DecantToken *) raw->data;
  gboolean follows_count = FALSE;

  for (const DecantToken *at = first + (keeps_first ? 0 : measure_numbering (first, line));
       at->kind != DECANT_TOKEN_END; at++)
    {
      const DecantToken *before = at > first ? at - 1 : &nothing;
      DecantToken token = *at;

      follows_count = at->kind == DECANT_TOKEN_NUMBER ? counts_steps (at, before)
                                                      : follows_count && at->word == DECANT_WORD_STEP;
      if (follows_count
          || (at->word == DECANT_WORD_STEP && at[1].kind == DECANT_TOKEN_NUMBER && counts_steps (at + 1, at)))
        continue;
      if (at->word == DECANT_WORD_STEP && *at->text == 'm' && at[1].kind == DECANT_TOKEN_OPEN
          && at[1].joint == 0)
        token.word = DECANT_WORD_POUR;
      if (at->kind == DECANT_TOKEN_NUMBER)
        {
          token.has_unit = at[1].word == DECANT_WORD_UNIT && (is_close (at + 1) || at[1].joint == '-');
          token.names_jug =
              !token.has_unit
              && ((before->word == DECANT_WORD_JUG && is_close (at) && !decant_is_wide (before->text))
                  || (at[1].word == DECANT_WORD_JUG && decant_is_wide (at[1].text)));
          at += token.has_unit;
        }
      g_array_append_val (tokens, token);
    }
  g_array_set_size (tokens, tokens->len + 2);
  return tokens;
}

int
decant_token_jug (const DecantToken *token, guint n_jugs)
{
  int jug = token->kind != DECANT_TOKEN_WORD || token->length != 1
                ? -1
                : *token->text - (*token->text >= 'x' ? 'x' : 'a');

  if (token->named > 0)
    return (int) token->named - 1;
  return jug >= 0 && jug < (int) n_jugs ? jug : -1;
}

guint64
decant_token_amount (const DecantToken *token, const DecantPuzzle *puzzle)
{
  g_autofree char *text = g_strndup (token->text, token->length);
  guint64 amount = token->value;

  return puzzle->places == 0
                 || decant_parse_decimal (text, puzzle->places, DECANT_MAX_GOAL_AMOUNT, &amount, NULL)
             ? amount
             : G_MAXUINT64;
}
