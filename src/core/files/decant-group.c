#include "decant-group.h"

#include <glib/gi18n.h>

#include "decant-key-line.h"
#include "decant-parse.h"

#define FORMAT_VERSION 1
#define MAX_PROSE 1000

typedef struct
{
  DecantSpec *spec;
  DecantSpec *translated;
  guint ranks[DECANT_N_KEYS]; /* how much the user prefers each translation's language */
  GHashTable *seen;
} Reader;

/* Reads "Max_States" as "max-states", and "Title[zh_CN]" as "title[zh_CN]". */
static char *
plain_key (const DecantKeyLine *line)
{
  g_autofree char *key = decant_slice_dup (line->name);
  gsize length = strcspn (key, "[");
  g_autofree char *name = g_strndup (key, length);
  g_autofree char *plain = g_strdelimit (decant_parse_normalize (name), "_ ", '-');

  return g_strconcat (plain, key + length, NULL);
}

/* Leaves @line at the key called @name or, failing that, at the last line that is no comment. */
static gboolean
find_key (const char *text, const char *name, DecantKeyLine *line)
{
  *line = decant_key_line_begin (text);
  for (DecantKeyLine next = *line; decant_key_line_next (&next);)
    {
      g_autofree char *key = next.kind == DECANT_LINE_KEY ? plain_key (&next) : NULL;

      if (next.kind != DECANT_LINE_COMMENT)
        *line = next;
      if (g_strcmp0 (key, name) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
check_version (const char *text, GError **error)
{
  DecantKeyLine line;
  g_autofree char *value = find_key (text, "version", &line) ? decant_slice_dup (line.value) : NULL;
  guint64 version = 0;

  if (value == NULL || value[0] == '\0')
    return TRUE;
  if (!decant_parse_number (value, 1, G_MAXUINT, &version, error))
    return decant_blame (error, "version");
  return version <= FORMAT_VERSION
         || decant_refuse (error,
                           _ ("this is format version %u, but this Decant reads only up to version %u"),
                           (guint) version, FORMAT_VERSION);
}

static gboolean
check_length (const char *prose, GError **error)
{
  return prose == NULL || g_utf8_strlen (prose, -1) <= MAX_PROSE
         || decant_refuse (error, _ ("a title or description may have at most %u characters"), MAX_PROSE);
}

/* Returns 0 unless @suffix, such as "[zh_CN]", names one of the user's languages. */
static guint
rank_language (const char *suffix)
{
  const char *const *languages = g_get_language_names ();
  g_autofree char *language = g_strndup (suffix + 1, strlen (suffix) - 2);

  for (guint i = 0; languages[i] != NULL; i++)
    if (g_str_equal (languages[i], language))
      return G_MAXUINT - i;
  return 0;
}

static gboolean
read_prose (Reader *reader, const DecantKeyLine *line, DecantKey key, const char *suffix, GError **error)
{
  g_autofree char *escaped = decant_slice_dup (line->prose);
  g_autofree char *prose = decant_prose_unescape (escaped, error);

  if (prose == NULL)
    return decant_blame (error, "%s", decant_key_table[key].name);
  if (!check_length (prose, error))
    return FALSE;
  if (prose[0] == '\0')
    return TRUE;

  if (suffix[0] == '\0')
    decant_spec_set (reader->spec, key, g_steal_pointer (&prose));
  else if (rank_language (suffix) > reader->ranks[key])
    {
      reader->ranks[key] = rank_language (suffix);
      decant_spec_set (reader->translated, key, g_steal_pointer (&prose));
    }
  return TRUE;
}

static gboolean
read_key (Reader *reader, const DecantKeyLine *line, GError **error)
{
  g_autofree char *spelling = decant_slice_dup (line->name);
  g_autofree char *plain = plain_key (line);
  const char *suffix = plain + strcspn (plain, "[");
  g_autofree char *name = g_strndup (plain, suffix - plain);
  guint key = 0;

  if (!g_hash_table_add (reader->seen, g_strdup (plain)))
    return decant_refuse (error, _ ("the key “%s” is given twice"), spelling);
  if (g_str_equal (plain, "version"))
    return TRUE;
  if (!decant_key_find (name, &key)
      || (suffix[0] != '\0' && (key < DECANT_KEY_TITLE || !g_str_has_suffix (suffix, "]"))))
    return decant_refuse (error, _ ("the key “%s” is unknown"), spelling);

  if (key >= DECANT_KEY_TITLE)
    return read_prose (reader, line, key, suffix, error);
  if (line->value.start < line->value.end)
    decant_spec_set (reader->spec, key, decant_slice_dup (line->value));
  return TRUE;
}

gboolean
decant_group_read (const char *text, const char *name, DecantSpec *spec, char **title, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (DecantSpec) translated = decant_spec_new ();
  Reader reader = { .spec = spec, .translated = translated, .seen = seen };

  /* First, because a later version may have keys that this one does not know. */
  if (!check_version (text, error))
    return FALSE;
  decant_spec_set (spec, DECANT_KEY_TITLE, g_strdup (name));
  for (DecantKeyLine line = decant_key_line_begin (text); decant_key_line_next (&line);)
    if (line.kind == DECANT_LINE_KEY && !read_key (&reader, &line, error))
      return FALSE;
  if (!check_length (spec->value[DECANT_KEY_TITLE], error))
    return FALSE;

  *title = g_strdup (spec->value[DECANT_KEY_TITLE]);
  decant_spec_override (spec, translated);
  return TRUE;
}

void
decant_group_write (GString *text, DecantKey key, const char *value, const char *line_end)
{
  const char *given = value != NULL ? value : "";
  g_autofree char *written = key >= DECANT_KEY_TITLE ? decant_prose_escape (given)
                                                     : g_strdelimit (decant_value_quote (given), "\r\n", ' ');
  DecantKeyLine line;

  if (find_key (text->str, decant_key_table[key].name, &line))
    {
      DecantSlice old = key >= DECANT_KEY_TITLE ? line.prose : line.value;
      gssize at = old.start - text->str;

      g_string_insert (g_string_erase (text, at, old.end - old.start), at, written);
    }
  else if (value != NULL)
    {
      g_autofree char *added = g_strconcat (line_end, decant_key_table[key].name, "=", written, NULL);

      g_string_insert (text, line.whole.end - text->str, added);
    }
}
