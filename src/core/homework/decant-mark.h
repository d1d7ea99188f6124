/* What a piece of work earns, and the parts that marking has in common. */
#pragma once

#include "decant-written.h"

typedef enum
{
  DECANT_MARK_RIGHT,
  DECANT_MARK_LONGER,     /* a legal solution, but not a shortest */
  DECANT_MARK_UNFINISHED, /* right so far */
  DECANT_MARK_WRONG,
  DECANT_MARK_UNKNOWN,   /* right as far as the search got before its limit */
  DECANT_MARK_REORDERED, /* a right breadth-first order, under another order of the moves */
  DECANT_MARK_UNREADABLE,
} DecantMark;

/* The fixed word, and a translated one. */
const char *decant_mark_id (DecantMark mark);
const char *decant_mark_name (DecantMark mark);

typedef struct
{
  DecantMark mark;
  guint place; /* of the first state at fault, from 1; 0 for none */
  char *message;
  guint line;   /* of the work, where that state or what cannot be read is; 0 for none */
  GArray *read; /* of DecantWritten, from the start; NULL if the work is unreadable */
} DecantCheck;

/* Takes @message. */
DecantCheck *decant_check_new (DecantMark mark, guint place, char *message);
void decant_check_free (DecantCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantCheck, decant_check_free)

/* The states of a piece of work. */
typedef struct
{
  const DecantPuzzle *puzzle;
  const DecantState *states;
  guint count;
} DecantAttempt;

/* Takes @reason. */
DecantCheck *decant_check_wrong_at (const DecantAttempt *attempt, guint index, char *reason);
