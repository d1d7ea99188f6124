/* Checking Decant's own output, marking a class, and setting a sheet. */
#include "commands.h"

#define LARGE "$CLI -c 24,13,11,5 -g 3x8 "
#define TAPPED "$CLI -c 4,3 -s 0,0 -g 2,_ -m pour,fill,empty "
#define ROUND_TRIP(puzzle, kind)                                                                             \
  "for f in text csv json; do for l in en zh_CN; do LANGUAGE=$l " puzzle                                     \
  "-f $f --show steps,order,analysis | " puzzle "--check - --check-as " kind                                 \
  "; done; done | grep -c ^Correct"
#define SMALL "$CLI -c 6,4,3 -g 1 "
#define CLASS                                                                                                \
  "mkdir c; echo 1-2,2-3 > c/bo.txt; echo '6 0 0; 3 3 0' > c/Al.b.txt; printf '6 0 0\\n2 4' > c/=cy; "       \
  "printf '\\377' > c/di.txt; touch c/.hidden; "

static const Case cases[] = {
  { "own-steps", ROUND_TRIP (LARGE, "solution"), 0, { "6\n" } },
  { "own-order", ROUND_TRIP (LARGE, "order"), 0, { "6\n" } },
  { "own-steps-of-two-jugs", ROUND_TRIP (TAPPED, "solution"), 0, { "6\n" } },
  { "own-order-of-two-jugs", ROUND_TRIP (TAPPED, "order"), 0, { "6\n" } },
  { "own-order-changed",
    TAPPED "| sed 's/2→1      3 0/2→1      3 1/' | " TAPPED "--check - --check-as order",
    1,
    { "State 6 (3, 1) is wrong" } },
  { "read", SMALL "--check 'pour A B' -f json", 1, { "\"read\":[[6,0,0],[2,4,0]]" } },
  { "read-as-text", SMALL "--check '(3,3,0)'", 1, { "(6, 0, 0)  Start\n>   2  (3, 3, 0)  Line 1" } },
  { "unreadable", "printf '6 0 0\\n2 4\\n' | " SMALL "--check - 2>&1", 2, { "Line 2: 2 levels" } },
  { "statement",
    TAPPED "--show summary; " LARGE "--show summary",
    0,
    { "order: 1→2, 2→1, fill 1, fill 2, empty 1, empty 2.", "order: 1→2, 1→3, …, 4→3." } },
  { "folder",
    CLASS SMALL "--mark c -f csv | cut -d, -f1-3",
    0,
    { "name,mark,place\n'=cy,unreadable,\nAl.b,wrong,2\nbo,right,\ndi,unreadable,\n" } },
  { "folder-status", CLASS SMALL "--mark c", 1, { "bo    right" } },
  { "table",
    "printf '\\357\\273\\277Time;Answer;Name\\r\\n1;\"6 0 0\\r\\n2 4 0\\r\\n2 1 3\";\"Li; "
    "\"\"Wei\"\"\"\\r\\n;;\\r\\n2;1-2,2-3;Bo\\r\\n' > a.csv; " SMALL "--mark a.csv -f json",
    0,
    { "{\"name\":\"Bo\",\"mark\":\"right\"", "\n{\"name\":\"Li; \\\"Wei\\\"\",\"mark\":\"right\"" } },
  { "unquoted-commas",
    "printf 'name,answer\\nBo,1-2,2-3\\n' > a.csv; " SMALL "--mark a.csv",
    1,
    { "unreadable" } },
  { "no-header", "echo a,b > a.csv; " SMALL "--mark a.csv 2>&1", 2, { "“name” and “answer”" } },
  { "marks-keep-the-work", CLASS SMALL "--mark c -o c/bo.txt 2>&1", 2, { "is also the input" } },
  { "sheet",
    "$CLI --generate 12 --unique --seed 1 -o s.pdf 2>&1; pdftotext s.pdf - | tee t; echo arrows $(grep -c ') "
    "→' t)",
    0,
    { "Different solutions among them", "12.", "tried in this order", "arrows 0" } },
  { "key",
    "$CLI --generate 12 --unique --seed 1 --key -o k.pdf 2>&1; pdftotext k.pdf - | tr -d '\\n' | grep -o "
    "'→.(' | wc -l",
    0,
    { "\n72\n" } },
  { "blank-moves",
    "for f in dot tikz; do " POISSON "--blank-moves -f $f | grep -v -e ' Jugs' -e '\"Jugs' -e '{Jugs'; done "
    "| grep -c -e '[0-9]→' -e 'to$[0-9]'; " POISSON
    "--blank-moves -o b.pdf; pdftotext b.pdf - | grep -c ____",
    0,
    { "0\n12" } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("marking", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
