/* Runs decant-cli from outside: in a shell, in a folder of its own. */
#pragma once

#include "puzzles.h"

#define POISSON "$CLI -c 8,5,3 -g 4 "
#define HUGE "$CLI -c 1000003,400009,310019,230003,170003,110017 "
#define HOSTILE "printf '%s\\n' '[=<b>&amp;\"\\N%,{$#_^~]' capacities=8,5,3 goal=4 > t.jugs; "

/* The output must hold each part. A part that is a number on a line must be all of it. */
typedef struct
{
  const char *name;
  const char *command;
  int status;
  const char *parts[4];
} Case;

/* Adds a test for each case, under @suite. */
void add_cases (const char *suite, const Case *cases, gsize count);

/* Returns the standard output. */
char *run_command (const char *command, int expected_status);

/* Each expectation is a JSONPath and its matches. The list ends with a NULL. */
void assert_json (const char *command, int status, const char *const (*expectations)[2]);
