/* What decant-cli does. */
#pragma once

#include "decant-arguments.h"

typedef enum
{
  DECANT_EXIT_SOLVED,
  DECANT_EXIT_UNSOLVABLE,
  DECANT_EXIT_FAILED,
  DECANT_EXIT_LIMIT,
} DecantExit;

/* Solves, compares or checks each puzzle. */
gboolean decant_command_answer (const DecantArguments *arguments, GOutputStream *stream, DecantJob *job,
                                DecantExit *status, GError **error);
gboolean decant_command_generate (const DecantArguments *arguments, GOutputStream *stream, DecantJob *job,
                                  GError **error);
