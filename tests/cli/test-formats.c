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
    { "under another order of the moves" } },
  { "csv",
    POISSON "-f csv",
    0,
    { "puzzle,list,node,parent,depth,move,amount,state\n1,steps,1,,0,,,[8 0 0]\n",
      "1,order,13,11,6,2->3,1,[1 4 3]\n" } },
  { "csv-summary",
    "$CLI -c 10,7,3 -g 5,5,0 -f csv --show summary",
    0,
    { "puzzle,status,moves,moved,states,depth\n1,solved,9,32,19,9\n" } },
  { "csv-summary-depth", "$CLI -c 8,5,3 -f csv --show summary", 0, { "\n1,explored,,,16,7\n" } },
  { "csv-amounts", POISSON "-f csv --show analysis", 0, { "\n1,amounts,,,6,,4,\n" } },
  { "csv-one-shape",
    "printf '%s\\n' [A] capacities=8,5,3 goal=4 show=summary [B] capacities=2,1 goal=1 show=steps | $CLI -f "
    "csv",
    0,
    { "puzzle,list,node,parent,depth,move,amount,state\nA,solved,,,6,,19,\nB,steps,1,,0,,,[2 0]\n" } },
  { "csv-mark",
    "printf '[%s]\\ncapacities=1\\n' A 泊松 | $CLI -f csv | grep -n '\uFEFF'",
    0,
    { "1:\uFEFFpuzzle," } },
  { "csv-no-mark", POISSON "-f csv | grep -c '^puzzle,'", 0, { "1\n" } },
  { "csv-values",
    "printf '[%s]\\ncapacities=1\\n' 1-2 'May 1' '2 août' 12月3日 TRUE 1e5 ' =1' 'Week 3' 'Marble 2' May "
    "'a;=1' "
    "| $CLI -f csv --show summary | cut -d, -f1 | tr '\\n' /",
    0,
    { "/'1-2/'May 1/'2 août/'12月3日/'TRUE/'1e5/' =1/Week 3/Marble 2/May/\"a;=1\"/" } },
  { "translation",
    "printf '%s\\n' [A] 'title[fr]=F' 'Title[zh_CN]=C' 'title[zh]=Z' capacities=1 | LANGUAGE=zh_CN $CLI -f "
    "json",
    0,
    { "\"title\":\"C\"" } },
  { "tikz-cheap-nodes",
    POISSON "-f tikz",
    0,
    { "[tikz,preview,", "state/.style={draw, inner sep=3pt}",
      "{\\shortstack{{\\scriptsize \\#3}\\\\5 0 3}};" } },
  { "size", "$CLI -c 24,13,11,5 -g 3x8 --size '900 × 500' -f svg", 0, { "viewBox=\"0 0 900 500\"" } },
  { "size-in-pixels",
    POISSON "--size 1280X720 -o t.png && od -An -tu1 -j16 -N8 t.png | tr -s ' '",
    0,
    { " 0 0 5 0 0 0 2 208\n" } },
  { "focus", HUGE "--max-states 100000 --focus 99999 -f svg", 3, { "viewBox=\"0 0 1280 720\"" } },
  { "direction-of-dot", POISSON "--direction Right -f dot", 0, { "rankdir=LR" } },
  { "direction-of-tikz", POISSON "--direction right -f tikz", 0, { "(i0.east) -- ++(10,0) |- (i1.west)" } },
  { "graph-states", POISSON "--graph -f dot | grep -c '^  s[0-9]* \\['", 0, { "16\n" } },
  { "graph-moves", POISSON "--graph -f dot | grep -c ' -> '", 0, { "58\n" } },
  { "graph-to-depth", POISSON "--graph --depth 1 -f dot | grep -c ' -> '", 0, { "4\n" } },
  { "tikz-engine", POISSON "-f tikz | head -1", 0, { "% !TeX program = xelatex\n" } },
  { "tikz-far-place",
    "$CLI -c 1000,999 -m pour,fill,empty --depth 240 -f tikz | grep -c ',-14[0-9][0-9][0-9]pt)'",
    0,
    { NULL } },
  { "tikz-scripts",
    "printf '[A]\\ncapacities=1\\ntitle=α\\\\n\\\\n≥\\033泊松' | $CLI -f tikz",
    0,
    { "{α  ≥ {\\cjkfont 泊松}\\\\{}", "\\tryfont\\cjkfont{Noto Sans CJK SC}" } },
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
