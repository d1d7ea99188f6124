#include "decant-arguments.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

#define MAX_GENERATED 1000

/* Numbers arrive as text, so that they are read, and refused, like all others. */
enum
{
  PUZZLE,
  SOLUTIONS,
  JUG,
  DEPTH,
  FROM,
  GENERATE,
  JUGS,
  FEWEST,
  SEED,
  N_NUMBERS
};

static const struct
{
  const char *name;
  guint64 min;
  guint64 max;
} limits[N_NUMBERS] = {
  { "puzzle", 1, G_MAXINT32 },      { "solutions", 1, G_MAXINT32 },
  { "jug", 1, DECANT_MAX_JUGS },    { "depth", 0, DECANT_MAX_STATES },
  { "from", 1, DECANT_MAX_STATES }, { "generate", 1, MAX_GENERATED },
  { "jugs", 1, DECANT_MAX_JUGS },   { "fewest", 1, DECANT_GENERATOR_MAX_MOVES },
  { "seed", 0, G_MAXUINT32 },
};

typedef struct
{
  char *numbers[N_NUMBERS];
  char *check_kind;
} Texts;

static void
clear_texts (Texts *texts)
{
  for (guint i = 0; i < N_NUMBERS; i++)
    g_free (texts->numbers[i]);
  g_free (texts->check_kind);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Texts, clear_texts)

#define TEXT(name, letter, target, help, argument)                                                           \
  {                                                                                                          \
    name, letter, 0, G_OPTION_ARG_FILENAME, target, help, argument                                           \
  }
#define NUMBER(index, help) TEXT (limits[index].name, 0, &texts->numbers[index], help, N_ ("NUMBER"))
#define FLAG(name, target, help)                                                                             \
  {                                                                                                          \
    name, 0, 0, G_OPTION_ARG_NONE, target, help, NULL                                                        \
  }

static void
add_entries (GOptionContext *context, DecantArguments *arguments, Texts *texts)
{
  g_autofree GOptionEntry *puzzle_entries = decant_spec_option_entries (arguments->spec);
  const GOptionEntry entries[] = {
    NUMBER (PUZZLE, N_ ("Take only this puzzle from the files")),
    TEXT ("show", 0, &arguments->spec->value[DECANT_KEY_SHOW],
          N_ ("Any of summary, steps, order, trace, analysis; default steps,order"), N_ ("LIST")),
    NUMBER (SOLUTIONS, N_ ("Print the first so many shortest solutions")),
    NUMBER (JUG, N_ ("Analyse the amounts of this jug alone")),
    TEXT ("format", 'f', &arguments->spec->value[DECANT_KEY_FORMAT],
          N_ ("text (default), json, csv, dot, tikz, svg, png or pdf"), N_ ("NAME")),
    TEXT ("output", 'o', &arguments->output, N_ ("Write to a file, whose extension picks the format"),
          N_ ("FILE")),
    NUMBER (DEPTH, N_ ("Draw the tree only this deep")),
    NUMBER (FROM, N_ ("Draw the tree from this node down")),
    FLAG ("duplicates", &arguments->report.view.duplicates, N_ ("Draw the skipped duplicates too")),
    FLAG ("blank", &arguments->report.is_blank, N_ ("Leave the states blank, as a worksheet")),
    FLAG ("map", &arguments->report.is_map, N_ ("Draw the state map in place of the tree")),
    FLAG ("compare", &arguments->compares, N_ ("Compare all five algorithms")),
    TEXT ("check", 0, &arguments->check, N_ ("Check a sequence of states; “-” reads standard input"),
          N_ ("STATES")),
    TEXT ("check-as", 0, &texts->check_kind, N_ ("What the sequence is: solution (default) or order"),
          N_ ("NAME")),
    NUMBER (GENERATE, N_ ("Write a worksheet of so many new puzzles")),
    NUMBER (JUGS, N_ ("Jugs in each new puzzle; default 3")),
    NUMBER (FEWEST, N_ ("Fewest moves of each new puzzle; default 6")),
    FLAG ("unique", &arguments->wish.is_unique, N_ ("New puzzles have a single shortest solution")),
    FLAG ("tap", &arguments->wish.has_tap, N_ ("New puzzles have a tap and a drain")),
    NUMBER (SEED, N_ ("The same seed gives the same new puzzles")),
    FLAG ("version", &arguments->wants_version, N_ ("Print the version")),
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->files, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, puzzle_entries, NULL);
  g_option_context_add_main_entries (context, entries, "decant");
  g_option_context_set_summary (context,
                                _ ("Solves jug-pouring puzzles. For example:\n  decant-cli --capacities "
                                   "8,5,3 --start 8,0,0 --goal 4\n  echo 3  8 5 3  8 0 0  4 | decant-cli"));
  g_option_context_set_description (
      context,
      _ ("Exit status: 0 solved or explored, 1 unsolvable, 2 bad input or a failed write, 3 limit."));
}

static gboolean
read_numbers (DecantArguments *arguments, const Texts *texts, GError **error)
{
  guint64 values[N_NUMBERS] = { [FROM] = 1, [JUGS] = 3, [FEWEST] = 6 };

  for (guint i = 0; i < N_NUMBERS; i++)
    {
      if (texts->numbers[i] == NULL)
        continue;
      if (!decant_parse_number (texts->numbers[i], limits[i].min, limits[i].max, &values[i], error))
        return decant_blame (error, "--%s", limits[i].name);
      if (i > GENERATE && values[GENERATE] == 0)
        return decant_refuse (error, _ ("--%s goes with --generate"), limits[i].name);
    }
  arguments->puzzle = values[PUZZLE];
  arguments->report.n_solutions = values[SOLUTIONS];
  arguments->report.jug = values[JUG];
  arguments->report.view.n_levels = texts->numbers[DEPTH] != NULL ? values[DEPTH] + 1 : 0;
  arguments->report.view.root = values[FROM] - 1;
  arguments->n_generated = values[GENERATE];
  arguments->wish.n_jugs = values[JUGS];
  arguments->wish.fewest_moves = values[FEWEST];
  arguments->seed = texts->numbers[SEED] != NULL || values[GENERATE] == 0 ? values[SEED] : g_random_int ();
  return TRUE;
}

gboolean
decant_arguments_parse (DecantArguments *arguments, int argc, char **argv, GError **error)
{
  static const char *const check_kinds[] = { "solution", "order", NULL };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (Texts) texts = { 0 };
  guint kind = DECANT_CHECK_SOLUTION;

  arguments->spec = decant_spec_new ();
  add_entries (context, arguments, &texts);
  if (!g_option_context_parse (context, &argc, &argv, error) || !read_numbers (arguments, &texts, error))
    return FALSE;
  if (texts.check_kind != NULL && !decant_parse_word (texts.check_kind, check_kinds, &kind, error))
    return decant_blame (error, "--check-as");
  arguments->check_kind = kind;

  if (arguments->compares + (arguments->check != NULL) + (arguments->n_generated > 0) > 1)
    return decant_refuse (error, _ ("Give only one of --compare, --check and --generate"));
  if (arguments->files != NULL && arguments->spec->value[DECANT_KEY_CAPACITIES] != NULL)
    return decant_refuse (error, _ ("Give either --capacities or files, not both"));
  if (arguments->n_generated > 0
      && (arguments->files != NULL || !decant_spec_equal (arguments->spec, &(DecantSpec){ 0 })))
    return decant_refuse (
        error,
        _ ("--generate makes its own puzzles; describe them with --jugs, --fewest, --unique and --tap"));
  return TRUE;
}

void
decant_arguments_clear (DecantArguments *arguments)
{
  g_clear_pointer (&arguments->spec, decant_spec_free);
  g_strfreev (arguments->files);
  g_free (arguments->output);
  g_free (arguments->check);
}
