/* Text that decant-cli reads, and text that it writes for other programs. */
#include "commands.h"

static const Case cases[] = {
  { "classroom", "echo 3  8 5 3  8 0 0  4 | $CLI", 0, { "Solved in 6 moves" } },
  { "worksheet",
    "$CLI --show summary - < $G_TEST_SRCDIR/data/version-1.jugs",
    0,
    { "Poisson's wine\n", "Solved in 9 moves", "Every [key]" } },
  { "check", POISSON "--check '800 350 323 620 602 152 143'", 0, { "Correct" } },
  { "check-order",
    "echo 800 503 | " POISSON "--check - --check-as order",
    1,
    { "State 2 (5 0 3) is wrong" } },
  { "csv",
    POISSON "-f csv",
    0,
    { "puzzle,list,node,parent,depth,move,amount,state\n1,steps,1,,0,,,8 0 0\n",
      "1,order,13,11,6,2-3,1,1 4 3\n" } },
  { "csv-title",
    HOSTILE "$CLI t.jugs -f csv --show summary",
    0,
    { "\n\"'=<b>&amp;\"\"\\N%,{$#_^~\",solved,6,19,13,6\n" } },
  { "tikz-title",
    HOSTILE "$CLI t.jugs -f tikz",
    0,
    { "\\textless{}b\\textgreater{}\\&amp;", "\\textbackslash{}N\\%,\\{\\$\\#\\_", "\\end{document}" } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("formats", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
