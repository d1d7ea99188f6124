/* A comparison in sentences. */
#pragma once

#include "decant-comparison.h"

/* Answers "why not depth-first?" from the parts that are done. */
char *decant_narrate_comparison (const DecantComparison *comparison);
