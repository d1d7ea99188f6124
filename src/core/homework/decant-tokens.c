#include "decant-tokens.h"

#include <string.h>

#include "decant-decimal.h"
#include "decant-parse.h"

/* Chinese has no spaces, so its words are found inside longer runs. Longer ones come first. */
static const struct
{
  DecantWord word;
  const char *spellings;
} vocabulary[] = {
  { DECANT_WORD_FILL, "fill fills filled refill 装满 加满 灌满 盛满 注满 接满" },
  { DECANT_WORD_EMPTY, "empty empties emptied drop dump discard 倒空 倒掉 清空 倒光" },
  { DECANT_WORD_POUR, "pour pours poured transfer 倒" },
  { DECANT_WORD_FROM, "from 从" },
  { DECANT_WORD_TO, "to into in 向 往 入 进 到 给" },
  { DECANT_WORD_WITH, "with 加" },
  { DECANT_WORD_THEN, "then 然后 再" },
  { DECANT_WORD_AND, "and 和" },
  { DECANT_WORD_JUG, "jug jar bucket pot container vessel bottle 号" },
  { DECANT_WORD_UNIT,
    "l ml litre litres liter liters gal gallon gallons oz ounces pint pints quart quarts 毫升 升 加仑 斤" },
  { DECANT_WORD_STEP, "step steps move moves 步骤 步 第" },
  { DECANT_WORD_COLUMN, "no rule node depth parent level action operation cost amount total 序号 规则 操作 "
                        "父结点 结点 节点 深度" },
  { DECANT_WORD_DOUBT, "not never cannot don half some 不 没 别 半" },
  { DECANT_WORD_LARGE, "big bigger biggest large larger largest 大" },
  { DECANT_WORD_MIDDLE, "middle medium 中壶 中桶 中杯" },
  { DECANT_WORD_SMALL, "small smaller smallest little 小" },
  { DECANT_WORD_STATE, "state 状态" },
  { DECANT_WORD_PUZZLE, "jugs capacity capacities sizes goal target 容量 目标" },
};

static gboolean
is_wide (const char *at)
{
  return g_unichar_iswide (g_utf8_get_char (at));
}

static gboolean
is_letter (const char *at)
{
  gunichar character = g_utf8_get_char (at);

  /* What stands for a missing level must not pass as punctuation. */
  return g_unichar_isalnum (character) ? !g_ascii_isdigit (*at) : *at == '?' || *at == '_';
}

static gsize
measure_word (const char *at)
{
  const char *end = g_utf8_next_char (at);

  while (!is_wide (at) && is_letter (end) && !is_wide (end) && *end != '_')
    end = g_utf8_next_char (end);
  return end - at;
}

static void
read_word (DecantToken *token)
{
  token->kind = DECANT_TOKEN_WORD;
  token->length = measure_word (token->text);
  for (guint i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    for (const char *word = vocabulary[i].spellings; *word != '\0'; word += *word == ' ')
      {
        gsize length = strcspn (word, " ");

        if (strncmp (token->text, word, length) == 0 && (length == token->length || is_wide (word)))
          {
            token->word = vocabulary[i].word;
            token->length = length;
            return;
          }
        word += length;
      }
}

static gsize
match_any (const char *at, const char *const *marks)
{
  for (; *marks != NULL; marks++)
    if (g_str_has_prefix (at, *marks))
      return strlen (*marks);
  return 0;
}

/* A name that could be read as an amount or as part of a move is not looked for. */
static gboolean
is_telling (const char *name)
{
  DecantToken word = { .text = name + strspn (name, "0123456789. ") };

  if (*word.text == '\0')
    return FALSE;
  read_word (&word);
  return word.text[word.length] != '\0'
         || (word.word != DECANT_WORD_UNIT && (word.word < DECANT_WORD_POUR || word.word > DECANT_WORD_AND));
}

static GStrv
list_names (const DecantPuzzle *puzzle)
{
  GStrv names = g_new0 (char *, puzzle->n_jugs + 1);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      names[jug] =
          puzzle->names[jug][0] != '\0' ? decant_parse_normalize (puzzle->names[jug]) : g_strdup ("");
      if (!is_telling (names[jug]))
        names[jug][0] = '\0';
    }
  return names;
}

static gboolean
joins_up (const char *last, const char *next)
{
  return !is_wide (last) && !is_wide (next) && g_unichar_isalnum (g_utf8_get_char (last))
         && g_unichar_isalnum (g_utf8_get_char (next));
}

/* Takes the longest. */
static gboolean
read_name (DecantToken *token, GStrv names)
{
  for (guint jug = 0; names[jug] != NULL; jug++)
    {
      gsize length = strlen (names[jug]);

      if (length > token->length && strncmp (token->text, names[jug], length) == 0
          && !joins_up (g_utf8_prev_char (token->text + length), token->text + length))
        {
          token->kind = DECANT_TOKEN_WORD;
          token->length = length;
          token->named = jug + 1;
        }
    }
  return token->named > 0;
}

static gboolean
begins_fraction (const char *at)
{
  return at[0] == '.' && g_ascii_isdigit (at[1]);
}

/* Returns FALSE for punctuation. Only where a puzzle @has_decimals does a point join digits. */
static gboolean
read_token (DecantToken *token, gboolean has_decimals)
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
      token->length = strspn (token->text, "0123456789");
      token->value = g_ascii_strtoull (token->text, NULL, 10);
      if (has_decimals && begins_fraction (token->text + token->length))
        {
          token->length += 1 + strspn (token->text + token->length + 1, "0123456789");
          token->value = G_MAXUINT64;
        }
    }
  else if (is_letter (token->text) && !(*token->text == '_' && g_ascii_isalpha (token->text[1])))
    read_word (token);
  return token->length > 0;
}

static char
joint_of (const char *at)
{
  static const char *const alike[][2] = { { "、", "," }, { "。", ";" }, { "│", "|" }, { "–", "-" },
                                          { "—", "-" },  { "−", "-" },  { "…", "." }, { "&", "|" } };

  for (guint i = 0; i < G_N_ELEMENTS (alike); i++)
    if (g_str_has_prefix (at, alike[i][0]))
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
split (const char *line, const DecantPuzzle *puzzle)
{
  g_auto (GStrv) names = list_names (puzzle);
  GArray *tokens = g_array_new (FALSE, TRUE, sizeof (DecantToken));
  DecantToken token = { .text = line };

  while (*token.text != '\0')
    if (read_name (&token, names) || read_token (&token, puzzle->places > 0))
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
decant_tokens_new (const char *line, const DecantPuzzle *puzzle, gboolean keeps_first)
{
  static const DecantToken nothing = { 0 };
  g_autoptr (GArray) raw = split (line, puzzle);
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
          token.names_jug = !token.has_unit
                            && ((before->word == DECANT_WORD_JUG && is_close (at) && !is_wide (before->text))
                                || (at[1].word == DECANT_WORD_JUG && is_wide (at[1].text)));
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
