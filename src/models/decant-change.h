/* Tells typing from other edits, so that a number, a name or a rule is undone whole. */
#pragma once

#include "decant-spec.h"

/* Where two puzzles first differ. */
typedef struct
{
  gboolean exists;
  DecantKey key;
  guint item;         /* in the key's list */
  gboolean is_typing; /* it is to free text, or adds to the end of a number */
} DecantChange;

DecantChange decant_change_between (const DecantSpec *before, const DecantSpec *after);

gboolean decant_change_continues (DecantChange change, DecantChange earlier);
