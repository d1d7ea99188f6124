/* What a comparison says under each option, limit and outcome. */
#include "decant-comparison-table.h"
#include "decant-comparison-words.h"
#include "puzzles.h"

typedef struct
{
  const char *name, *capacities, *goal;
  DecantOptions options;
  const char *said[4], *unsaid;
} Case;

static const Case cases[] = {
  { "default",
    "8,5,3",
    "4",
    { 0 },
    { "9 moves against 6", "fewer nodes: 10 against 13",
      "all 720 orders of the moves. Its solutions take 6 to 11 moves, and it is shortest in 66.",
      "would go round for ever" },
    "It loops" },
  { "sample",
    "24,13,11,5",
    "8,8,8,0",
    { 0 },
    { "216 moves against 6", "Nor does it", "a sample of 1000 orders", "never shortest" },
    "shortest in 0" },
  { "lucky",
    "8,5,3",
    "5",
    { 0 },
    { "happens to find a shortest", "2 against 2", "Every solution that it finds is a shortest one." },
    "for ever" },
  { "unsolvable",
    "8,6,2",
    "3",
    { 0 },
    { "no solution to find", "every reachable state", "would go round" },
    "orders" },
  { "loop",
    "8,5,3",
    "4",
    { .seen = DECANT_SEEN_NONE },
    { "shortest solution at depth 6", "goes round for ever, back to (0, 5, 3) after every 2 moves",
      "all 720 orders", "It loops in" },
    "stopped" },
  { "path", "8,6,2", "3", { .seen = DECANT_SEEN_PATH }, { "follow every way to its end" }, "reachable" },
  { "missed",
    "24,13,11,5",
    "8,8,8,0",
    { .n_depths = 7 },
    { "finds none within the depth limit", "1000 orders", "no solution within the limits" },
    "for ever" },
  { "too-shallow", "8,5,3", "4", { .n_depths = 6 }, { "no solution within the depth limit" }, "orders" },
  { "proved", "8,6,2", "3", { .max_states = 2 }, { "There is no solution to find" }, "whether" },
  { "stopped", "8,5,3", "4", { .max_states = 3 }, { "both stopped" }, "orders" },
  { "edge", "8,5,3", "4", { .max_states = 11 }, { "has the edge", "depth 9" }, "orders" },
};

static DecantComparison *
compare (const char *capacities, const char *goal, DecantOptions options)
{
  DecantPuzzle puzzle = make_puzzle (capacities, NULL, goal, NULL);
  DecantComparison *comparison = decant_comparison_new (&puzzle, &options);

  decant_comparison_run (comparison, NULL);
  return comparison;
}

static void
test_words (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (DecantComparison) comparison = compare (test->capacities, test->goal, test->options);
  g_autofree char *words = decant_narrate_comparison (comparison);

  for (guint i = 0; i < G_N_ELEMENTS (test->said) && test->said[i] != NULL; i++)
    assert_contains (words, test->said[i]);
  g_assert_null (strstr (words, test->unsaid));
}

static void
assert_cell (const DecantComparison *comparison, guint algorithm, DecantTrialColumn column,
             const char *expected)
{
  g_autofree char *cell = decant_trial_cell (comparison, algorithm, column);

  g_assert_cmpstr (cell, ==, expected);
}

static void
test_times (void)
{
  g_autoptr (DecantComparison) comparison = compare ("8,5,3", "4", (DecantOptions){ 0 });

  for (guint i = 0; i < decant_n_algorithms; i++)
    comparison->trials[i].seconds = 0.009;
  g_assert_false (decant_comparison_has_column (comparison, DECANT_TRIAL_TIME));
  comparison->trials[2].seconds = 0.025;
  g_assert_true (decant_comparison_has_column (comparison, DECANT_TRIAL_TIME));
  assert_cell (comparison, 2, DECANT_TRIAL_TIME, "*25 ms");
  assert_cell (comparison, 0, DECANT_TRIAL_TIME, "–");
}

static void
test_exceptions (void)
{
  g_autoptr (DecantComparison) comparison =
      compare ("8,5,3", "4", (DecantOptions){ .seen = DECANT_SEEN_NONE });
  g_autofree char *footnote = decant_comparison_footnote (comparison);

  assert_cell (comparison, 1, DECANT_TRIAL_NAME, "Depth-first");
  assert_cell (comparison, 1, DECANT_TRIAL_MOVES, "Loops");
  assert_cell (comparison, 4, DECANT_TRIAL_NAME, "A* †");
  assert_contains (footnote, "† skip every state seen");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/comparison/words/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_words);
    }
  g_test_add_func ("/comparison/times", test_times);
  g_test_add_func ("/comparison/exceptions", test_exceptions);
  return g_test_run ();
}
