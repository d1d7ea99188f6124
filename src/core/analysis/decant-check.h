/* Marks a student's solution or visiting order. */
#pragma once

#include "decant-tree.h"

typedef enum
{
  DECANT_CHECK_SOLUTION,
  DECANT_CHECK_ORDER,
} DecantCheckKind;

typedef enum
{
  DECANT_MARK_RIGHT,
  DECANT_MARK_LONGER,     /* a legal solution, but not a shortest */
  DECANT_MARK_UNFINISHED, /* right so far */
  DECANT_MARK_WRONG,
  DECANT_MARK_UNKNOWN, /* right as far as the search got before its limit */
} DecantMark;

typedef struct
{
  DecantMark mark;
  guint place; /* of the first state at fault, from 1; 0 for none */
  char *message;
} DecantCheck;

/* Checks the states in @text against @puzzle, and an order against the algorithm too. It searches only as far
 * as the work needs. */
DecantCheck *decant_check (const DecantPuzzle *puzzle, const DecantOptions *options, DecantCheckKind kind,
                           const char *text, DecantJob *job, GError **error);
void decant_check_free (DecantCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantCheck, decant_check_free)
