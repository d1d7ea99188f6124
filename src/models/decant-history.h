/* Some puzzles, of which one is current, and the edits that led to them. */
#pragma once

#include "decant-spec.h"

typedef struct
{
  GPtrArray *specs;
  guint index;
  GArray *edits;
  guint n_done;
  gboolean is_cut; /* its oldest edits are forgotten */
} DecantHistory;

void decant_history_init (DecantHistory *history);
void decant_history_clear (DecantHistory *history);

/* Adds a puzzle, which is no edit. */
void decant_history_add (DecantHistory *history, const DecantSpec *spec);

/* Changes the current puzzle. What was undone can no longer be redone. */
void decant_history_record (DecantHistory *history, const DecantSpec *spec);
void decant_history_forget_undone (DecantHistory *history);

gboolean decant_history_can_step (const DecantHistory *history, gboolean forward);

/* Redoes or undoes an edit, and makes its puzzle current. */
void decant_history_step (DecantHistory *history, gboolean forward);
