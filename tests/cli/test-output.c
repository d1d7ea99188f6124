/* Where decant-cli writes, and what is left when it cannot. */
#include "commands.h"

/* It has begun its output by the time it opens its input, which then never comes. */
#define STUCK "mkfifo in; $CLI in -o a.txt & exec 3> in; "

static const Case cases[] = {
  { "full-disk", POISSON "-o /dev/full 2>&1", 2, { "No space left" } },
  { "failed-write",
    "echo old > a.csv; (ulimit -f 8; " HUGE
    "--max-states 9999 -o a.csv 2>&1; echo status $?); cat a.csv; ls -A",
    0,
    { "too large", "status 2\nold\na.csv\n" } },
  { "progress-in-a-terminal",
    "script -qfc '" HUGE
    "--show summary' log > /dev/null & until grep -qs 'a second' log || ! kill -0 $!; do sleep 0.1; done; "
    "kill $!; cat log",
    0,
    { "States: ", " a second" } },
  { "closed-pipe",
    "{ " HUGE "--max-states 99999 2>errors; echo status $? >>errors; } | head -n 1; cat errors",
    0,
    { "Broken pipe", "status 2" } },
  { "interrupt",
    "echo old > a.txt; " STUCK "kill -TERM $!; wait $!; echo status $?; cat a.txt; ls -A",
    0,
    { "status 143\nold\na.txt\nin\n" } },
  { "kill",
    "echo old > a.txt; " STUCK "kill -KILL $!; wait $!; echo status $?; cat a.txt; ls -A",
    0,
    { "status 137\nold\na.txt\nin\n" } },
  { "input-as-output",
    "echo 3 8 5 3 8 0 0 4 > c.txt; ln c.txt hard.txt; ln -s c.txt soft.txt; "
    "for name in c hard soft; do $CLI c.txt -o $name.txt; echo $?; done; $CLI -o c.txt < c.txt; echo "
    "$?; " POISSON "--check - -o c.txt 2>&1 < c.txt; cat c.txt",
    0,
    { "2\n2\n2\n2\n", "is also the input", "\n3 8 5 3 8 0 0 4\n" } },
  { "unread-standard-input",
    "echo old > a.txt; " POISSON "-o a.txt < a.txt; cat a.txt",
    0,
    { "Solved in 6" } },
  { "descriptors",
    "echo kept > log; " POISSON "-o /dev/stderr 2>>log; " POISSON "-o /dev/fd/1 >>log; " POISSON
    "-o /dev/fd/7 7>>log; " POISSON "-o /dev/stdout >>log; grep -c 'kept\\|Solved in 6' log",
    0,
    { "5\n" } },
  { "pipes",
    "mkfifo in out; $CLI in -o out & cat out > got & echo 3 8 5 3 8 0 0 4 > in; wait; cat got; test -p out",
    0,
    { "Solved in 6" } },
  { "pipe-without-a-reader",
    "mkfifo out; " POISSON "-o out & until grep -qx signals /proc/$!/task/*/comm; do :; done; "
    "kill -TERM $!; wait $!; echo $?",
    0,
    { "143\n" } },
  { "pipe-without-a-writer",
    "mkfifo in; $CLI in & until ls -l /proc/$!/fd | grep -q '/in$'; do :; done; kill -TERM $!; wait $!; echo "
    "$?",
    0,
    { "143\n" } },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("output", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
