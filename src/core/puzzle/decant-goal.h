/* What a puzzle asks for. */
#pragma once

#include "decant-rules.h"

#define DECANT_ANY_LEVEL G_MAXUINT64
#define DECANT_MAX_GOAL_AMOUNT ((guint64) DECANT_MAX_JUGS * DECANT_MAX_CAPACITY)

typedef enum
{
  DECANT_GOAL_AMOUNT,  /* some jug holds the amount */
  DECANT_GOAL_STATE,   /* chosen jugs hold chosen levels */
  DECANT_GOAL_SEVERAL, /* at least so many jugs hold the amount */
  DECANT_GOAL_TOTAL,   /* all jugs together hold the amount */
  DECANT_GOAL_NONE,
} DecantGoalKind;

/* Every kind but the total reads: at least @needed jugs are at their @wanted level. */
typedef struct
{
  DecantGoalKind kind;
  guint n_jugs;
  guint needed;
  guint64 amount;
  guint64 wanted[DECANT_MAX_JUGS];
} DecantGoal;

/* Makes any kind but a state. Only DECANT_GOAL_SEVERAL reads @needed. */
DecantGoal decant_goal_of_amount (DecantGoalKind kind, guint n_jugs, guint64 amount, guint needed);

/* @wanted has a level or DECANT_ANY_LEVEL for each jug. */
DecantGoal decant_goal_of_levels (guint n_jugs, const guint64 *wanted);
DecantGoal decant_goal_of_state (guint n_jugs, const DecantState *state);
DecantGoal decant_goal_of_one_jug (guint n_jugs, guint jug, guint64 level);

/* Returns a lower bound on the moves from @state to the goal. It is 0 just where the goal is met,
 * and one move lowers it by at most 1, so A* never has to reopen a node. */
guint decant_goal_estimate (const DecantGoal *goal, const DecantState *state);

static inline gboolean
decant_goal_is_met (const DecantGoal *goal, const DecantState *state)
{
  return decant_goal_estimate (goal, state) == 0;
}

/* Reads "4", "_,4,_", "2x4", "total:4" or "none". NULL and blank text mean "none". */
gboolean decant_goal_parse (const char *text, guint n_jugs, DecantGoal *goal, GError **error);
char *decant_goal_to_text (const DecantGoal *goal);
