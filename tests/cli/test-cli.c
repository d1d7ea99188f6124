/* decant-cli and its formats, from outside. Commands run in a shell, in a folder of their own. */
#include <json-glib/json-glib.h>

#include "puzzles.h"

#define POISSON "$CLI -c 8,5,3 -g 4 "
#define HUGE "$CLI -c 1000003,400009,310019,230003,170003,110017 "
#define HOSTILE "printf '%s\\n' '[=<b>&amp;\"\\N%,{$#_^~]' capacities=8,5,3 goal=4 > t.jugs; "

typedef struct
{
  const char *name;
  const char *command;
  int status;
  const char *parts[4];
} Case;

static const Case cases[] = {
  { "default",
    POISSON,
    0,
    { "Solved in 6 moves", "3 5 0  Pour 5 from jug 1 into jug 2", "    13      6      11  2→3   1 4 3",
      "There is no tap" } },
  { "classroom", "echo 3  8 5 3  8 0 0  4 | $CLI", 0, { "Solved in 6 moves" } },
  { "worksheet",
    "$CLI --show summary - < $G_TEST_SRCDIR/data/version-1.jugs",
    0,
    { "Poisson's wine\n", "Solved in 9 moves", "Every [key]" } },
  { "highest-status",
    "echo 3 8 6 2 8 0 0 3  3 8 5 3 8 0 0 4 | $CLI --max-states 9",
    3,
    { "No solution", "Stopped at the state limit" } },
  { "unsolvable", "$CLI -c 8,6,2 -g 3", 1, { "No solution", "multiple of 2", "can be reached: 2  4" } },
  { "exact-limit", "$CLI -c 8,5,3 --max-states 16", 0, { "Explored 16 states" } },
  { "wide-digits", "LC_ALL=C $CLI -c ８，５，３ -g ４", 0, { "Solved in 6 moves" } },
  { "bad-value", "$CLI -c 8,5,3 -s 9,0,0 2>&1 >/dev/null", 2, { "jug 1: 9 is more than" } },
  { "bad-option", "$CLI --colour 2>&1", 2, { "--colour" } },
  { "bad-extension", POISSON "-o a.jpg 2>&1; ls -A | wc -l", 0, { "names no format", "\n0\n" } },
  { "missing-file", "$CLI absent.jugs 2>&1", 2, { "absent.jugs" } },
  { "binary-file", "$CLI $CLI 2>&1", 2, { "decant-cli: " } },
  { "huge-file", "truncate -s 1G big; $CLI big 2>&1", 2, { "limit of 4 MiB" } },
  { "trace",
    POISSON "--show trace",
    0,
    { "already seen as node 3", "Open:   3(5 0 3) 4(0 5 3) 5(3 2 3)\n    Closed: 1(8 0 0) 2(3 5 0)\n" } },
  { "analysis",
    "$CLI -c 8,6,2 --show analysis",
    0,
    { "Unreachable: 1, 3, 5, 7.", "Hardest, at 2 moves: 4." } },
  { "solutions",
    "$CLI -c 24,13,11,5 -g 3x8 --solutions 9 --show summary | grep -c '^Shortest solution . of 3'",
    0,
    { "3\n" } },
  { "solutions-limit", POISSON "-a dfs --max-states 10 --solutions 1 2>&1", 2, { "cannot be listed" } },
  { "compare", POISSON "--compare", 0, { "Iterative deepening", "Largest frontier", "shortest in 66" } },
  { "check", POISSON "--check '800 350 323 620 602 152 143'", 0, { "Correct" } },
  { "check-order",
    "echo 800 503 | " POISSON "--check - --check-as order",
    1,
    { "State 2 (5 0 3) is wrong" } },
  { "generate",
    "$CLI --generate 4 --fewest 7 --seed 3 -o a.jugs; $CLI --generate 4 --fewest 7 --seed 3 | cmp - a.jugs "
    "&& $CLI a.jugs | grep -c 'Solved in 7'",
    0,
    { "4\n" } },
  { "generate-none", "$CLI --generate 1 --jugs 1 --fewest 9 2>&1", 3, { "No such puzzle" } },
  { "csv",
    POISSON "-f csv",
    0,
    { "puzzle,list,node,parent,depth,move,amount,state\n1,steps,1,,0,,,8 0 0\n",
      "1,order,13,11,6,2-3,1,1 4 3\n" } },
  { "csv-title",
    HOSTILE "$CLI t.jugs -f csv --show summary",
    0,
    { "\n\"'=<b>&amp;\"\"\\N%,{$#_^~\",solved,6,19,13,6\n" } },
  { "dot", POISSON "-f dot | dot -Tplain | grep -c ^node", 0, { "13\n" } },
  { "dot-duplicates",
    POISSON "-f dot --duplicates --from 2 --depth 1 | dot -Tplain | grep -c ^node",
    0,
    { "4\n" } },
  { "dot-title", HOSTILE "$CLI t.jugs -f dot | dot -Tsvg", 0, { ">=&lt;b&gt;&amp;amp;&quot;\\N%,{$#_^~<" } },
  { "tikz-title",
    HOSTILE "$CLI t.jugs -f tikz",
    0,
    { "\\textless{}b\\textgreater{}\\&amp;", "\\textbackslash{}N\\%,\\{\\$\\#\\_", "\\end{document}" } },
  { "svg-title", HOSTILE "$CLI t.jugs -o t.SVG && xmllint --xpath 'name(/*)' t.SVG", 0, { "svg" } },
  { "pdf",
    "$CLI $G_TEST_SRCDIR/data/version-1.jugs -o a.pdf; pdfinfo a.pdf; pdftotext a.pdf -",
    0,
    { "Pages:           3", "Solved in 9 moves", "In the queue" } },
  { "blank", POISSON "-f dot --blank | grep -c '[0-9] [0-9] [0-9]'", 0, { "1\n" } },
  { "map", POISSON "--map -o m.png; head -c 4 m.png | tail -c 3", 0, { "PNG" } },
  { "no-map", "$CLI -c 8,5,3,2 --map -f svg 2>&1", 2, { "more than two dimensions" } },
  { "too-large",
    "echo old > a.png; $CLI -c 31,23,17,11 -m " TAP " -o a.png 2>&1; cat a.png",
    0,
    { "fits to depth 3", "old\n" } },
  { "suggested-depth",
    "$CLI -c 31,23,17,11 -m " TAP " --depth 3 -o a.png && ! $CLI -c 31,23,17,11 -m " TAP
    " --depth 4 -o a.png",
    0,
    { "" } },
  { "full-disk", POISSON "-o /dev/full 2>&1", 2, { "No space left" } },
  { "failed-write",
    "echo old > a.csv; (ulimit -f 8; " HUGE
    "--max-states 9999 -o a.csv 2>&1; echo status $?); cat a.csv; ls -A",
    0,
    { "too large", "status 2\nold\na.csv\n" } },
  { "closed-pipe",
    "{ " HUGE "--max-states 99999 2>errors; echo status $? >>errors; } | head -n 1; cat errors",
    0,
    { "Broken pipe", "status 2" } },
  { "interrupt",
    "echo old > a.txt; " HUGE "-o a.txt & until ls .decant-*; do :; done; kill -TERM $!; wait $!; "
    "echo status $?; cat a.txt; ls -A",
    0,
    { "status 143\nold\na.txt\n" } },
  { "chinese", "LANGUAGE=zh_CN " POISSON, 0, { "6 步解出", "广度优先搜索", "从 1 号壶向 2 号壶倒 5" } },
  { "chinese-json",
    "LANGUAGE=zh_CN $CLI -c 3,5 -g 4 -m " TAP " -f json",
    0,
    { "\"status\":\"solved\"", "\"move\":\"fill2\"" } },
  { "manual",
    "for option in $($CLI --help | grep -o -- '--[a-z-]*'); do sed 's/\\\\-/-/g' "
    "$G_TEST_SRCDIR/../data/decant-cli.1 | grep -q -- $option || echo $option; done | wc -l",
    0,
    { "0\n" } },
};

static char *
run (const char *command, int expected_status)
{
  g_autofree char *folder = make_folder ();
  const char *argv[] = { "/bin/sh", "-c", command, NULL };
  g_autofree char *errors = NULL;
  char *output = NULL;
  int status = 0;

  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_STDIN_FROM_DEV_NULL, NULL, NULL, &output,
                               &errors, &status, NULL));
  if (!WIFEXITED (status) || WEXITSTATUS (status) != expected_status)
    g_error ("%s\nended with %d:\n%s%s", command, WEXITSTATUS (status), output, errors);
  return output;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *output = run (test->command, test->status);

  for (guint i = 0; i < G_N_ELEMENTS (test->parts) && test->parts[i] != NULL; i++)
    if (g_regex_match_simple ("^[0-9]+\n$", test->parts[i], 0, 0))
      g_assert_cmpstr (output, ==, test->parts[i]);
    else
      assert_contains (output, test->parts[i]);
}

static void
assert_json (const char *command, int status, const char *const (*expectations)[2])
{
  g_autofree char *output = run (command, status);
  g_autoptr (JsonNode) root = json_from_string (output, NULL);

  g_assert_nonnull (root);
  g_assert_cmpstr (strchr (output, '\n'), ==, "\n");
  for (; (*expectations)[0] != NULL; expectations++)
    {
      g_autoptr (JsonNode) matches = json_path_query ((*expectations)[0], root, NULL);
      g_autofree char *text = json_to_string (matches, FALSE);

      g_assert_cmpstr (text, ==, (*expectations)[1]);
    }
}

static void
test_json (void)
{
  assert_json (
      HOSTILE "$CLI t.jugs -f json --show steps,order,trace,analysis --solutions 2", 0,
      (const char *const[][2]){
          { "$.status", "[\"solved\"]" },
          { "$.moves", "[6]" },
          { "$.moved", "[19]" },
          { "$.states", "[13]" },
          { "$.depth", "[6]" },
          { "$.title", "[\"=<b>&amp;\\\"\\\\N%,{$#_^~\"]" },
          { "$.steps[0,1]",
            "[{\"state\":[8,0,0],\"move\":null},{\"state\":[3,5,0],\"move\":\"1-2\",\"amount\":5}]" },
          { "$.order[0]", "[{\"node\":1,\"parent\":null,\"depth\":0,\"move\":null,\"state\":[8,0,0]}]" },
          { "$.order[*].depth", "[0,1,1,2,2,2,3,3,4,4,5,5,6]" },
          { "$.trace[2].open", "[[3,4,5]]" },
          { "$.solutions[0][6].state", "[[1,4,3]]" },
          { "$.analysis.reachable", "[16]" },
          { "$.analysis.shortest_solutions", "[\"1\"]" },
          { "$.analysis.hardest", "[[4]]" },
          { "$.analysis.amounts[1]", "[{\"amount\":1,\"moves\":4}]" },
          { NULL } });
  assert_json ("$CLI -c 8,6,2 -g 3 -f json --show analysis -a dfs", 1,
               (const char *const[][2]){ { "$.moves", "[null]" },
                                         { "$.proof", "[\"divisor\"]" },
                                         { "$.analysis.shortest_solutions", "[\"0\"]" },
                                         { "$.analysis.unreachable[0]", "[[1,1]]" },
                                         { NULL } });
  assert_json (HUGE "--max-states 50 -f json --show analysis", 3,
               (const char *const[][2]){ { "$.status", "[\"limit\"]" },
                                         { "$.states", "[50]" },
                                         { "$.analysis.partial", "[true]" },
                                         { NULL } });
  assert_json (POISSON "--compare -f json", 0,
               (const char *const[][2]){ { "$.algorithms[*].moves", "[6,9,6,6,6]" },
                                         { "$.dfs_move_orders.shortest", "[66]" },
                                         { NULL } });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/cli/json", test_json);
  return g_test_run ();
}
