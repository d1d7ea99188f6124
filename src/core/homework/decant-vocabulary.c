#include "decant-vocabulary.h"

#include "decant-digits.h"
#include "decant-parse.h"

/* In bytes. */
#define LONGEST_SPELLING 10

static const struct
{
  DecantWord word;
  const char *spellings;
} known_words[] = {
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

static gsize
measure_word (const char *at)
{
  const char *end = g_utf8_next_char (at);

  while (!decant_is_wide (at) && decant_is_letter (end) && !decant_is_wide (end) && *end != '_')
    end = g_utf8_next_char (end);
  return end - at;
}

static DecantWord
look_up (const DecantVocabulary *vocabulary, const char *text, gsize length)
{
  char spelling[LONGEST_SPELLING + 1] = { 0 };

  if (length > LONGEST_SPELLING)
    return DECANT_WORD_OTHER;
  return GPOINTER_TO_UINT (g_hash_table_lookup (vocabulary->words, memcpy (spelling, text, length)));
}

gsize
decant_vocabulary_read_word (const DecantVocabulary *vocabulary, const char *text, DecantWord *word)
{
  gsize length = measure_word (text);

  *word = look_up (vocabulary, text, length);

  /* Chinese has no spaces, so the longest known word is taken from a run of characters. */
  for (const char *end = text + length;
       decant_is_wide (text) && decant_is_wide (end) && end - text < LONGEST_SPELLING;)
    {
      DecantWord longer = DECANT_WORD_OTHER;

      end = g_utf8_next_char (end);
      longer = look_up (vocabulary, text, end - text);
      if (longer != DECANT_WORD_OTHER)
        {
          *word = longer;
          length = end - text;
        }
    }
  return length;
}

static gboolean
joins_up (const char *last, const char *next)
{
  return !decant_is_wide (last) && !decant_is_wide (next) && g_unichar_isalnum (g_utf8_get_char (last))
         && g_unichar_isalnum (g_utf8_get_char (next));
}

gsize
decant_vocabulary_read_name (const DecantVocabulary *vocabulary, const char *text, guint *named)
{
  gsize longest = 0;

  for (guint jug = 0; jug < vocabulary->puzzle->n_jugs; jug++)
    {
      const char *name = vocabulary->names[jug];
      gsize length = *name == *text ? strlen (name) : 0;

      if (length > longest && strncmp (text, name, length) == 0
          && !joins_up (g_utf8_prev_char (text + length), text + length))
        {
          longest = length;
          *named = jug + 1;
        }
    }
  return longest;
}

/* A name that could be read as an amount or as part of a move is not looked for. */
static gboolean
is_telling (const DecantVocabulary *vocabulary, const char *name)
{
  const char *text = name + strspn (name, DECANT_DIGITS ". ");
  DecantWord word = DECANT_WORD_OTHER;

  if (*text == '\0')
    return FALSE;
  return text[decant_vocabulary_read_word (vocabulary, text, &word)] != '\0'
         || (word != DECANT_WORD_UNIT && (word < DECANT_WORD_POUR || word > DECANT_WORD_AND));
}

DecantVocabulary *
decant_vocabulary_new (const DecantPuzzle *puzzle)
{
  DecantVocabulary *vocabulary = g_new (DecantVocabulary, 1);

  vocabulary->puzzle = puzzle;
  vocabulary->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (known_words); i++)
    {
      g_autofree GStrv spellings = g_strsplit (known_words[i].spellings, " ", -1);

      for (GStrv spelling = spellings; *spelling != NULL; spelling++)
        {
          g_warn_if_fail (strlen (*spelling) <= LONGEST_SPELLING);
          g_hash_table_insert (vocabulary->words, *spelling, GUINT_TO_POINTER (known_words[i].word));
        }
    }

  vocabulary->names = g_new0 (char *, puzzle->n_jugs + 1);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      vocabulary->names[jug] = decant_parse_normalize (puzzle->names[jug]);
      if (!is_telling (vocabulary, vocabulary->names[jug]))
        vocabulary->names[jug][0] = '\0';
    }
  return vocabulary;
}

void
decant_vocabulary_free (DecantVocabulary *vocabulary)
{
  g_hash_table_unref (vocabulary->words);
  g_strfreev (vocabulary->names);
  g_free (vocabulary);
}
