/* What a piece of work is, and a state in it. */
#pragma once

#include "decant-puzzle.h"

typedef enum
{
  DECANT_CHECK_SOLUTION,
  DECANT_CHECK_ORDER,
} DecantCheckKind;

typedef struct
{
  DecantState state; /* a level over its capacity is a mistake to point out, not bad input */
  guint line;        /* from 1; 0 for a start that was left out */
} DecantWritten;
