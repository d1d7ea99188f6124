/* The inside of a map, for its painter. */
#pragma once

#include "decant-map.h"

/* A state is the point (a, b): the levels of two jugs. The third, if any, holds the rest. */
struct _DecantMap
{
  DecantPuzzle puzzle;
  guint jug[3];
  double total;
  DecantPoint corners[8];
  guint n_corners;
  DecantBox extent; /* of the outline */
  GArray *states;
  GArray *forbidden; /* states that a move would have led to */
  guint32 n_reachable;
  DecantCut cut;
};

static inline DecantPoint
decant_map_point (const DecantMap *map, const DecantState *state)
{
  return (DecantPoint){ state->level[map->jug[0]], state->level[map->jug[1]] };
}

/* The bounds of the outline, as @matrix puts it. */
DecantBox decant_map_bounds (const DecantMap *map, const cairo_matrix_t *matrix);
