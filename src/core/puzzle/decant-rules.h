/* States, moves and the rule of pouring. */
#pragma once

#include <glib.h>
#include <string.h>

#define DECANT_MAX_JUGS 16
#define DECANT_MAX_CAPACITY 1000000000U
#define DECANT_NO_JUG G_MAXUINT
#define DECANT_MAX_MOVES (DECANT_MAX_JUGS * (DECANT_MAX_JUGS + 1))

/* The tap and the drain are one more jug, with more liquid and more room than any move needs. */
#define DECANT_OUTSIDE DECANT_MAX_JUGS
#define DECANT_OUTSIDE_LEVEL (DECANT_MAX_CAPACITY + 1) /* so that no move empties or fills it */
#define DECANT_OUTSIDE_CAPACITY (2 * DECANT_OUTSIDE_LEVEL)

G_STATIC_ASSERT (DECANT_OUTSIDE_CAPACITY <= G_MAXINT32);

/* The capacity of a vessel with no brim. Any pour fits, and a search ends once a level passes the limit. */
#define DECANT_NO_BRIM DECANT_OUTSIDE_CAPACITY

/* A pour goes on until the source is empty or the destination is full. This is a macro so that the
 * search can apply it to vectors, with its own @min. */
#define DECANT_POURED(min, source_level, destination_level, destination_capacity)                            \
  min ((source_level), (destination_capacity) - (destination_level))

/* Levels past the puzzle's last jug are 0. */
typedef struct
{
  guint32 level[DECANT_MAX_JUGS];
} DecantState;

/* Jugs count from 0 here. A fill comes from DECANT_OUTSIDE, and an emptying goes to it. */
typedef struct
{
  guint8 from;
  guint8 to;
} DecantMove;

static inline gboolean
decant_state_equal (const DecantState *a, const DecantState *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static inline guint64
decant_state_total (const DecantState *state)
{
  guint64 total = 0;

  for (guint jug = 0; jug < DECANT_MAX_JUGS; jug++)
    total += state->level[jug];
  return total;
}

static inline guint64
decant_gcd (guint64 a, guint64 b)
{
  return b == 0 ? a : decant_gcd (b, a % b);
}

/* A move and the liquid that it moved. */
typedef struct
{
  DecantMove move;
  guint32 amount;
} DecantStep;

/* Returns the step between two states that are one move apart. Only one move can join them, which
 * is why trees need not store their moves. */
static inline DecantStep
decant_step_between (const DecantState *before, const DecantState *after, guint n_jugs)
{
  DecantStep step = { { DECANT_OUTSIDE, DECANT_OUTSIDE }, 0 };

  for (guint jug = 0; jug < n_jugs; jug++)
    {
      gint32 change = (gint32) (after->level[jug] - before->level[jug]);

      step.move.from = change < 0 ? jug : step.move.from;
      step.move.to = change > 0 ? jug : step.move.to;
      step.amount = MAX (step.amount, (guint32) ABS (change));
    }
  return step;
}
