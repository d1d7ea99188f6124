#include "decant-worksheet.h"

#include <glib/gi18n.h>

#include "decant-classroom.h"
#include "decant-group.h"
#include "decant-key-line.h"
#include "decant-parse.h"

#define MAX_PUZZLES 10000

typedef struct
{
  DecantSpec *spec;
  GString *text; /* up to the next [title] line; the first puzzle's begins with the file */
} Entry;

struct _DecantWorksheet
{
  GArray *entries;
  GHashTable *names;  /* of the groups */
  GHashTable *titles; /* untranslated */
  char *source;
  const char *line_end;
  gboolean is_classroom;
};

static void
clear_entry (gpointer data)
{
  decant_spec_free (((Entry *) data)->spec);
  g_string_free (((Entry *) data)->text, TRUE);
}

DecantWorksheet *
decant_worksheet_new (void)
{
  DecantWorksheet *worksheet = g_new0 (DecantWorksheet, 1);

  worksheet->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (worksheet->entries, clear_entry);
  worksheet->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  worksheet->titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  worksheet->line_end = "\n";
  return worksheet;
}

void
decant_worksheet_free (DecantWorksheet *worksheet)
{
  g_array_unref (worksheet->entries);
  g_hash_table_unref (worksheet->names);
  g_hash_table_unref (worksheet->titles);
  g_free (worksheet->source);
  g_free (worksheet);
}

static Entry *
entry_at (const DecantWorksheet *worksheet, guint index)
{
  return &g_array_index (worksheet->entries, Entry, index);
}

static gboolean
has_room (const DecantWorksheet *worksheet, GError **error)
{
  return worksheet->entries->len < MAX_PUZZLES
         || decant_refuse (error, _ ("a file may hold at most %u puzzles"), MAX_PUZZLES);
}

static gboolean
is_valid (const DecantSpec *spec, GError **error)
{
  DecantPuzzle puzzle;
  DecantOptions options;

  return decant_spec_parse (spec, &puzzle, &options, error);
}

/* @name is NULL for keys with no [title] line. */
static gboolean
read_group (DecantWorksheet *worksheet, DecantSlice text, const char *name, GError **error)
{
  Entry entry = { decant_spec_new (), g_string_new_len (text.start, text.end - text.start) };
  g_autofree char *title = NULL;

  g_array_append_val (worksheet->entries, entry);
  if (name != NULL && !g_hash_table_add (worksheet->names, g_strdup (name)))
    return decant_refuse (error, _ ("two puzzles have the title “%s”"), name);
  if (!decant_group_read (entry.text->str, name, entry.spec, &title, error))
    return FALSE;
  if (title != NULL && !g_hash_table_add (worksheet->titles, g_strdup (title)))
    return decant_refuse (error, _ ("two puzzles have the title “%s”"), title);
  return is_valid (entry.spec, error);
}

static gboolean
read_named_group (DecantWorksheet *worksheet, DecantSlice text, DecantSlice name_slice, GError **error)
{
  g_autofree char *name = decant_slice_dup (name_slice);
  g_autofree char *shown = decant_abridge (name);

  return (has_room (worksheet, error) && read_group (worksheet, text, name, error))
         || decant_blame (error, "[%s]", shown);
}

static gboolean
refuse_line (const DecantKeyLine *line, GError **error)
{
  g_autofree char *text = decant_slice_dup (line->whole);
  g_autofree char *shown = decant_abridge (text);

  decant_refuse (error,
                 line->kind == DECANT_LINE_KEY
                     ? _ ("“%s” stands before the first [title] line, and so belongs to no puzzle")
                     : _ ("“%s” is neither a [title] line nor a line such as capacities=8,5,3"),
                 shown);
  return decant_blame (error, _ ("Line %u"), line->number);
}

static gboolean
read_groups (DecantWorksheet *worksheet, const char *text, GError **error)
{
  DecantKeyLine line = decant_key_line_begin (text);
  DecantKeyLine first_key = { 0 };
  DecantSlice name = { 0 };

  while (decant_key_line_next (&line))
    {
      if (line.kind == DECANT_LINE_MALFORMED)
        return refuse_line (&line, error);
      if (line.kind == DECANT_LINE_KEY && first_key.number == 0)
        first_key = line;
      if (line.kind != DECANT_LINE_GROUP)
        continue;

      if (name.start == NULL && first_key.number > 0)
        return refuse_line (&first_key, error);
      if (name.start != NULL)
        {
          if (!read_named_group (worksheet, (DecantSlice){ text, line.whole.start }, name, error))
            return FALSE;
          text = line.whole.start;
        }
      name = line.name;
    }
  if (name.start != NULL)
    return read_named_group (worksheet, (DecantSlice){ text, line.next }, name, error);
  return first_key.number == 0 || read_group (worksheet, (DecantSlice){ text, line.next }, NULL, error);
}

static gboolean
read_classroom (DecantWorksheet *worksheet, const char *text, GError **error)
{
  g_autoptr (DecantList) list = decant_list_parse (text, error);

  if (list == NULL)
    return FALSE;
  for (guint first = 0; first < decant_list_count (list);)
    {
      g_autoptr (DecantSpec) spec = decant_spec_new ();

      if (!has_room (worksheet, error) || !decant_classroom_read (list, &first, spec, error)
          || !is_valid (spec, error))
        return decant_blame (error, _ ("Puzzle %u"), worksheet->entries->len + 1);
      decant_worksheet_add (worksheet, spec);
    }
  return TRUE;
}

static const char *
first_line_end (const char *text)
{
  const char *end = text + strcspn (text, "\r\n");

  if (end[0] != '\r')
    return "\n";
  return end[1] == '\n' ? "\r\n" : "\r";
}

DecantWorksheet *
decant_worksheet_parse (const char *source, GError **error)
{
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_new ();

  worksheet->source = g_strdup (source);
  worksheet->line_end = first_line_end (source);
  worksheet->is_classroom = strpbrk (source, "[=") == NULL;
  if (!(worksheet->is_classroom ? read_classroom : read_groups) (worksheet, source, error))
    return NULL;
  if (worksheet->entries->len == 0)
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
  return worksheet->entries->len;
}

const DecantSpec *
decant_worksheet_get (const DecantWorksheet *worksheet, guint index)
{
  return entry_at (worksheet, index)->spec;
}

void
decant_worksheet_set (DecantWorksheet *worksheet, guint index, const DecantSpec *spec)
{
  Entry *entry = entry_at (worksheet, index);

  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    {
      DecantSpec unchanged = *spec;

      /* An old value stays if it says the right thing beside the new ones, as a default start may. */
      unchanged.value[key] = entry->spec->value[key];
      if (decant_spec_same_meaning (&unchanged, spec))
        continue;
      decant_group_write (entry->text, key, spec->value[key], worksheet->line_end);
      decant_spec_set (entry->spec, key, g_strdup (spec->value[key]));
    }
}

static gboolean
is_taken (const DecantWorksheet *worksheet, const char *name)
{
  return g_hash_table_contains (worksheet->names, name) || g_hash_table_contains (worksheet->titles, name);
}

/* Returns the name for a new group, which is @title if that can be one. */
static const char *
take_name (DecantWorksheet *worksheet, const char *title, guint number)
{
  char *name = g_strdup (title != NULL ? title : "");

  for (; !decant_is_group_name (name) || is_taken (worksheet, name); number++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Puzzle %u"), number);
    }
  g_hash_table_add (worksheet->names, name);
  return name;
}

/* Gives the last puzzle what it needs to be followed by another: a [title] line and a blank line. */
static void
close_last (DecantWorksheet *worksheet)
{
  Entry *last = entry_at (worksheet, worksheet->entries->len - 1);
  GString *text = last->text;

  if (g_hash_table_size (worksheet->names) == 0)
    {
      const char *name = take_name (worksheet, NULL, 1);
      g_autofree char *line = g_strconcat ("[", name, "]", worksheet->line_end, NULL);

      g_string_insert (text, decant_key_line_begin (text->str).next - text->str, line);
      if (last->spec->value[DECANT_KEY_TITLE] == NULL)
        decant_spec_set (last->spec, DECANT_KEY_TITLE, g_strdup (name));
    }
  if (strchr ("\r\n", text->str[text->len - 1]) == NULL)
    g_string_append (text, worksheet->line_end);
  g_string_append (text, worksheet->line_end);
}

void
decant_worksheet_add (DecantWorksheet *worksheet, const DecantSpec *spec)
{
  const char *title = spec->value[DECANT_KEY_TITLE];
  Entry entry = { decant_spec_copy (spec), g_string_new (NULL) };
  const char *name = NULL;

  if (worksheet->entries->len > 0)
    close_last (worksheet);
  name = take_name (worksheet, title, worksheet->entries->len + 1);
  if (title == NULL || title[0] == '\0' || g_hash_table_contains (worksheet->titles, title))
    title = name;
  g_hash_table_add (worksheet->titles, g_strdup (title));
  decant_spec_set (entry.spec, DECANT_KEY_TITLE, g_strdup (title));

  g_string_printf (entry.text, "[%s]%s", name, worksheet->line_end);
  for (guint key = 0; key < DECANT_N_KEYS; key++)
    if (spec->value[key] != NULL && (key != DECANT_KEY_TITLE || !g_str_equal (title, name)))
      decant_group_write (entry.text, key, spec->value[key], worksheet->line_end);
  g_array_append_val (worksheet->entries, entry);
}

char *
decant_worksheet_to_text (const DecantWorksheet *worksheet)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < worksheet->entries->len; i++)
    g_string_append (text, entry_at (worksheet, i)->text->str);
  return g_string_free (text, FALSE);
}

DecantWorksheet *
decant_worksheet_copy (const DecantWorksheet *worksheet)
{
  g_autofree char *text = decant_worksheet_to_text (worksheet);

  return decant_worksheet_parse (text, NULL);
}
