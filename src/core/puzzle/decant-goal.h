/* What a puzzle asks for. */
#pragma once

#include "decant-rules.h"

#define DECANT_ANY_LEVEL G_MAXUINT64
#define DECANT_MAX_GOAL_AMOUNT ((guint64) DECANT_MAX_JUGS * DECANT_MAX_CAPACITY)

typedef struct _DecantPuzzle DecantPuzzle;
typedef struct _DecantGoalKind DecantGoalKind;

typedef struct
{
  const DecantGoalKind *kind;
  guint n_jugs;
  guint needed; /* how many jugs */
  guint64 amount;
  guint64 wanted[DECANT_MAX_JUGS]; /* for each jug a level, or DECANT_ANY_LEVEL; or else a list of amounts */
} DecantGoal;

/* The parts of a goal that people give. */
typedef enum
{
  DECANT_GOAL_HAS_AMOUNT = 1 << 0,
  DECANT_GOAL_HAS_COUNT = 1 << 1,
  DECANT_GOAL_HAS_LEVELS = 1 << 2,
  DECANT_GOAL_HAS_LIST = 1 << 3, /* as many amounts as the count */
} DecantGoalParts;

/* A state can meet the goal only if at least @needed jugs are at their @wanted level, and it holds the
 * @total. */
typedef struct
{
  guint needed;
  guint64 wanted[DECANT_MAX_JUGS];
  guint64 total; /* or DECANT_ANY_LEVEL */
} DecantPrefilter;

/* What every state that meets the goal is like. */
typedef struct
{
  gboolean exceeds_jugs; /* there is no such state */
  guint64 least_total;
  guint64 most_total;
  guint64 divisor; /* of all the amounts that it asks for */
  gboolean leaves_none_empty_or_full;
} DecantDemand;

/* Stands for the capacity of a vessel with no brim, where amounts are reasoned about. */
#define DECANT_VAST ((guint64) 1 << 40)

/* A row says all that the rest of Decant may know about a kind of goal. */
struct _DecantGoalKind
{
  const char *id;
  const char *name; /* in the editor */
  const char *example;
  DecantGoalParts parts;

  /* Returns FALSE if the normalized @text is not of this kind. Otherwise it fills in the parts, or sets
   * @error. */
  gboolean (*parse) (const char *text, guint places, DecantGoal *goal, GError **error);
  char *(*print) (const DecantPuzzle *puzzle, const DecantGoal *goal);
  char *(*describe) (const DecantPuzzle *puzzle, const DecantGoal *goal);
  gboolean (*is_met) (const DecantGoal *goal, const DecantState *state); /* NULL for no goal at all */

  /* The rest are optional. Without them every state is tested, nothing is proved and nothing is nearest. */

  /* A lower bound on the moves left. It is 0 just where the goal is met, and one move lowers it by at most 1,
   * so A* never has to reopen a node. */
  guint (*estimate) (const DecantGoal *goal, const DecantState *state);
  void (*prefilter) (const DecantGoal *goal, DecantPrefilter *filter);
  void (*demand) (const DecantPuzzle *puzzle, DecantDemand *demand);

  /* Lists how far above or below this one the goals of its form lie that @state meets, and returns how many.
   */
  guint (*misses) (const DecantGoal *goal, const DecantState *state, gint64 misses[DECANT_MAX_JUGS]);

  /* The most that the goal's amount could be and still be met; DECANT_ANY_LEVEL if it has no one amount. */
  guint64 (*ceiling) (const DecantPuzzle *puzzle);

  /* For a kind with levels or a list: puts in their place the nearest ones that @state meets. */
  void (*fit) (const DecantGoal *goal, const DecantState *state, guint64 wanted[DECANT_MAX_JUGS]);
};

/* Reads only the parts that @kind has. */
static inline DecantGoal
decant_goal_make (const DecantGoalKind *kind, guint n_jugs, guint64 amount, guint needed,
                  const guint64 *wanted)
{
  gboolean has_levels = (kind->parts & DECANT_GOAL_HAS_LEVELS) != 0;
  DecantGoal goal = { kind, n_jugs, kind->parts & DECANT_GOAL_HAS_COUNT ? needed : !has_levels,
                      kind->parts & DECANT_GOAL_HAS_AMOUNT ? amount : 0 };

  if (kind->parts & DECANT_GOAL_HAS_LIST)
    {
      memcpy (goal.wanted, wanted, needed * sizeof *wanted);
      goal.amount = needed == 1 ? wanted[0] : 0;
      return goal;
    }
  for (guint jug = 0; jug < n_jugs; jug++)
    {
      goal.wanted[jug] = has_levels ? wanted[jug] : goal.amount;
      if (has_levels && wanted[jug] != DECANT_ANY_LEVEL)
        goal.amount = goal.needed++ == 0 ? wanted[jug] : 0;
    }
  return goal;
}

/* For qsort(). */
static inline int
decant_compare_amounts (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) - (*(const guint64 *) a < *(const guint64 *) b);
}

static inline gboolean
decant_goal_exists (const DecantGoal *goal)
{
  return goal->kind->is_met != NULL;
}

static inline gboolean
decant_goal_is_met (const DecantGoal *goal, const DecantState *state)
{
  return decant_goal_exists (goal) && goal->kind->is_met (goal, state);
}

static inline guint
decant_goal_estimate (const DecantGoal *goal, const DecantState *state)
{
  return goal->kind->estimate != NULL ? goal->kind->estimate (goal, state)
                                      : !decant_goal_is_met (goal, state);
}

static inline DecantPrefilter
decant_goal_prefilter (const DecantGoal *goal)
{
  DecantPrefilter filter = { .total = DECANT_ANY_LEVEL };

  if (goal->kind->prefilter != NULL)
    goal->kind->prefilter (goal, &filter);
  return filter;
}
