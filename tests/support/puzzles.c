#include "puzzles.h"

#include <glib/gstdio.h>

#include "decant-costs.h"
#include "decant-path.h"
#include "decant-worksheet.h"

DecantPuzzle
make_puzzle (const char *capacities, const char *start, const char *goal, const char *moves)
{
  DecantSpec spec = { { (char *) capacities, (char *) start, (char *) goal, (char *) moves } };
  g_autoptr (GError) error = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  decant_spec_parse (&spec, &puzzle, &options, &error);
  g_assert_no_error (error);
  return puzzle;
}

DecantTree *
search_with (const DecantPuzzle *puzzle, const DecantAlgorithm *algorithm)
{
  return decant_search (puzzle, &(DecantOptions){ .algorithm = algorithm }, NULL);
}

DecantTree *
solve (const char *capacities, const char *start, const char *goal, const char *moves)
{
  DecantPuzzle puzzle = make_puzzle (capacities, start, goal, moves);

  return search_with (&puzzle, DECANT_BFS);
}

static guint32
up_to (GRand *random, guint32 most)
{
  return g_rand_int_range (random, 0, (gint32) most + 1);
}

static void
choose_moves (GRand *random, DecantPuzzle *puzzle)
{
  static const char *const lists[] = { "pour", "pour", TAP, "empty,pour", "fill,pour" };
  DecantMoves all;

  decant_moves_parse (lists[up_to (random, G_N_ELEMENTS (lists) - 1)], puzzle->n_jugs, &all, NULL);
  if (g_rand_boolean (random) || all.count == 0)
    puzzle->moves = all;
  else
    for (guint i = up_to (random, 3 * all.count); i > 0; i--)
      decant_moves_add (&puzzle->moves, all.move[up_to (random, all.count - 1)]);
}

/* Most goals are taken from a state that a random walk reaches, so that many can be met. */
static void
choose_goal (GRand *random, DecantPuzzle *puzzle)
{
  const DecantGoalKind *kind = &decant_goal_kinds[up_to (random, 5)];
  DecantState state = puzzle->start;
  guint64 wanted[DECANT_MAX_JUGS] = { 0 };
  guint jug = up_to (random, puzzle->n_jugs - 1);

  for (guint i = 0; i < 200 && puzzle->moves.count > 0; i++)
    decant_puzzle_apply (puzzle, puzzle->moves.move[up_to (random, puzzle->moves.count - 1)], &state);
  if (up_to (random, 3) == 0)
    state.level[jug] = up_to (random, decant_puzzle_size (puzzle, jug) + 1);
  for (guint i = 0; i < puzzle->n_jugs; i++)
    wanted[i] = kind->parts & DECANT_GOAL_HAS_LIST ? state.level[(jug + i) % puzzle->n_jugs]
                : up_to (random, 4) == 0           ? DECANT_ANY_LEVEL
                                                   : state.level[i];

  puzzle->goal = decant_goal_make (
      kind, puzzle->n_jugs, g_str_equal (kind->id, "total") ? decant_state_total (&state) : state.level[jug],
      kind->parts & DECANT_GOAL_HAS_LEVELS ? 0 : 1 + up_to (random, 2), wanted);
}

/* A forbidden state is one that a short walk reaches, or it would seldom matter. */
static void
forbid_some (GRand *random, DecantPuzzle *puzzle)
{
  DecantState state = puzzle->start;

  for (guint i = up_to (random, 3); i > 0 && puzzle->moves.count > 0; i--)
    {
      DecantState *banned = &puzzle->forbidden[puzzle->n_forbidden++];

      for (guint step = up_to (random, 12); step > 0; step--)
        decant_puzzle_pour (puzzle, puzzle->moves.move[up_to (random, puzzle->moves.count - 1)], &state);
      *banned = state;
      for (guint jug = 0; jug < puzzle->n_jugs; jug++)
        banned->level[jug] = up_to (random, 3) == 0 ? DECANT_WILDCARD : state.level[jug];
    }
}

static void
choose_rules (GRand *random, DecantPuzzle *puzzle, gboolean may_be_endless)
{
  gboolean has_tap = !decant_puzzle_obeys (puzzle, DECANT_RULE_NO_TAP);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      if (up_to (random, 5) == 0 && (may_be_endless || !has_tap) && puzzle->n_jugs < 8)
        puzzle->capacities.level[jug] = DECANT_NO_BRIM;
      puzzle->receivers |= (up_to (random, 5) == 0) << jug;
    }
  puzzle->moves = decant_puzzle_keep_permitted (puzzle, &puzzle->moves);
  forbid_some (random, puzzle);
  puzzle->has_costs = g_rand_boolean (random);
  for (guint i = 0, least = up_to (random, 2); i < puzzle->moves.count && puzzle->has_costs; i++)
    puzzle->costs[puzzle->moves.move[i].from][puzzle->moves.move[i].to] =
        up_to (random, 5) == 0 ? DECANT_COST_OF_AMOUNT : least + up_to (random, 6);
}

static DecantPuzzle
make_random (GRand *random, guint max_box, gboolean has_rules, gboolean may_be_endless)
{
  static const guint32 units[] = { 1, 1, 1, 2, 7, 1000 };
  DecantPuzzle puzzle = { .n_jugs = up_to (random, 9) == 0 ? 1 + up_to (random, 15) : 2 + up_to (random, 3) };
  guint32 unit = units[up_to (random, G_N_ELEMENTS (units) - 1)];
  gboolean has_own_start = g_rand_boolean (random);
  guint32 largest = 1;
  double box = 1;

  for (;; largest++)
    {
      box = 1;
      for (guint jug = 0; jug < puzzle.n_jugs; jug++)
        box *= largest + 2;
      if (box > max_box || largest >= 500)
        break;
    }
  for (guint jug = 0; jug < puzzle.n_jugs; jug++)
    {
      guint32 capacity = up_to (random, 7) == 0 ? up_to (random, 1) : largest / 3 + up_to (random, largest);

      puzzle.capacities.level[jug] = capacity * unit;
      puzzle.start.level[jug] = up_to (random, capacity) * unit;
    }
  choose_moves (random, &puzzle);
  if (!has_own_start)
    puzzle.start = decant_puzzle_default_start (&puzzle);
  if (has_rules)
    choose_rules (random, &puzzle, may_be_endless);
  choose_goal (random, &puzzle);
  return puzzle;
}

DecantPuzzle
random_puzzle (GRand *random, guint max_box)
{
  return make_random (random, max_box, up_to (random, 2) == 0, FALSE);
}

DecantPuzzle
random_puzzle_with_rules (GRand *random, guint max_box)
{
  return make_random (random, max_box, TRUE, TRUE);
}

DecantPuzzle
parse_puzzle (const char *lines)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_parse (lines, &error);
  DecantPuzzle puzzle;
  DecantOptions options;

  g_assert_no_error (error);
  decant_spec_parse (decant_worksheet_get (worksheet, 0), &puzzle, &options, NULL);
  return puzzle;
}

void
log_puzzle (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  g_autoptr (DecantSpec) spec = NULL;

  if (!g_test_verbose ())
    return;
  spec = decant_spec_new_for (puzzle, options);
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    if (spec->value[key] != NULL)
      g_printerr ("--%s '%s' ", decant_key_table[key].name, spec->value[key]);
  g_printerr ("\n");
}

char *
solution_text (DecantTree *tree)
{
  g_autoptr (DecantPath) path = decant_path_new_solution (tree);
  GString *text = g_string_new (NULL);

  for (guint32 moves = 0; moves <= path->n_moves; moves++)
    {
      DecantState state = decant_path_state (path, moves);
      g_autofree char *levels = decant_state_to_text (decant_tree_puzzle (tree), &state, ' ');

      g_string_append_printf (text, "%s%s", moves > 0 ? ", " : "", levels);
    }
  return g_string_free (text, FALSE);
}

char *
read_data (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, path, NULL), &text, NULL, NULL));
  return text;
}

static void
remove_folder (gpointer data)
{
  g_autofree char *folder = data;
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        remove_folder (g_steal_pointer (&path));
      else
        g_assert_no_errno (g_unlink (path));
    }
  g_assert_no_errno (g_rmdir (folder));
}

char *
make_folder (void)
{
  char *folder = g_dir_make_tmp ("decant-test-XXXXXX", NULL);

  g_test_queue_destroy (remove_folder, g_strdup (folder));
  return folder;
}

void
vary_options (GRand *random, DecantOptions *options)
{
  if (g_rand_boolean (random))
    return;
  if (options->algorithm->can_forget)
    options->seen = g_rand_int_range (random, 0, 3);
  if (options->seen == DECANT_SEEN_ALL || g_rand_boolean (random))
    options->n_depths = g_rand_int_range (random, 1, 8);
}
