#include "decant-key-table.h"

#include <glib/gi18n.h>

#include "decant-costs.h"
#include "decant-goal-kinds.h"
#include "decant-levels.h"
#include "decant-list.h"
#include "decant-parse.h"
#include "decant-print.h"
#include "decant-roles.h"

static const char *const goal_tests[] = { "generate", "expand", NULL };
static const char *const seen_kinds[] = { "all", "path", "none", NULL };

static gboolean
parse_capacities (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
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
    if (!decant_capacity_parse (items[jug], puzzle->places, &puzzle->capacities.level[jug], error))
      return decant_blame (error, _ ("Capacity of jug %u"), jug + 1);
  return TRUE;
}

static char *
print_capacities (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_state_to_text (puzzle, &puzzle->capacities, ',');
}

static gboolean
parse_start (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_puzzle_parse_state (puzzle, text, &puzzle->start, error) || decant_blame (error, _ ("Start"));
}

static char *
print_start (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_state_to_text (puzzle, &puzzle->start, ',');
}

static GStrv
list_goals (void)
{
  g_autoptr (GStrvBuilder) examples = g_strv_builder_new ();

  for (const DecantGoalKind *kind = decant_goal_kinds; kind->id != NULL; kind++)
    g_strv_builder_add (examples, kind->example);
  return g_strv_builder_end (examples);
}

static gboolean
parse_goal (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_goal_parse (text, puzzle->n_jugs, puzzle->places, &puzzle->goal, error)
         || decant_blame (error, _ ("Goal"));
}

static char *
print_goal (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_goal_to_text (puzzle, &puzzle->goal);
}

static gboolean
parse_moves (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  DecantMoves moves;

  if (!decant_moves_parse (text, puzzle->n_jugs, &moves, error))
    return decant_blame (error, C_ ("allowed", "Moves"));
  puzzle->moves = decant_puzzle_keep_permitted (puzzle, &moves);
  return TRUE;
}

static char *
print_moves (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  DecantMoves possible = decant_puzzle_possible_moves (puzzle);

  return decant_moves_to_text (&puzzle->moves, &possible, NULL);
}

static gboolean
parse_names (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_names_parse (puzzle, text, error);
}

static char *
print_names (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_names_to_text (puzzle);
}

static gboolean
parse_receivers (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_receivers_parse (puzzle, text, error) || decant_blame (error, _ ("Receivers"));
}

static char *
print_receivers (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_receivers_to_text (puzzle);
}

static gboolean
parse_forbidden (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_forbidden_parse (puzzle, text, error) || decant_blame (error, _ ("Forbidden states"));
}

static char *
print_forbidden (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_forbidden_to_text (puzzle);
}

static gboolean
parse_costs (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_costs_parse (puzzle, text, error) || decant_blame (error, _ ("Costs"));
}

static char *
print_costs (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_costs_to_text (puzzle);
}

static GStrv
list_algorithms (void)
{
  GStrv ids = g_new0 (char *, decant_n_algorithms + 1);

  for (guint i = 0; i < decant_n_algorithms; i++)
    ids[i] = g_strdup (decant_algorithms[i].id);
  return ids;
}

static gboolean
parse_algorithm (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  g_auto (GStrv) ids = list_algorithms ();
  guint index = 0;

  if (!decant_parse_word (text, (const char *const *) ids, &index, error))
    return decant_blame (error, _ ("Algorithm"));
  options->algorithm = &decant_algorithms[index];
  return TRUE;
}

static char *
print_algorithm (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return decant_options_algorithm (options) != DECANT_BFS ? g_strdup (options->algorithm->id) : NULL;
}

static GStrv
list_goal_tests (void)
{
  return g_strdupv ((GStrv) goal_tests);
}

static gboolean
parse_goal_test (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_parse_word (text, goal_tests, &options->goal_test, error)
         || decant_blame (error, _ ("Goal test"));
}

static char *
print_goal_test (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return options->goal_test != 0 ? g_strdup (goal_tests[options->goal_test]) : NULL;
}

static GStrv
list_seen_kinds (void)
{
  return g_strdupv ((GStrv) seen_kinds);
}

static gboolean
parse_seen (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  if (!decant_parse_word (text, seen_kinds, &options->seen, error))
    return decant_blame (error, _ ("Seen states"));
  return options->seen == DECANT_SEEN_ALL || decant_options_algorithm (options)->can_forget
         || decant_refuse (error, _ ("--seen %s is not for %s, which always remembers all states"),
                           seen_kinds[options->seen], options->algorithm->id);
}

static char *
print_seen (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return options->seen != DECANT_SEEN_ALL ? g_strdup (seen_kinds[options->seen]) : NULL;
}

static gboolean
parse_max_depth (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  guint64 depth = 0;

  if (!decant_parse_number (text, 0, DECANT_MAX_STATES, &depth, error))
    return decant_blame (error, _ ("Depth limit"));
  options->n_depths = depth + 1;
  return TRUE;
}

static char *
print_max_depth (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return options->n_depths != 0 ? g_strdup_printf ("%u", options->n_depths - 1) : NULL;
}

static gboolean
parse_max_states (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  guint64 count = 0;
  gboolean is_read = decant_parse_number (text, 1, DECANT_MAX_STATES, &count, error);

  options->max_states = count;
  return is_read || decant_blame (error, _ ("State limit"));
}

static char *
print_max_states (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return options->max_states != 0 ? g_strdup_printf ("%u", options->max_states) : NULL;
}

static gboolean
parse_max_memory (const char *text, DecantPuzzle *puzzle, DecantOptions *options, GError **error)
{
  return decant_parse_size (text, &options->max_memory, error) || decant_blame (error, _ ("Memory limit"));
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

static char *
print_max_memory (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  return options->max_memory != 0 ? size_to_text (options->max_memory) : NULL;
}

#define ALL DECANT_TASKS_ON_PUZZLES

const DecantKeyInfo decant_key_table[DECANT_N_KEYS] = {
  [DECANT_KEY_CAPACITIES] = { "capacities", DECANT_TOPIC_PUZZLE, ALL, 'c', N_ ("LIST"),
                              N_ ("Capacities of the jugs, such as 8,5,3 or 0.5,0.3,inf"), NULL,
                              parse_capacities, print_capacities },
  [DECANT_KEY_START] = { "start", DECANT_TOPIC_PUZZLE, ALL, 's', N_ ("LIST"),
                         N_ ("Start levels, such as 8,0,0"), NULL, parse_start, print_start },
  [DECANT_KEY_GOAL] = { "goal", DECANT_TOPIC_PUZZLE, ALL, 'g', N_ ("GOAL"), N_ ("The goal, such as %s"),
                        list_goals, parse_goal, print_goal },
  [DECANT_KEY_MOVES] = { "moves", DECANT_TOPIC_PUZZLE, ALL, 'm', N_ ("LIST"),
                         N_ ("Moves in the order tried: pour, fill, empty, 1-2, fill1, empty1"), NULL,
                         parse_moves, print_moves },
  [DECANT_KEY_NAMES] = { "names", DECANT_TOPIC_PUZZLE, ALL, 0, N_ ("LIST"),
                         N_ ("A name for each jug, such as Barrel,Jar,Cup"), NULL, parse_names, print_names },
  [DECANT_KEY_RECEIVERS] = { "receivers", DECANT_TOPIC_PUZZLE, ALL, 0, N_ ("LIST"),
                             N_ ("The jugs that only receive pours, such as 4,5,6"), NULL, parse_receivers,
                             print_receivers },
  [DECANT_KEY_FORBID] = { "forbid", DECANT_TOPIC_PUZZLE, ALL, 0, N_ ("STATES"),
                          N_ ("States that no move may lead to, such as '3,0 | _,2'"), NULL, parse_forbidden,
                          print_forbidden },
  [DECANT_KEY_COSTS] = { "costs", DECANT_TOPIC_PUZZLE, ALL, 0, N_ ("LIST"),
                         N_ ("What moves cost, such as fill=3,pour=0,1-2=amount"), NULL, parse_costs,
                         print_costs },
  [DECANT_KEY_ALGORITHM] = { "algorithm", DECANT_TOPIC_SEARCH, DECANT_TASKS_OF_ONE_SEARCH, 'a', N_ ("NAME"),
                             N_ ("The algorithm: %s; by default the first"), list_algorithms, parse_algorithm,
                             print_algorithm },
  [DECANT_KEY_GOAL_TEST] = { "goal-test", DECANT_TOPIC_SEARCH,
                             DECANT_TASKS_OF_ONE_SEARCH | DECANT_TASK_COMPARE, 0, N_ ("NAME"),
                             N_ ("When bfs tests the goal: %s; by default the first"), list_goal_tests,
                             parse_goal_test, print_goal_test },
  [DECANT_KEY_SEEN] = { "seen", DECANT_TOPIC_SEARCH, DECANT_TASKS_OF_ONE_SEARCH | DECANT_TASK_COMPARE, 0,
                        N_ ("NAME"), N_ ("Which states are skipped as seen: %s; by default the first"),
                        list_seen_kinds, parse_seen, print_seen },
  [DECANT_KEY_MAX_DEPTH] = { "max-depth", DECANT_TOPIC_SEARCH,
                             DECANT_TASKS_OF_ONE_SEARCH | DECANT_TASK_COMPARE, 0, N_ ("NUMBER"),
                             N_ ("Do not expand the nodes at this depth"), NULL, parse_max_depth,
                             print_max_depth },
  [DECANT_KEY_MAX_STATES] = { "max-states", DECANT_TOPIC_SEARCH, ALL, 0, N_ ("NUMBER"),
                              N_ ("Stop at this many states"), NULL, parse_max_states, print_max_states },
  [DECANT_KEY_MAX_MEMORY] = { "max-memory", DECANT_TOPIC_SEARCH, ALL, 0, N_ ("SIZE"),
                              N_ ("Stop at this much memory, such as 512M"), NULL, parse_max_memory,
                              print_max_memory },
  [DECANT_KEY_SHOW] = { "show", DECANT_TOPIC_OUTPUT, DECANT_TASK_LIST, 0, N_ ("LIST"),
                        N_ ("Any of %s; by default steps,order") },
  [DECANT_KEY_FORMAT] = { "format", DECANT_TOPIC_OUTPUT, ALL, 'f', N_ ("NAME"),
                          N_ ("The format: %s; by default the first") },
  [DECANT_KEY_TITLE] = { "title" },
  [DECANT_KEY_DESCRIPTION] = { "description" },
};

gboolean
decant_key_find (const char *name, guint *key)
{
  for (*key = 0; *key < DECANT_N_KEYS; ++*key)
    if (g_str_equal (name, decant_key_table[*key].name))
      return TRUE;
  return FALSE;
}
