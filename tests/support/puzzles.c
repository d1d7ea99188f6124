#include "puzzles.h"

#include <glib/gstdio.h>

#include "decant-path.h"
#include "decant-print.h"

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
  const DecantGoalKind *kind = &decant_goal_kinds[up_to (random, 4)];
  DecantState state = puzzle->start;
  guint64 wanted[DECANT_MAX_JUGS];
  guint jug = up_to (random, puzzle->n_jugs - 1);

  for (guint i = 0; i < 200 && puzzle->moves.count > 0; i++)
    decant_puzzle_apply (puzzle, puzzle->moves.move[up_to (random, puzzle->moves.count - 1)], &state);
  if (up_to (random, 3) == 0)
    state.level[jug] = up_to (random, puzzle->capacities.level[jug] + 1);
  for (guint i = 0; i < puzzle->n_jugs; i++)
    wanted[i] = up_to (random, 4) == 0 ? DECANT_ANY_LEVEL : state.level[i];

  puzzle->goal = decant_goal_make (
      kind, puzzle->n_jugs, g_str_equal (kind->id, "total") ? decant_state_total (&state) : state.level[jug],
      kind->parts & DECANT_GOAL_HAS_LEVELS ? 0 : 1 + up_to (random, 2), wanted);
}

DecantPuzzle
random_puzzle (GRand *random, guint max_box)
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
  choose_goal (random, &puzzle);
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
  g_autoptr (DecantPath) path = decant_path_new_to (tree, decant_tree_result (tree)->goal);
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
