#include "decant-phrases.h"

#include <glib/gi18n.h>

void
decant_words_append (GString *text, char *sentence)
{
  g_autofree char *joined = NULL;

  if (sentence == NULL)
    return;
  /* Translators: two sentences in a row. */
  joined =
      text->len > 0 ? g_strdup_printf (C_ ("sentences", "%s %s"), text->str, sentence) : g_strdup (sentence);
  g_string_assign (text, joined);
  g_free (sentence);
}

void
decant_words_append_item (GString *list, char *item)
{
  /* Translators: between the items of a list. */
  g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "", item);
  g_free (item);
}

void
decant_words_append_clause (GString *list, char *clause)
{
  /* Translators: between clauses, such as “jug 1 holds 5”. */
  g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("clauses", ", ") : "", clause);
  g_free (clause);
}

char *
decant_words_choices (const char *const *words)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (; words[1] != NULL; words++)
    decant_words_append_item (list, g_strdup (*words));
  /* Translators: a list of choices, and the last of them. */
  return g_strdup_printf (_ ("%s or %s"), list->str, *words);
}
