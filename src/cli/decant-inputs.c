#include "decant-inputs.h"

#include <glib/gi18n.h>

#include "decant-file.h"
#include "decant-parse.h"
#include "decant-worksheet.h"

static GFile *
file_named (const char *name)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), g_str_equal (name, "-") ? DECANT_STANDARD_INPUT : name);
}

char *
decant_read_standard_input (GError **error)
{
  g_autoptr (GFile) file = file_named ("-");

  return decant_read_file (file, NULL, error);
}

static DecantWorksheet *
load (const char *name, GError **error)
{
  g_autoptr (GFile) file = file_named (name);

  if (g_str_equal (name, "-") && decant_is_terminal (DECANT_STREAM_INPUT))
    g_printerr ("%s\n", _ ("Type the number of jugs, their capacities, their levels and the amount wanted, "
                           "then Ctrl-D. See also --help."));
  return decant_worksheet_load (file, NULL, error);
}

static gboolean
add_file (GPtrArray *specs, const char *name, GError **error)
{
  g_autoptr (DecantWorksheet) worksheet = load (name, error);
  g_autofree char *shown = g_filename_display_name (name);

  if (worksheet == NULL)
    return decant_blame (error, "%s", g_str_equal (name, "-") ? _ ("Standard input") : shown);
  for (guint i = 0; i < decant_worksheet_count (worksheet); i++)
    {
      DecantSpec *spec = decant_spec_copy (decant_worksheet_get (worksheet, i));

      if (decant_worksheet_is_classroom (worksheet))
        decant_spec_set (spec, DECANT_KEY_TITLE, NULL);
      g_ptr_array_add (specs, spec);
    }
  return TRUE;
}

static gboolean
check (const DecantArguments *arguments, const DecantSpec *spec, GError **error)
{
  DecantPuzzle puzzle;
  DecantOptions options;
  DecantShow show = 0;

  if (!decant_spec_parse (spec, &puzzle, &options, error))
    return FALSE;
  if (!decant_show_parse (spec->value[DECANT_KEY_SHOW], &show, error))
    return decant_blame (error, "--show");
  return arguments->report.jug <= puzzle.n_jugs
         || decant_refuse (error, _ ("--jug is %u, but the number of jugs is %u"), arguments->report.jug,
                           puzzle.n_jugs);
}

static gboolean
keep_only (GPtrArray *specs, guint number, GError **error)
{
  if (number > specs->len)
    return decant_refuse (error, _ ("--puzzle is %u, but the number of puzzles is %u"), number, specs->len);
  g_ptr_array_set_size (specs, (gint) number);
  g_ptr_array_remove_range (specs, 0, number - 1);
  return TRUE;
}

/* Returns the names of the files that the puzzles come from. */
static const char *const *
list_files (const DecantArguments *arguments)
{
  static const char *const standard_input[] = { "-", NULL };
  static const char *const none[] = { NULL };

  if (arguments->spec->value[DECANT_KEY_CAPACITIES] != NULL || arguments->requirements.n_puzzles > 0)
    return none;
  return arguments->files != NULL ? (const char *const *) arguments->files : standard_input;
}

static gboolean
is_name_of (const char *name, GFile *file)
{
  g_autoptr (GFile) named = file_named (name);

  return decant_file_is_same (file, named);
}

static gboolean
is_answer (const char *folder, GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_build_filename (folder, base, NULL);

  return g_file_test (name, G_FILE_TEST_EXISTS) && is_name_of (name, file);
}

gboolean
decant_inputs_include (const DecantArguments *arguments, GFile *file)
{
  for (const char *const *name = list_files (arguments); *name != NULL; name++)
    if (is_name_of (*name, file))
      return TRUE;
  if (arguments->mark != NULL && (is_name_of (arguments->mark, file) || is_answer (arguments->mark, file)))
    return TRUE;
  return g_strcmp0 (arguments->check, "-") == 0 && is_name_of ("-", file);
}

GPtrArray *
decant_inputs_read (const DecantArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) specs = g_ptr_array_new_with_free_func ((GDestroyNotify) decant_spec_free);
  const char *const *files = list_files (arguments);

  if (arguments->spec->value[DECANT_KEY_CAPACITIES] != NULL)
    g_ptr_array_add (specs, decant_spec_new ());
  for (guint i = 0; files[i] != NULL; i++)
    if (!add_file (specs, files[i], error))
      return NULL;
  if (arguments->puzzle > 0 && !keep_only (specs, arguments->puzzle, error))
    return NULL;

  for (guint i = 0; i < specs->len; i++)
    {
      DecantSpec *spec = g_ptr_array_index (specs, i);

      decant_spec_override (spec, arguments->spec);
      if (check (arguments, spec, error))
        continue;
      if (spec->value[DECANT_KEY_TITLE] != NULL)
        decant_blame (error, "[%s]", spec->value[DECANT_KEY_TITLE]);
      return NULL;
    }
  return g_steal_pointer (&specs);
}
