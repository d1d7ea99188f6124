/* The searches that courses set, from outside. */
#include "commands.h"

static const Case cases[] = {
  { "loop",
    POISSON "-a dfs --seen none --show summary",
    3,
    { "node 3 (0, 5, 3) comes back as node 5", "100000 nodes" } },
  { "no-loop-under-a-limit",
    POISSON "-a dfs --seen none --max-depth 6 --show summary",
    0,
    { "Solved in 6 moves" } },
  { "depth", POISSON "--max-depth 5 -f json", 3, { "\"limit\"", "\"depth\"" } },
  { "depth-zero",
    POISSON "--max-depth 0 --show summary",
    3,
    { "Stopped at the depth limit", "1 state, to depth 0" } },
  { "depth-enough", POISSON "--max-depth 6 --goal-test expand --show summary", 0, { "Solved in 6 moves" } },
  { "proof-under-a-limit",
    "$CLI -c 8,6,2 -g 3 --max-depth 1 --show summary",
    1,
    { "No solution", "Nearest goals that can be reached: 2  4" } },
  { "every-way", "$CLI -c 8,5,3 -g 4,_,3 -m 1-2,2-1 --seen path --show summary", 1, { "No solution" } },
  { "analysis-ignores-options",
    POISSON "--seen none --max-depth 2 --show analysis -f json | grep -c '\"reachable\":16'",
    0,
    { "1\n" } },
  { "arithmetic",
    "$CLI -c 999999937,1000000000 -m " TAP " -g 1 --show summary --solutions 1 | head -12",
    0,
    { "Solved in 507936490 moves", "comes from arithmetic", "solution 1 of 1" } },
  { "arithmetic-has-no-goal-in-tree",
    "$CLI -c 999999937,1000000000 -m " TAP " -g 1 --max-states 20 -f dot | grep -c peripheries",
    1,
    { "0" } },
  { "arithmetic-json",
    "$CLI -c 999999937,1000000000 -m " TAP " -g 1 --show summary -f json --max-states 1000",
    0,
    { "\"states\":1000,", "\"moved\":380952356000000061" } },
  { "derived-time",
    "$CLI -c 200,67,59,47,37 --compare -f json | grep -o '\"derived\":true' | wc -l",
    0,
    { "1\n" } },
  { "order-with-repeats",
    POISSON "--seen none --max-depth 1 --check-as order --check '8 0 0; 3 5 0; 5 0 3'",
    0,
    { "whole visiting order" } },
  { "order-of-taking",
    "$CLI -c 4,3 -s 0,0 -g 2,_ -m pour,fill,empty -a stack --check-as order --check '00 40 13 10 01 41 23'",
    0,
    { "order in which nodes are taken" } },
  { "wrong-order-of-taking",
    "$CLI -c 4,3 -s 0,0 -g 2,_ -m pour,fill,empty -a stack --check-as order --check '00 40 13 43'",
    1,
    { "State 4 (4, 3) is wrong. The node taken next is (1, 0)." } },
  { "file",
    "printf '[A]\\ncapacities=8,5,3\\ngoal=4\\nalgorithm=stack\\nseen=Path\\nmax-depth=2\\n' > a.jugs; $CLI "
    "a.jugs",
    3,
    { "Stack-based", "to depth 2", "current way" } },
  { "ghost-leads-to-the-way",
    POISSON "--seen path --max-depth 4 --duplicates -f dot | grep -c -- '-> n6 .style=dotted'",
    0,
    { "1\n" } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("searches", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
