/* The options for further rules, from outside. */
#include "commands.h"

#define TENTHS "$CLI -c 0.3,0.5 -m pour,fill,empty -g 0.1 "
#define NAMED "$CLI -c 8,5,3 -g 4 --names '<b>&\"a,\\def{x}$,=1+1' "
#define BARREL "$CLI -c 3,5,inf --receivers 3 -m pour,fill,empty "
#define DEAR "$CLI -c 3,5 -m pour,fill,empty -g 0,4 --costs 'fill 2 = 9; 1 -> 2: amount' "

static const Case cases[] = {
  { "decimal-text",
    TENTHS,
    0,
    { "Jugs of 0.3, 0.5 start", "0.3   0  Fill jug 1 with 0.3", "Liquid moved: 1.1." } },
  { "decimal-json",
    TENTHS "-f json --show steps,analysis",
    0,
    { "\"moved\":1.1,", "\"state\":[0.1,0.5],\"move\":\"1-2\",\"amount\":0.2", "{\"amount\":0.4," } },
  { "decimal-csv", TENTHS "-f csv", 0, { "1->2,0.2,[0.1 0.5]" } },
  { "decimal-goal-alone", "$CLI -c 8,5,3 -g 2.5", 1, { "multiple of 1,", "2  3" } },
  { "decimal-several", "$CLI -c 5,2.5 -g 2x2.5", 0, { "2 jugs hold 2.5 each", "Solved in 1 move" } },
  { "decimal-several-whole", "$CLI -c 4,2,0.5 -g 2x2", 0, { "2 jugs hold 2 each", "Solved in 1 move" } },
  { "decimal-own-output", TENTHS "| " TENTHS "--check -", 0, { "Correct" } },
  { "decimal-own-json", TENTHS "-f json | " TENTHS "--check -", 0, { "Correct" } },
  { "decimal-slip", POISSON "--check '3 5 0 -> 3 2.5 2.5' 2>&1", 2, { "whole numbers" } },
  { "names-of-others", POISSON "--names 3,1,2 2>&1", 2, { "Name of jug 1: 3 is the number of another jug" } },
  { "costs-and-shortest",
    POISSON "--costs 1-2=10 -a ucs --solutions 1",
    0,
    { "Cost: 7.", "\nSteps\n", "at a cost of 24" } },
  { "decimal-too-fine",
    "$CLI -c 1,0.1234567 2>&1",
    2,
    { "Capacity of jug 2", "more than 6 decimal places" } },
  { "decimal-too-large", "$CLI -c 1001,0.000001 2>&1", 2, { "Capacity of jug 1", "from 0 to 1000" } },
  { "names-text", NAMED, 0, { "8 (<b>&\"a)", "Pour 5 from <b>&\"a into \\def{x}$" } },
  { "names-json", NAMED "-f json", 0, { "\"names\":\"<b>&\\\"a,\\\\def{x}$,=1+1\"", "\"move\":\"1-2\"" } },
  { "names-dot", NAMED "-f dot", 0, { "\\\"a→\\\\def{x}$" } },
  { "names-tikz", NAMED "-f tikz | grep -c -F 'def{x}'", 1, { "0" } },
  { "names-html", NAMED "-f html | grep -c -F '<b>&\"a'", 1, { "0" } },
  { "names-own-output", NAMED "| " NAMED "--check -", 0, { "Correct" } },
  { "names-count", POISSON "--names a,b 2>&1", 2, { "2 names are given" } },
  { "names-twice", POISSON "--names a,b,A 2>&1", 2, { "Name of jug 3", "jug 1 is already called" } },
  { "names-long", POISSON "--names a,b,abcdefghijklmnopqrstuvwxy 2>&1", 2, { "Name of jug 3", "24" } },
  { "receiver-by-name",
    "$CLI -c 5,3,9 --names 'a；b；c' --receivers C -g 3",
    0,
    { "start with 5, 0, 0", "only receive pours: c." } },
  { "receiver-unknown", POISSON "--receivers 4 2>&1", 2, { "Receivers", "from 1 to 3" } },
  { "endless", BARREL "--show summary", 3, { "may never run out", "100000 states" } },
  { "endless-map", "$CLI -c 3,inf -m pour,fill --map -f svg 2>&1", 2, { "no brim" } },
  { "level-limit",
    "$CLI -c 600000000,inf -m pour,fill -g _,1200000000 -f json --show summary",
    3,
    { "\"limit\":\"level\"" } },
  { "forbid-entry",
    POISSON "--forbid '3,5,0 | 9,_,_' 2>&1",
    2,
    { "Forbidden states: “9,_,_”", "capacity of 8" } },
  { "forbid-brackets", POISSON "--forbid '(3, 5, 0), (_, 1, _)'", 1, { "lead to (3, 5, 0), (_, 1, _)" } },
  { "costs-bfs", DEAR, 0, { "Cost: 23.", "may find a cheaper", "1→2 costs the liquid moved" } },
  { "costs-astar", DEAR "-a astar -f json", 0, { "\"cost\":13" } },
  { "costs-csv", DEAR "-a ucs -f csv --show summary", 0, { "depth,cost\n", ",13\n" } },
  { "costs-compare", DEAR "--compare", 0, { "Cost", " 13 ", "pays 13 against 23" } },
  { "costs-decimal", TENTHS "--costs fill=amount -a ucs -f json", 0, { "\"cost\":2.6," } },
  { "costs-entry", POISSON "--costs pour=2,1-4=3 2>&1", 2, { "Costs: “1-4=3”", "numbered 1 to 3" } },
  { "costs-range", POISSON "--costs pour=1000001 2>&1", 2, { "from 0 to 1000000" } },
  { "all", "$CLI -c 8,5,3 -g 4,4,0 --all-solutions", 0, { "16 solutions repeat no state", "Solution 16\n" } },
  { "all-first",
    "$CLI -c 8,5,3 -g 4,4,0 --all-solutions --solutions 2 -f csv | cut -d, -f2 | uniq | grep -c solution",
    0,
    { "2" } },
  { "all-cut", "$CLI -c 24,13,11,5 -g 3x8 --all-solutions --show summary -f json >all", 3 },
  { "all-cut-says-so", BARREL "-g _,_,40 --all-solutions | head", 0, { "The list is cut at 10000" } },
  { "all-needs-goal", "$CLI -c 8,5,3 --all-solutions 2>&1", 2, { "--all-solutions goes with --goal" } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("/rules", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
