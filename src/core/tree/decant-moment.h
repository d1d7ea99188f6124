/* A point during a search. */
#pragma once

#include "decant-node.h"
#include "decant-rules.h"

/* What happens to the current node. Between these two, a step is the place of the move tried. */
#define DECANT_STEP_TAKE 0
#define DECANT_STEP_LEAVE (DECANT_MAX_MOVES + 1)
#define DECANT_STEP_BEGIN (-1)

typedef struct
{
  DecantNode node;
  gint32 step;
  guint32 depth_limit; /* of this round of iterative deepening; otherwise 0 */
} DecantMoment;

#define DECANT_FIRST_MOMENT ((DecantMoment){ 0, DECANT_STEP_BEGIN, 0 })

static inline gboolean
decant_moment_equal (DecantMoment a, DecantMoment b)
{
  return a.node == b.node && a.step == b.step && a.depth_limit == b.depth_limit;
}

static inline gboolean
decant_moment_is_try (DecantMoment moment)
{
  return moment.step > DECANT_STEP_TAKE && moment.step < DECANT_STEP_LEAVE;
}
