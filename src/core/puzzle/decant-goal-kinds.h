/* The table of the kinds of goal. */
#pragma once

#include "decant-puzzle.h"

/* In the order of the editor's menu. It ends with a row that has no id. */
extern const DecantGoalKind decant_goal_kinds[];

/* Some jug holds @amount; or @jug does, unless that is DECANT_NO_JUG. */
DecantGoal decant_goal_of_amount (guint n_jugs, guint jug, guint64 amount);

/* @state may have wildcards. */
DecantGoal decant_goal_of_state (guint n_jugs, const DecantState *state);
DecantGoal decant_goal_none (guint n_jugs);

/* Reads any kind. NULL and blank text mean "none". */
gboolean decant_goal_parse (const char *text, guint n_jugs, guint places, DecantGoal *goal, GError **error);
