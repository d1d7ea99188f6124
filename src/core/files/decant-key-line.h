/* The lines of a .jugs file. GKeyFile cannot serve: it rewrites the lines it has read, merges groups of
 * one name, and reads escapes differently from one version to the next. */
#pragma once

#include <glib.h>

typedef enum
{
  DECANT_LINE_COMMENT, /* or blank */
  DECANT_LINE_GROUP,
  DECANT_LINE_KEY,
  DECANT_LINE_MALFORMED,
} DecantLineKind;

/* A piece of a longer text. */
typedef struct
{
  const char *start;
  const char *end;
} DecantSlice;

typedef struct
{
  const char *next; /* after the line end */
  guint number;
  DecantLineKind kind;
  DecantSlice whole; /* without the line end */
  DecantSlice name;  /* of a group or a key */
  DecantSlice value; /* without the spaces and quotation marks around it */
  DecantSlice prose; /* the value with its quotation marks and trailing spaces */
} DecantKeyLine;

static inline char *
decant_slice_dup (DecantSlice slice)
{
  return g_strndup (slice.start, slice.end - slice.start);
}

/* Returns the place before the first line of @text, and after its byte order mark. */
DecantKeyLine decant_key_line_begin (const char *text);

/* Moves to the next line, if there is one. Lines end in LF, CRLF or CR. */
gboolean decant_key_line_next (DecantKeyLine *line);

gboolean decant_is_group_name (const char *name);

/* For titles and descriptions. The escapes are \n, \r, \\, \s and \t. After other text, the last two may
 * not run into a letter, so that \sum and \times are refused and not misread. */
char *decant_prose_unescape (const char *escaped, GError **error);
char *decant_prose_escape (const char *prose);

/* Returns @value as it must be written to be read back whole. */
char *decant_value_quote (const char *value);
