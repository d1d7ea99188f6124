/* Decks, as a PDF reader finds them. */
#include "commands.h"

#define PAGES " -o d.pdf; pdfinfo d.pdf | tr -s ' '; "
#define TEXT(page) "pdftotext -raw -f " page " -l " page " d.pdf - | tr '\\n' ' '"

static const Case cases[] = {
  { "nodes",
    POISSON "--slides nodes" PAGES TEXT ("2"),
    0,
    { "Pages: 12\n", "960 x 540 pts", "Node 1 (8, 0, 0) leaves the queue. It gives nodes 2 and 3.",
      "Queue (2)" } },
  { "outcome",
    POISSON "--slides nodes -o d.pdf; " TEXT ("12"),
    0,
    { "Node 13 meets the goal. Solved in 6 moves." } },
  { "moves",
    POISSON "--slides moves" PAGES TEXT ("2"),
    0,
    { "Pages: 38\n", "gives (3, 5, 0), which is new" } },
  { "outcome-on-the-last-move",
    "$CLI -c 2,1 -g 1 -a ucs --slides moves" PAGES TEXT ("2"),
    0,
    { "Pages: 2\n", "which is new: node 2. Node 2 meets the goal. Solved in 1 move." } },
  { "size", POISSON "--slides nodes --size 1024x768" PAGES, 0, { "768 x 576 pts" } },
  { "depth",
    POISSON "--slides nodes --depth 2" PAGES TEXT ("4"),
    0,
    { "Pages: 4\n", "stop here, at depth 2." } },
  { "solved-at-once",
    "$CLI -c 8,5,3 -g 8 --slides moves" PAGES TEXT ("1"),
    0,
    { "Pages: 1\n", "Solved in 0 moves" } },
  { "several",
    "printf '%s\\n' [A] capacities=8,5,3 goal=4 '[<b>B]' capacities=2,1 goal=1 | $CLI --slides nodes" PAGES
        TEXT ("13"),
    0,
    { "Pages: 14\n", "<b>B", "The search begins" } },
  { "too-many",
    POISSON "-a dfs --seen none --slides nodes -o d.pdf 2>&1",
    2,
    { "more than 500 slides", "to depth 498." } },
  { "format", POISSON "--slides nodes -o d.svg 2>&1", 2, { "SVG cannot hold --slides" } },
  { "no-effect",
    POISSON "--slides nodes --focus 2 -o d.pdf 2>&1",
    2,
    { "--focus has no effect with --slides" } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("slides", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
