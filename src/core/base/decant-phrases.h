/* Joining words in the user's language. */
#pragma once

#include <glib.h>

/* Appends @sentence, if any, and frees it, with a space before it where the language has one. */
void decant_words_append (GString *text, char *sentence);

/* Appends an item to a list such as "8, 5, 3", and frees it. */
void decant_words_append_item (GString *list, char *item);

/* The same for clauses, which some languages part otherwise than nouns. */
void decant_words_append_clause (GString *list, char *clause);

/* "bfs, dfs or ucs", from a NULL-terminated list. */
char *decant_words_choices (const char *const *words);
