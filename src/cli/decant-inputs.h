/* The puzzles that a command line names. */
#pragma once

#include "decant-arguments.h"

/* Returns DecantSpecs, all of them valid, with the command line's options applied. */
GPtrArray *decant_inputs_read (const DecantArguments *arguments, GError **error);

char *decant_read_standard_input (GError **error);
