/* The puzzles that a command line names. */
#pragma once

#include "decant-arguments.h"

/* Returns DecantSpecs, all of them valid, with the command line's options applied. */
GPtrArray *decant_inputs_read (const DecantArguments *arguments, GError **error);

/* Whether the command reads @file, under any name or as its standard input. */
gboolean decant_inputs_include (const DecantArguments *arguments, GFile *file);

char *decant_read_standard_input (GError **error);
