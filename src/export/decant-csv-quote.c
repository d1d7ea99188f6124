#include "decant-csv-quote.h"

#include "decant-escape.h"

/* The words that a spreadsheet in English, French or Chinese takes as part of a number, date or time. */
#define NUMERAL "[\\p{N}零一二三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]"
#define DATE_WORD                                                                                            \
  "jan(?:uary|v|vier)?|feb(?:ruary)?|f[eé]vr?(?:ier)?|mar(?:ch|s|di)?|apr(?:il)?|avr(?:il)?|ma[iy]|june?|"  \
  "july?|"                                                                                                   \
  "jui(?:n|l|llet)|aug(?:ust)?|ao[uû]t?|sept?(?:ember|embre)?|oct(?:ober|obre)?|nov(?:ember|embre)?|"       \
  "d[eé]c(?:ember|embre)?|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|"                 \
  "(?:lun|mer(?:cre)?|jeu|ven(?:dre)?|same?)(?:di)?|dim(?:anche)?|[ap]m|(?<=[0-9.])[etz]"
#define VALUE                                                                                                \
  "^\\s*(?:true|false|vrai|faux|真|假)\\s*$|^(?=.*" NUMERAL ")(?:\\PL|" NUMERAL                              \
  "|[年月日时分秒上下午星期周元点]|(?:" DATE_WORD ")(?![a-z]))++$"

static gboolean
looks_like_value (const char *text)
{
  static GRegex *value;

  if (g_once_init_enter (&value))
    g_once_init_leave (&value, g_regex_new (VALUE, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL));
  return g_regex_match (value, text, 0, NULL);
}

/* The apostrophe keeps a spreadsheet from running text as a formula, or reading it as a number or date.
 * Semicolons and tabs are quoted because spreadsheets split at them too. */
char *
decant_csv_quote (const char *given)
{
  g_autofree char *text = decant_escape_controls (given);
  GString *field = g_string_new (text);
  char first = text[strspn (text, " \t\n")];

  if ((first != '\0' && strchr ("=+-@", first) != NULL) || looks_like_value (text))
    g_string_prepend_c (field, '\'');
  if (strpbrk (field->str, ",;\"\t\n") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (field, '"'), '"');
    }
  return g_string_free (field, FALSE);
}
