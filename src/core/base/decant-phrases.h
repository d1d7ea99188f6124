/* Joining words in the user's language. */
#pragma once

#include <glib.h>

/* Appends @sentence, if any, and frees it, with a space before it where the language has one. */
void decant_words_append (GString *text, char *sentence);

/* Appends an item to a list such as "8, 5, 3", and frees it. */
void decant_words_append_item (GString *list, char *item);

/* "bfs, dfs or ucs", from a NULL-terminated list. */
char *decant_words_choices (const char *const *words);
