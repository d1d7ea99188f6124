/* The part of a .jugs file that gives one puzzle: its [title] line, if any, its keys and its comments. */
#pragma once

#include "decant-spec.h"

/* Reads the keys in @text, whose lines are known to be well formed, into @spec. Its title and description
 * are in the user's language where the text has that. A blank key is left out. @name, which may be NULL,
 * is the default title. @title gets the untranslated title. */
gboolean decant_group_read (const char *text, const char *name, DecantSpec *spec, char **title,
                            GError **error);

/* Gives @key the @value, and keeps every other byte. A new key goes after the last one. NULL leaves the key
 * blank, so that the comment above it keeps its subject. */
void decant_group_write (GString *text, DecantKey key, const char *value, const char *line_end);
