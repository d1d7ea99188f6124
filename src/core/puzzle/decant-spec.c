#include "decant-spec.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

#define MAX_VALUE_BYTES 10000

const char *const decant_key_names[] = { "capacities", "start",       "goal",       "moves", "algorithm",
                                         "goal-test",  "max-states",  "max-memory", "show",  "format",
                                         "title",      "description", NULL };

DecantSpec *
decant_spec_new (void)
{
  return g_new0 (DecantSpec, 1);
}

DecantSpec *
decant_spec_new_poisson (void)
{
  return decant_spec_copy (
      &(DecantSpec){ .value = { [DECANT_KEY_CAPACITIES] = "8,5,3", [DECANT_KEY_GOAL] = "4" } });
}

DecantSpec *
decant_spec_copy (const DecantSpec *spec)
{
  DecantSpec *copy = decant_spec_new ();

  decant_spec_override (copy, spec);
  return copy;
}

void
decant_spec_free (DecantSpec *spec)
{
  for (guint key = 0; key < DECANT_N_KEYS; key++)
    g_free (spec->value[key]);
  g_free (spec);
}

static char *
size_to_text (guint64 bytes)
{
  static const char *const units[] = { "", "K", "M", "G" };
  guint unit = 0;

  for (; unit + 1 < G_N_ELEMENTS (units) && bytes % 1024 == 0; unit++)
    bytes /= 1024;
  return g_strdup_printf ("%" G_GUINT64_FORMAT "%s", bytes, units[unit]);
}

DecantSpec *
decant_spec_new_for (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  DecantSpec *spec = decant_spec_new ();

  spec->value[DECANT_KEY_CAPACITIES] = decant_state_to_text (&puzzle->capacities, puzzle->n_jugs, ',');
  spec->value[DECANT_KEY_START] = decant_state_to_text (&puzzle->start, puzzle->n_jugs, ',');
  spec->value[DECANT_KEY_GOAL] = decant_goal_to_text (&puzzle->goal);
  spec->value[DECANT_KEY_MOVES] = decant_moves_to_text (&puzzle->moves, puzzle->n_jugs, NULL);
  if (options->algorithm != DECANT_BFS)
    spec->value[DECANT_KEY_ALGORITHM] = g_strdup (decant_algorithm_ids[options->algorithm]);
  if (options->goal_test != DECANT_TEST_ON_GENERATE)
    spec->value[DECANT_KEY_GOAL_TEST] = g_strdup (decant_goal_test_ids[options->goal_test]);
  if (options->max_states != 0)
    spec->value[DECANT_KEY_MAX_STATES] = g_strdup_printf ("%u", options->max_states);
  if (options->max_memory != 0)
    spec->value[DECANT_KEY_MAX_MEMORY] = size_to_text (options->max_memory);
  return spec;
}

void
decant_spec_set (DecantSpec *spec, DecantKey key, char *value)
{
  g_free (spec->value[key]);
  spec->value[key] = value;
}

void
decant_spec_override (DecantSpec *spec, const DecantSpec *overrides)
{
  for (guint key = 0; key < DECANT_N_KEYS; key++)
    if (overrides->value[key] != NULL)
      decant_spec_set (spec, key, g_strdup (overrides->value[key]));
}

gboolean
decant_spec_equal (const DecantSpec *a, const DecantSpec *b)
{
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    if (g_strcmp0 (a->value[key], b->value[key]) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
is_given (const char *value)
{
  return value != NULL && value[0] != '\0';
}

static gboolean
parse_capacities (const char *text, DecantPuzzle *puzzle, GError **error)
{
  g_auto (GStrv) items = decant_parse_list (text, error);

  if (items == NULL)
    return decant_blame (error, _ ("Capacities"));

  puzzle->n_jugs = g_strv_length (items);
  if (puzzle->n_jugs == 0)
    return decant_refuse (error, _ ("No capacities are given; a puzzle needs a list such as 8,5,3"));
  if (puzzle->n_jugs > DECANT_MAX_JUGS)
    return decant_refuse (error, _ ("Capacities: there are %u, but a puzzle has at most %u jugs"),
                          puzzle->n_jugs, DECANT_MAX_JUGS);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (!decant_level_parse (items[jug], DECANT_MAX_CAPACITY, &puzzle->capacities.level[jug], error))
      return decant_blame (error, _ ("Capacity of jug %u"), jug + 1);
  return TRUE;
}

static gboolean
parse_puzzle (char *const *value, DecantPuzzle *puzzle, GError **error)
{
  *puzzle = (DecantPuzzle){ 0 };
  if (!parse_capacities (value[DECANT_KEY_CAPACITIES], puzzle, error))
    return FALSE;
  if (!decant_moves_parse (value[DECANT_KEY_MOVES], puzzle->n_jugs, &puzzle->moves, error))
    return decant_blame (error, C_ ("allowed", "Moves"));

  puzzle->start = decant_puzzle_default_start (puzzle);
  if (is_given (value[DECANT_KEY_START])
      && !decant_puzzle_parse_state (puzzle, value[DECANT_KEY_START], &puzzle->start, error))
    return decant_blame (error, _ ("Start"));
  return decant_goal_parse (value[DECANT_KEY_GOAL], puzzle->n_jugs, &puzzle->goal, error)
         || decant_blame (error, _ ("Goal"));
}

gboolean
decant_spec_parse_options (const DecantSpec *spec, DecantOptions *options, GError **error)
{
  char *const *value = spec->value;
  guint algorithm = DECANT_BFS;
  guint goal_test = DECANT_TEST_ON_GENERATE;
  guint64 max_states = 0;
  guint64 max_memory = 0;

  if (is_given (value[DECANT_KEY_ALGORITHM])
      && !decant_parse_word (value[DECANT_KEY_ALGORITHM], decant_algorithm_ids, &algorithm, error))
    return decant_blame (error, _ ("Algorithm"));
  if (is_given (value[DECANT_KEY_GOAL_TEST])
      && !decant_parse_word (value[DECANT_KEY_GOAL_TEST], decant_goal_test_ids, &goal_test, error))
    return decant_blame (error, _ ("Goal test"));
  if (is_given (value[DECANT_KEY_MAX_STATES])
      && !decant_parse_number (value[DECANT_KEY_MAX_STATES], 1, DECANT_MAX_STATES, &max_states, error))
    return decant_blame (error, _ ("State limit"));
  if (is_given (value[DECANT_KEY_MAX_MEMORY])
      && !decant_parse_size (value[DECANT_KEY_MAX_MEMORY], &max_memory, error))
    return decant_blame (error, _ ("Memory limit"));

  *options = (DecantOptions){ algorithm, goal_test, max_states, max_memory, 0 };
  return TRUE;
}

gboolean
decant_spec_parse (const DecantSpec *spec, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    if (spec->value[key] != NULL && strlen (spec->value[key]) > MAX_VALUE_BYTES)
      return decant_refuse (error, _ ("The value of “%s” is longer than the limit of %u bytes"),
                            decant_key_names[key], MAX_VALUE_BYTES);
  return parse_puzzle (spec->value, puzzle, error) && decant_spec_parse_options (spec, options, error);
}

static DecantSpec *
spell_out (const DecantSpec *spec)
{
  DecantPuzzle puzzle = { 0 };
  DecantOptions options = { 0 };

  return decant_spec_parse (spec, &puzzle, &options, NULL) ? decant_spec_new_for (&puzzle, &options)
                                                           : decant_spec_copy (spec);
}

gboolean
decant_spec_same_meaning (const DecantSpec *a, const DecantSpec *b)
{
  g_autoptr (DecantSpec) first = NULL;
  g_autoptr (DecantSpec) second = NULL;

  if (decant_spec_equal (a, b))
    return TRUE;
  first = spell_out (a);
  second = spell_out (b);
  return decant_spec_equal (first, second);
}

gboolean
decant_spec_check_goal_test (const DecantSpec *given, const DecantOptions *options, GError **error)
{
  return !is_given (given->value[DECANT_KEY_GOAL_TEST]) || options->algorithm == DECANT_BFS
         || options->goal_test == DECANT_TEST_ON_EXPAND
         || decant_refuse (error, _ ("--goal-test has no effect with %s, which tests a node on taking it"),
                           decant_algorithm_ids[options->algorithm]);
}

GOptionEntry *
decant_spec_option_entries (DecantSpec *spec)
{
  static const struct
  {
    char letter;
    const char *help;
    const char *argument;
  } options[DECANT_N_SEARCH_KEYS] = {
    { 'c', N_ ("Capacities of the jugs, such as 8,5,3"), N_ ("LIST") },
    { 's', N_ ("Start levels, such as 8,0,0"), N_ ("LIST") },
    { 'g', N_ ("The goal, such as 4, _,4,_, 2x4, total:4 or none"), N_ ("GOAL") },
    { 'm', N_ ("Moves in the order tried: pour, fill, empty, 1-2, fill1, empty1"), N_ ("LIST") },
    { 'a', N_ ("bfs (default), dfs, iddfs, ucs or astar"), N_ ("NAME") },
    { 0, N_ ("When bfs tests the goal: generate (default) or expand"), N_ ("NAME") },
    { 0, N_ ("Stop at this many states"), N_ ("NUMBER") },
    { 0, N_ ("Stop at this much memory, such as 512M"), N_ ("SIZE") },
  };
  GOptionEntry *entries = g_new0 (GOptionEntry, DECANT_N_SEARCH_KEYS + 1);

  /* As file names, because GOption would refuse “８，５，３” as a string in the C locale. */
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    entries[key] = (GOptionEntry){ decant_key_names[key],
                                   options[key].letter,
                                   0,
                                   G_OPTION_ARG_FILENAME,
                                   spec != NULL ? &spec->value[key] : NULL,
                                   _ (options[key].help),
                                   _ (options[key].argument) };
  return entries;
}
