/* Shows the steps of a path in a row list. */
#pragma once

#include "decant-path.h"
#include "decant-row-list.h"

/* Starts as { 0 }, and must stay where it is. */
typedef struct
{
  DecantRowList *rows;
  DecantPath *path; /* may be NULL */
  gboolean has_short_states;
} DecantStepList;

void decant_step_list_setup (DecantStepList *list, DecantRowList *rows);
void decant_step_list_show (DecantStepList *list, const DecantPuzzle *puzzle, const DecantPath *path);
