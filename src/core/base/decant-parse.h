/* Numbers, lists and words as people type them. All text is UTF-8. */
#pragma once

#include <gio/gio.h>

#include "decant-error.h"

/* Returns enough of @text to quote in a message. */
char *decant_abridge (const char *text);

/* Returns @text trimmed and in lower case, with full-width forms made plain. NULL reads as "". */
char *decant_parse_normalize (const char *text);

gboolean decant_parse_number (const char *text, guint64 min, guint64 max, guint64 *number, GError **error);

/* Reads a number of bytes such as "512M" or "2 GiB". Units are powers of 1024. */
gboolean decant_parse_size (const char *text, guint64 *bytes, GError **error);

/* Finds @text in the NULL-terminated @words. */
gboolean decant_parse_word (const char *text, const char *const *words, guint *index, GError **error);

gboolean decant_parse_check_length (guint n_levels, guint n_jugs, GError **error);
