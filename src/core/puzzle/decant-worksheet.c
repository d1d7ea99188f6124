#include "decant-worksheet.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

#define FORMAT_VERSION 1
#define MAX_TEXT 1000
#define MAX_PUZZLES 10000

struct _DecantWorksheet
{
  GKeyFile *key_file;
  GPtrArray *groups; /* of names, one for each spec */
  GPtrArray *specs;
  char *source;
  gboolean is_classroom;
};

DecantWorksheet *
decant_worksheet_new (void)
{
  DecantWorksheet *worksheet = g_new0 (DecantWorksheet, 1);

  worksheet->key_file = g_key_file_new ();
  worksheet->groups = g_ptr_array_new_with_free_func (g_free);
  worksheet->specs = g_ptr_array_new_with_free_func ((GDestroyNotify) decant_spec_free);
  return worksheet;
}

void
decant_worksheet_free (DecantWorksheet *worksheet)
{
  g_key_file_unref (worksheet->key_file);
  g_ptr_array_unref (worksheet->groups);
  g_ptr_array_unref (worksheet->specs);
  g_free (worksheet->source);
  g_free (worksheet);
}

/* Reads "Max_States" as "max-states", and "title[zh_CN]" as "title". */
static char *
plain_key (const char *key)
{
  g_autofree char *name = g_strndup (key, strcspn (key, "["));

  return g_strdelimit (decant_parse_normalize (name), "_ ", '-');
}

static gboolean
check_version (GKeyFile *key_file, const char *group, GStrv keys, GError **error)
{
  for (guint i = 0; keys[i] != NULL; i++)
    if (g_ascii_strcasecmp (keys[i], "version") == 0)
      {
        g_autofree char *text = g_key_file_get_value (key_file, group, keys[i], NULL);
        guint64 version = 0;

        if (!decant_parse_number (text, 1, G_MAXUINT, &version, error))
          return decant_blame (error, "version");
        if (version > FORMAT_VERSION)
          return decant_refuse (error,
                                _ ("this is format version %u, but this Decant reads only up to version %u"),
                                (guint) version, FORMAT_VERSION);
      }
  return TRUE;
}

static gboolean
read_key (GKeyFile *key_file, const char *group, const char *key, DecantSpec *spec, GError **error)
{
  g_autofree char *name = plain_key (key);
  gboolean is_translation = strchr (key, '[') != NULL;
  guint index = 0;

  if (g_str_equal (name, "version"))
    return TRUE;
  if (!decant_parse_word (name, decant_key_names, &index, NULL)
      || (is_translation && index < DECANT_KEY_TITLE))
    return decant_refuse (error, _ ("the key “%s” is unknown"), key);
  if (is_translation)
    return TRUE;

  /* GKeyFile would let the later value win, and merges groups of one name. */
  if (spec->value[index] != NULL)
    return decant_refuse (error, _ ("“%s” is given twice, or two puzzles have this title"), key);

  if (index >= DECANT_KEY_TITLE)
    spec->value[index] = g_key_file_get_locale_string (key_file, group, key, NULL, NULL);
  if (spec->value[index] == NULL)
    spec->value[index] = g_strstrip (g_key_file_get_value (key_file, group, key, NULL));
  return TRUE;
}

static gboolean
has_room (const DecantWorksheet *worksheet, GError **error)
{
  return worksheet->specs->len < MAX_PUZZLES
         || decant_refuse (error, _ ("a file may hold at most %u puzzles"), MAX_PUZZLES);
}

static gboolean
is_valid (const DecantSpec *spec, GError **error)
{
  DecantPuzzle puzzle;
  DecantOptions options;

  return decant_spec_parse (spec, &puzzle, &options, error);
}

static gboolean
read_group (DecantWorksheet *worksheet, const char *group, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (worksheet->key_file, group, NULL, NULL);
  DecantSpec *spec = decant_spec_new ();

  g_ptr_array_add (worksheet->specs, spec);
  g_ptr_array_add (worksheet->groups, g_strdup (group));
  if (!check_version (worksheet->key_file, group, keys, error))
    return FALSE;
  for (guint i = 0; keys[i] != NULL; i++)
    if (!read_key (worksheet->key_file, group, keys[i], spec, error))
      return FALSE;
  if (spec->value[DECANT_KEY_TITLE] == NULL)
    spec->value[DECANT_KEY_TITLE] = g_strdup (group);
  for (guint key = DECANT_KEY_TITLE; key <= DECANT_KEY_DESCRIPTION; key++)
    if (spec->value[key] != NULL && g_utf8_strlen (spec->value[key], -1) > MAX_TEXT)
      return decant_refuse (error, _ ("a title or description may have at most %u characters"), MAX_TEXT);
  return is_valid (spec, error);
}

static gboolean
read_key_file (DecantWorksheet *worksheet, const char *text, GError **error)
{
  g_auto (GStrv) groups = NULL;

  if (!g_key_file_load_from_data (worksheet->key_file, text, -1,
                                  G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error))
    return decant_blame (error, _ ("Expected a [title] line, then lines such as capacities=8,5,3"));

  groups = g_key_file_get_groups (worksheet->key_file, NULL);
  for (guint i = 0; groups[i] != NULL; i++)
    if (!has_room (worksheet, error) || !read_group (worksheet, groups[i], error))
      {
        g_autofree char *shown = decant_abridge (groups[i]);

        return decant_blame (error, "[%s]", shown);
      }
  return TRUE;
}

static char *
join (GStrv items, guint count)
{
  g_autofree GStrv some = g_new0 (char *, count + 1);

  memcpy (some, items, count * sizeof *items);
  return g_strjoinv (",", some);
}

static gboolean
read_classroom_puzzle (DecantWorksheet *worksheet, GStrv *numbers, guint *n_left, GError **error)
{
  g_autoptr (DecantSpec) spec = decant_spec_new ();
  guint64 n_jugs = 0;
  guint length = 0;

  if (!decant_parse_number (**numbers, 1, DECANT_MAX_JUGS, &n_jugs, error))
    return decant_blame (error, _ ("Number of jugs"));
  length = 2 * n_jugs + 2;
  if (*n_left < length)
    return decant_refuse (error,
                          _ ("expected %u numbers (the number of jugs, their capacities, their levels and "
                             "the amount wanted), but found %u"),
                          length, *n_left);

  spec->value[DECANT_KEY_CAPACITIES] = join (*numbers + 1, n_jugs);
  spec->value[DECANT_KEY_START] = join (*numbers + 1 + n_jugs, n_jugs);
  spec->value[DECANT_KEY_GOAL] = g_strdup ((*numbers)[length - 1]);
  if (!is_valid (spec, error))
    return FALSE;

  decant_worksheet_add (worksheet, spec);
  *numbers += length;
  *n_left -= length;
  return TRUE;
}

static gboolean
read_classroom (DecantWorksheet *worksheet, const char *text, GError **error)
{
  g_auto (GStrv) numbers = decant_parse_list (text, error);
  GStrv next = numbers;

  if (numbers == NULL)
    return FALSE;
  for (guint n_left = g_strv_length (numbers); n_left > 0;)
    if (!has_room (worksheet, error) || !read_classroom_puzzle (worksheet, &next, &n_left, error))
      return decant_blame (error, _ ("Puzzle %u"), worksheet->specs->len + 1);
  return TRUE;
}

DecantWorksheet *
decant_worksheet_parse (const char *source, GError **error)
{
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_new ();
  g_auto (GStrv) lines = g_strsplit (source + (g_str_has_prefix (source, "\uFEFF") ? 3 : 0), "\r\n", -1);
  g_autofree char *text = g_strdelimit (g_strjoinv ("\n", lines), "\r", '\n');

  worksheet->source = g_strdup (source);
  worksheet->is_classroom = strpbrk (text, "[=") == NULL;
  if (!(worksheet->is_classroom ? read_classroom : read_key_file) (worksheet, text, error))
    return NULL;
  if (worksheet->specs->len == 0)
    {
      decant_refuse (error, _ ("there is no puzzle in it"));
      return NULL;
    }
  return g_steal_pointer (&worksheet);
}

DecantWorksheet *
decant_worksheet_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *text = decant_read_file (file, cancellable, error);

  return text != NULL ? decant_worksheet_parse (text, error) : NULL;
}

const char *
decant_worksheet_source (const DecantWorksheet *worksheet)
{
  return worksheet->source;
}

gboolean
decant_worksheet_is_classroom (const DecantWorksheet *worksheet)
{
  return worksheet->is_classroom;
}

guint
decant_worksheet_count (const DecantWorksheet *worksheet)
{
  return worksheet->specs->len;
}

const DecantSpec *
decant_worksheet_get (const DecantWorksheet *worksheet, guint index)
{
  return g_ptr_array_index (worksheet->specs, index);
}

/* Returns the key as the file spells it, or NULL. */
static const char *
find_spelling (GStrv keys, DecantKey key)
{
  for (guint i = 0; keys != NULL && keys[i] != NULL; i++)
    {
      g_autofree char *name = plain_key (keys[i]);

      if (g_str_equal (name, decant_key_names[key]))
        return keys[i];
    }
  return NULL;
}

void
decant_worksheet_set (DecantWorksheet *worksheet, guint index, const DecantSpec *spec)
{
  const char *group = g_ptr_array_index (worksheet->groups, index);
  g_auto (GStrv) keys = g_key_file_get_keys (worksheet->key_file, group, NULL, NULL);

  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    {
      const char *spelling = find_spelling (keys, key);
      const char *value = spec->value[key];

      /* A key back at its default stays, blank, so that the comment above it keeps its subject. */
      if (spelling != NULL || value != NULL)
        g_key_file_set_value (worksheet->key_file, group, spelling != NULL ? spelling : decant_key_names[key],
                              value != NULL ? value : "");
      decant_spec_set (g_ptr_array_index (worksheet->specs, index), key, g_strdup (value));
    }
}

static gboolean
can_name_group (const DecantWorksheet *worksheet, const char *title)
{
  return title != NULL && !g_key_file_has_group (worksheet->key_file, title)
         && g_regex_match_simple ("^[^][[:cntrl:]]+\\z", title, 0, 0);
}

void
decant_worksheet_add (DecantWorksheet *worksheet, const DecantSpec *spec)
{
  const char *title = spec->value[DECANT_KEY_TITLE];
  const char *description = spec->value[DECANT_KEY_DESCRIPTION];
  DecantSpec *copy = decant_spec_copy (spec);
  char *group = g_strdup (title);

  for (guint number = worksheet->specs->len + 1; !can_name_group (worksheet, group); number++)
    {
      g_free (group);
      group = g_strdup_printf (_ ("Puzzle %u"), number);
    }
  g_ptr_array_add (worksheet->groups, group);
  g_ptr_array_add (worksheet->specs, copy);
  decant_worksheet_set (worksheet, worksheet->specs->len - 1, spec);

  if (title == NULL)
    copy->value[DECANT_KEY_TITLE] = g_strdup (group);
  else if (!g_str_equal (title, group))
    g_key_file_set_string (worksheet->key_file, group, "title", title);
  if (description != NULL)
    g_key_file_set_string (worksheet->key_file, group, "description", description);
}

char *
decant_worksheet_to_text (const DecantWorksheet *worksheet)
{
  return g_key_file_to_data (worksheet->key_file, NULL, NULL);
}

DecantWorksheet *
decant_worksheet_copy (const DecantWorksheet *worksheet)
{
  g_autofree char *text = decant_worksheet_to_text (worksheet);

  return decant_worksheet_parse (text, NULL);
}
