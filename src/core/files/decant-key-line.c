#include "decant-key-line.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

#define BYTE_ORDER_MARK "\uFEFF"

static const char escape_letters[] = "nr\\st";
static const char escape_meanings[] = "\n\r\\ \t";

static DecantSlice
trim (const char *start, const char *end)
{
  while (start < end && g_ascii_isspace (*start))
    start++;
  while (start < end && g_ascii_isspace (end[-1]))
    end--;
  return (DecantSlice){ start, end };
}

static DecantSlice
unquote (DecantSlice value)
{
  static const char *const pairs[][2] = { { "\"", "\"" }, { "'", "'" }, { "“", "”" } };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      gssize size = (gssize) strlen (pairs[i][0]);

      if (value.end - value.start >= 2 * size && strncmp (value.start, pairs[i][0], size) == 0
          && strncmp (value.end - size, pairs[i][1], size) == 0)
        return trim (value.start + size, value.end - size);
    }
  return value;
}

gboolean
decant_is_group_name (const char *name)
{
  for (const char *at = name; *at != '\0'; at++)
    if (*at == '[' || *at == ']' || g_ascii_iscntrl (*at))
      return FALSE;
  return name[0] != '\0';
}

static DecantLineKind
take_apart (DecantKeyLine *line)
{
  DecantSlice text = trim (line->whole.start, line->whole.end);
  const char *equals = memchr (text.start, '=', text.end - text.start);

  if (text.start == text.end || text.start[0] == '#')
    return DECANT_LINE_COMMENT;
  if (text.start[0] == '[' && text.end[-1] == ']')
    {
      g_autofree char *name = NULL;

      line->name = (DecantSlice){ text.start + 1, text.end - 1 };
      name = decant_slice_dup (line->name);
      return decant_is_group_name (name) ? DECANT_LINE_GROUP : DECANT_LINE_MALFORMED;
    }
  if (equals == NULL || equals == text.start || text.start[0] == '[')
    return DECANT_LINE_MALFORMED;

  line->name = trim (text.start, equals);
  line->value = trim (equals + 1, line->whole.end);
  line->prose = (DecantSlice){ line->value.start, line->whole.end };
  line->value = unquote (line->value);
  return DECANT_LINE_KEY;
}

char *
decant_value_quote (const char *value)
{
  DecantSlice slice = { value, value + strlen (value) };

  return unquote (slice).start != value ? g_strconcat ("\"", value, "\"", NULL) : g_strdup (value);
}

DecantKeyLine
decant_key_line_begin (const char *text)
{
  return (DecantKeyLine){
    .next = text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0)
  };
}

gboolean
decant_key_line_next (DecantKeyLine *line)
{
  const char *end = line->next;

  if (*end == '\0')
    return FALSE;
  while (*end != '\0' && *end != '\r' && *end != '\n')
    end++;
  line->whole = (DecantSlice){ line->next, end };
  line->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
  line->number++;
  line->kind = take_apart (line);
  return TRUE;
}

static void
refuse_escape (const char *backslash, GError **error)
{
  const char *end = backslash[1] != '\0' ? g_utf8_next_char (backslash + 1) : backslash + 1;
  g_autofree char *word = NULL;
  g_autofree char *shown = NULL;

  while (g_ascii_isalpha (end[-1]) && g_ascii_isalpha (*end))
    end++;
  word = g_strndup (backslash, end - backslash);
  shown = decant_abridge (word);
  decant_refuse (error, _ ("the escape “%s” is unknown; write \\\\ for a backslash"), shown);
}

char *
decant_prose_unescape (const char *escaped, GError **error)
{
  g_autoptr (GString) prose = g_string_new (NULL);
  gboolean is_after_text = FALSE;

  for (const char *at = escaped; *at != '\0'; at++)
    {
      const char *letter = at[1] != '\0' ? strchr (escape_letters, at[1]) : NULL;

      if (*at != '\\')
        {
          g_string_append_c (prose, *at);
          is_after_text = TRUE;
          continue;
        }
      if (letter == NULL || (is_after_text && (*letter == 's' || *letter == 't') && g_ascii_isalpha (at[2])))
        {
          refuse_escape (at, error);
          return NULL;
        }
      g_string_append_c (prose, escape_meanings[letter - escape_letters]);
      at++;
    }
  return g_string_free (g_steal_pointer (&prose), FALSE);
}

char *
decant_prose_escape (const char *prose)
{
  GString *escaped = g_string_new (NULL);

  for (const char *at = prose; *at != '\0'; at++)
    {
      const char *meaning = strchr (escape_meanings, *at);

      /* Only a space at the start would be lost. */
      if (meaning == NULL || (at > prose && (*at == ' ' || *at == '\t')))
        g_string_append_c (escaped, *at);
      else
        g_string_append_c (g_string_append_c (escaped, '\\'), escape_letters[meaning - escape_meanings]);
    }
  return g_string_free (escaped, FALSE);
}
