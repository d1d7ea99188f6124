#include "decant-arguments.h"

#include <glib/gi18n.h>

#include "decant-help.h"
#include "decant-parse.h"

#define SMALLEST_SIZE 200
#define LARGEST_SIZE 8192

#define CHECKS (DECANT_TASK_CHECK_SOLUTION | DECANT_TASK_CHECK_ORDER)
#define DRAWINGS (DECANT_TASK_TREE | DECANT_TASK_PANE | DECANT_TASK_GRAPH)
#define ANSWERS DECANT_TASKS_ON_PUZZLES
#define ANY_TASK (ANSWERS | DECANT_TASK_GENERATE)

typedef struct Option Option;

struct Option
{
  const char *name;
  DecantTopic topic;
  const char *argument; /* NULL for a flag */
  const char *help;
  DecantTask tasks;
  gsize field; /* in DecantArguments */
  gboolean (*read) (const Option *option, const char *text, gpointer field, GError **error);
  guint32 min;
  guint32 max;
  int shift; /* from the number that people give to the one that is kept */
  char letter;
};

static gboolean
read_number (const Option *option, const char *text, gpointer field, GError **error)
{
  guint64 number = 0;

  if (!decant_parse_number (text, option->min, option->max, &number, error))
    return FALSE;
  *(guint32 *) field = number + option->shift;
  return TRUE;
}

static gboolean
read_text (const Option *option, const char *text, gpointer field, GError **error)
{
  *(char **) field = g_strdup (text);
  return TRUE;
}

static gboolean
read_check_kind (const Option *option, const char *text, gpointer field, GError **error)
{
  return decant_parse_word (text, (const char *const[]){ "solution", "order", NULL }, field, error);
}

static gboolean
read_size (const Option *option, const char *text, gpointer field, GError **error)
{
  DecantReport *report = field;
  g_autofree char *plain = decant_parse_normalize (text);
  g_auto (GStrv) sides = g_regex_split_simple ("\\s*(?:[xX*,]|×)\\s*", plain, 0, 0);

  if (g_strv_length (sides) != 2)
    return decant_refuse (error, _ ("“%s” is not a width and a height, such as 1280x720"), plain);
  return read_number (option, sides[0], &report->width, error)
         && read_number (option, sides[1], &report->height, error);
}

static gboolean
read_direction (const Option *option, const char *text, gpointer field, GError **error)
{
  guint index = 0;
  gboolean is_read = decant_parse_word (text, (const char *const[]){ "down", "right", NULL }, &index, error);

  *(DecantDirection *) field = DECANT_DIRECTION_DOWN + index;
  return is_read;
}

static gboolean
read_slides (const Option *option, const char *text, gpointer field, GError **error)
{
  guint index = 0;
  gboolean is_read = decant_parse_word (text, (const char *const[]){ "nodes", "moves", NULL }, &index, error);

  *(DecantSlides *) field = DECANT_SLIDES_NODES + index;
  return is_read;
}

#define FIELD(member) G_STRUCT_OFFSET (DecantArguments, member)

static const Option options[] = {
  { "puzzle", DECANT_TOPIC_PUZZLE, N_ ("NUMBER"), N_ ("Take only this puzzle from the files"), ANSWERS,
    FIELD (puzzle), read_number, 1, G_MAXINT32 },
  { "output", DECANT_TOPIC_OUTPUT, N_ ("FILE"), N_ ("Write to a file, whose extension picks the format"),
    ANY_TASK, FIELD (output), read_text, .letter = 'o' },
  { "solutions", DECANT_TOPIC_OUTPUT, N_ ("NUMBER"), N_ ("Print the first so many shortest solutions"),
    DECANT_TASK_LIST, FIELD (report.n_solutions), read_number, 1, G_MAXINT32 },
  { "all-solutions", DECANT_TOPIC_OUTPUT, NULL, N_ ("Print every solution that repeats no state"),
    DECANT_TASK_LIST, FIELD (report.has_all_solutions) },
  { "jug", DECANT_TOPIC_OUTPUT, N_ ("NUMBER"), N_ ("Analyse the amounts of this jug alone"), DECANT_TASK_LIST,
    FIELD (report.jug), read_number, 1, DECANT_MAX_JUGS },
  { "depth", DECANT_TOPIC_PICTURES, N_ ("NUMBER"), N_ ("Draw the tree or graph only this deep"),
    DECANT_TASK_TREE | DECANT_TASK_GRAPH | DECANT_TASK_SLIDES, FIELD (report.view.n_rows), read_number, 0,
    DECANT_MAX_STATES, +1 },
  { "from", DECANT_TOPIC_PICTURES, N_ ("NUMBER"), N_ ("Draw the tree from this node down"), DECANT_TASK_TREE,
    FIELD (report.view.root), read_number, 1, DECANT_MAX_STATES, -1 },
  { "duplicates", DECANT_TOPIC_PICTURES, NULL, N_ ("Draw the skipped duplicates too"),
    DECANT_TASK_TREE | DECANT_TASK_PANE | DECANT_TASK_SLIDES | DECANT_TASK_WEB_PAGE,
    FIELD (report.view.duplicates) },
  { "blank", DECANT_TOPIC_PICTURES, NULL, N_ ("Leave the states blank, as a worksheet"), DRAWINGS,
    FIELD (report.is_blank) },
  { "blank-moves", DECANT_TOPIC_PICTURES, NULL, N_ ("Leave the states and the moves blank"),
    DECANT_TASK_TREE | DECANT_TASK_PANE, FIELD (report.hides_moves) },
  { "size", DECANT_TOPIC_PICTURES, N_ ("WIDTHxHEIGHT"),
    N_ ("Draw what the window would show in a pane of this size"), DECANT_TASK_PANE | DECANT_TASK_SLIDES,
    FIELD (report), read_size, SMALLEST_SIZE, LARGEST_SIZE },
  { "focus", DECANT_TOPIC_PICTURES, N_ ("NUMBER"), N_ ("Draw the focused view around this node"),
    DECANT_TASK_PANE, FIELD (report.selected), read_number, 1, DECANT_MAX_STATES },
  { "direction", DECANT_TOPIC_PICTURES, N_ ("NAME"), N_ ("Which way depth runs: down or right"),
    DRAWINGS | DECANT_TASK_SLIDES, FIELD (report.direction), read_direction },
  { "slides", DECANT_TOPIC_PICTURES, N_ ("NAME"),
    N_ ("Write a PDF with a page for each step: nodes or moves"), DECANT_TASK_SLIDES, FIELD (report.slides),
    read_slides },
  { "graph", DECANT_TOPIC_PICTURES, NULL, N_ ("Draw the state graph in place of the tree"), DECANT_TASK_GRAPH,
    FIELD (report.is_graph) },
  { "map", DECANT_TOPIC_PICTURES, NULL, N_ ("Draw the state map in place of the tree"), DECANT_TASK_MAP,
    FIELD (report.is_map) },
  { "compare", DECANT_TOPIC_SEARCH, NULL, N_ ("Compare all the algorithms"), DECANT_TASK_COMPARE,
    FIELD (compares) },
  { "check", DECANT_TOPIC_CHECKING, N_ ("STATES"),
    N_ ("Check a solution or a visiting order; “-” reads standard input"), CHECKS, FIELD (check), read_text },
  { "mark", DECANT_TOPIC_CHECKING, N_ ("PATH"), N_ ("Mark a class: a folder of text files, or a CSV file"),
    CHECKS, FIELD (mark), read_text },
  { "check-as", DECANT_TOPIC_CHECKING, N_ ("NAME"), N_ ("What the sequence is: solution (default) or order"),
    CHECKS, FIELD (check_kind), read_check_kind },
  { "generate", DECANT_TOPIC_NEW_PUZZLES, N_ ("NUMBER"), N_ ("Write a worksheet of so many new puzzles"),
    DECANT_TASK_GENERATE, FIELD (requirements.n_puzzles), read_number, 1, DECANT_GENERATOR_MAX_PUZZLES },
  { "jugs", DECANT_TOPIC_NEW_PUZZLES, N_ ("NUMBER"), N_ ("Jugs in each new puzzle; default 3"),
    DECANT_TASK_GENERATE, FIELD (requirements.n_jugs), read_number, 1, DECANT_MAX_JUGS },
  { "fewest", DECANT_TOPIC_NEW_PUZZLES, N_ ("NUMBER"), N_ ("Fewest moves of each new puzzle; default 6"),
    DECANT_TASK_GENERATE, FIELD (requirements.fewest_moves), read_number, 1, DECANT_GENERATOR_MAX_MOVES },
  { "unique", DECANT_TOPIC_NEW_PUZZLES, NULL, N_ ("New puzzles have a single shortest solution"),
    DECANT_TASK_GENERATE, FIELD (requirements.is_unique) },
  { "tap", DECANT_TOPIC_NEW_PUZZLES, NULL, N_ ("New puzzles have a tap and a drain"), DECANT_TASK_GENERATE,
    FIELD (requirements.has_tap) },
  { "seed", DECANT_TOPIC_NEW_PUZZLES, N_ ("NUMBER"), N_ ("The same seed gives the same new puzzles"),
    DECANT_TASK_GENERATE, FIELD (requirements.seed), read_number, 0, G_MAXUINT32 },
  { "key", DECANT_TOPIC_NEW_PUZZLES, NULL, N_ ("Write the answer key of the new puzzles, as a PDF"),
    DECANT_TASK_GENERATE, FIELD (wants_key) },
  { "version", DECANT_TOPIC_PROGRAM, NULL, N_ ("Print the version"), ANY_TASK, FIELD (wants_version) },
};

G_STATIC_ASSERT (G_N_ELEMENTS (options) <= 64);

static void
add_keys (GOptionGroup **groups, DecantSpec *spec)
{
  GStrv choices[DECANT_N_KEYS] = {
    [DECANT_KEY_SHOW] = g_strdupv ((GStrv) decant_show_ids), [DECANT_KEY_FORMAT] = decant_format_list_ids ()
  };

  for (guint key = 0; key < DECANT_N_KEYS; key++)
    if (decant_key_table[key].help != NULL)
      decant_help_add (groups[decant_key_table[key].topic],
                       decant_spec_option_entry (spec, key, choices[key]));
}

/* A value arrives in @text, so that it is read, and refused, like all others. */
static GOptionEntry
entry_for (const Option *option, gpointer field, char **text)
{
  if (option->argument == NULL)
    return (GOptionEntry){ option->name, option->letter, 0, G_OPTION_ARG_NONE, field, _ (option->help) };
  return (GOptionEntry){ option->name,     option->letter,      0, G_OPTION_ARG_FILENAME, text,
                         _ (option->help), _ (option->argument) };
}

static gboolean
read_options (DecantArguments *arguments, int argc, char **argv, char **texts, GError **error)
{
  GOptionGroup *groups[DECANT_N_TOPICS];
  g_autoptr (GOptionContext) context = decant_help_new_context (groups);
  const GOptionEntry files[2] = { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->files,
                                    NULL, _ ("[FILE…]") } };

  g_option_context_add_main_entries (context, files, NULL);
  add_keys (groups, arguments->spec);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    decant_help_add (groups[options[i].topic],
                     entry_for (&options[i], G_STRUCT_MEMBER_P (arguments, options[i].field), &texts[i]));
  g_option_context_set_summary (context,
                                _ ("Solves jug-pouring puzzles. For example:\n  decant-cli --capacities "
                                   "8,5,3 --start 8,0,0 --goal 4\n  echo 3  8 5 3  8 0 0  4 | decant-cli"));
  g_option_context_set_description (
      context,
      _ ("Exit status: 0 solved or explored, 1 unsolvable, 2 bad input or a failed write, 3 limit."));
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      gpointer field = G_STRUCT_MEMBER_P (arguments, options[i].field);

      if (options[i].argument != NULL ? texts[i] != NULL : *(gboolean *) field)
        arguments->given |= (guint64) 1 << i;
      if (texts[i] != NULL && !options[i].read (&options[i], texts[i], field, error))
        return decant_blame (error, "--%s", options[i].name);
    }
  return TRUE;
}

gboolean
decant_arguments_parse (DecantArguments *arguments, int argc, char **argv, GError **error)
{
  char *texts[G_N_ELEMENTS (options)] = { 0 };
  gboolean is_read = FALSE;

  *arguments = (DecantArguments){ decant_spec_new (), .requirements = { 3, 6, .seed = g_random_int () } };
  is_read = read_options (arguments, argc, argv, texts, error);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    g_free (texts[i]);
  if (!is_read)
    return FALSE;

  arguments->report.has_exact_pixels = arguments->report.width > 0 || arguments->report.selected > 0;
  arguments->report.is_blank |= arguments->report.hides_moves;
  arguments->report.is_focused = arguments->report.selected > 0;
  if ((arguments->report.is_focused || arguments->report.slides != DECANT_SLIDES_NONE)
      && arguments->report.width == 0)
    {
      arguments->report.width = DECANT_USUAL_WIDTH;
      arguments->report.height = DECANT_USUAL_HEIGHT;
    }

  if (arguments->compares + (arguments->check != NULL) + (arguments->mark != NULL)
          + (arguments->requirements.n_puzzles > 0)
      > 1)
    return decant_refuse (error, _ ("Give only one of --compare, --check, --mark and --generate"));
  if (arguments->files != NULL && arguments->spec->value[DECANT_KEY_CAPACITIES] != NULL)
    return decant_refuse (error, _ ("Give either --capacities or files, not both"));
  return arguments->requirements.n_puzzles == 0 || arguments->files == NULL
         || decant_refuse (error, _ ("--generate makes its own puzzles, and reads no files"));
}

static DecantTask
find_task (const DecantArguments *arguments, const DecantFormat *format)
{
  if (arguments->requirements.n_puzzles > 0)
    return DECANT_TASK_GENERATE;
  if (arguments->compares)
    return DECANT_TASK_COMPARE;
  if (arguments->check != NULL || arguments->mark != NULL)
    return arguments->check_kind == DECANT_CHECK_ORDER ? DECANT_TASK_CHECK_ORDER : DECANT_TASK_CHECK_SOLUTION;
  if (arguments->report.slides != DECANT_SLIDES_NONE)
    return DECANT_TASK_SLIDES;
  if (format->write_replay != NULL)
    return DECANT_TASK_WEB_PAGE;
  if (format->write_picture == NULL)
    return DECANT_TASK_LIST;
  if (arguments->report.is_map || arguments->report.is_graph)
    return arguments->report.is_map ? DECANT_TASK_MAP : DECANT_TASK_GRAPH;
  return arguments->report.width > 0 ? DECANT_TASK_PANE : DECANT_TASK_TREE;
}

/* The options that ask for @task; NULL where the format alone does. */
static const char *
name_cause (DecantTask task)
{
  static const struct
  {
    DecantTask tasks;
    const char *options;
  } causes[] = {
    { DECANT_TASK_MAP, "--map" },
    { DECANT_TASK_COMPARE, "--compare" },
    { CHECKS, N_ ("--check or --mark") },
    { DECANT_TASK_GENERATE, "--generate" },
    { DECANT_TASK_GRAPH, "--graph" },
    { DECANT_TASK_PANE, N_ ("--size or --focus") },
    { DECANT_TASK_WEB_PAGE, "--format html" },
    { DECANT_TASK_SLIDES, "--slides" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    if (causes[i].tasks & task)
      return _ (causes[i].options);
  return NULL;
}

static gboolean
refuse_option (const char *name, DecantTask wanted, DecantTask task, GError **error)
{
  const char *cause = name_cause (task);

  if (wanted == DECANT_TASK_GENERATE && g_str_equal (name, "tap"))
    return decant_refuse (
        error,
        _ ("--tap goes with --generate; to give a puzzle a tap and a drain, use --moves pour,fill,empty"));
  if (wanted == DECANT_TASK_GENERATE || wanted == CHECKS)
    return decant_refuse (error, _ ("--%s goes with %s"), name, wanted == CHECKS ? "--check" : "--generate");
  if (cause != NULL)
    return decant_refuse (error, _ ("--%s has no effect with %s"), name, cause);
  return decant_refuse (error,
                        task == DECANT_TASK_LIST ? _ ("--%s needs a picture format, such as --format svg")
                                                 : _ ("--%s has no effect on a picture"),
                        name);
}

gboolean
decant_arguments_check (const DecantArguments *arguments, const DecantFormat *format, GError **error)
{
  DecantTask task = find_task (arguments, format);

  for (guint key = 0; key < DECANT_N_KEYS; key++)
    if (arguments->spec->value[key] != NULL && !(decant_key_table[key].tasks & task))
      return refuse_option (decant_key_table[key].name, decant_key_table[key].tasks, task, error);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (arguments->given >> i & 1 && !(options[i].tasks & task))
      return refuse_option (options[i].name, options[i].tasks, task, error);
  return TRUE;
}

void
decant_arguments_clear (DecantArguments *arguments)
{
  g_clear_pointer (&arguments->spec, decant_spec_free);
  g_strfreev (arguments->files);
  g_free (arguments->output);
  g_free (arguments->check);
  g_free (arguments->mark);
}
