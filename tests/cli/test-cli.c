/* The tasks and options of decant-cli. */
#include "commands.h"

static const Case cases[] = {
  { "default",
    POISSON,
    0,
    { "Solved in 6 moves", "3 5 0  Pour 5 from jug 1 into jug 2", "    13      6      11  2→3   1 4 3",
      "There is no tap" } },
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
  { "generate",
    "$CLI --generate 4 --fewest 7 --seed 3 -o a.jugs; $CLI --generate 4 --fewest 7 --seed 3 | cmp - a.jugs "
    "&& $CLI a.jugs | grep -c 'Solved in 7'",
    0,
    { "4\n" } },
  { "generate-none", "$CLI --generate 1 --jugs 1 --fewest 9 2>&1", 3, { "No such puzzle" } },
  { "dot", POISSON "-f dot | dot -Tplain | grep -c ^node", 0, { "13\n" } },
  { "dot-duplicates",
    POISSON "-f dot --duplicates --from 2 --depth 1 | dot -Tplain | grep -c ^node",
    0,
    { "4\n" } },
  { "dot-title", HOSTILE "$CLI t.jugs -f dot | dot -Tsvg", 0, { ">=&lt;b&gt;&amp;amp;&quot;\\N%,{$#_^~<" } },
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
  add_cases ("cli", cases, G_N_ELEMENTS (cases));
  g_test_add_func ("/cli/json", test_json);
  return g_test_run ();
}
