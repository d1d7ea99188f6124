/* Where a key leads from the node that a person is on. */
#pragma once

#include "decant-figure.h"

typedef enum
{
  DECANT_GO_UP,
  DECANT_GO_DOWN,
  DECANT_GO_BEFORE, /* at the same depth */
  DECANT_GO_AFTER,
  DECANT_GO_FAR_UP,
  DECANT_GO_FAR_DOWN,
  DECANT_GO_START,
  DECANT_GO_GOAL, /* or the last node found, if there is no goal */
} DecantGo;

/* Where there is nowhere to go, the person stays. With nothing selected, they begin at the start of a whole
 * view, or at the focus. */
DecantNode decant_go (const DecantSubject *subject, const DecantFigure *figure, DecantGo go);

/* A node at @depth, on the solution if that is so deep; else the nearest that is quickly found. */
DecantNode decant_node_at_depth (const DecantSubject *subject, guint32 depth);
