/* Where decant-cli writes, and what is left when it cannot. */
#include "commands.h"

static const Case cases[] = {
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
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("output", cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
