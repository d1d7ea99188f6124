/* The focused view: the way from the start to one node, what is around it, and counts of all the rest. */
#pragma once

#include "decant-fit.h"

/* What the view leaves for others to say. */
typedef struct
{
  guint32 first_depth, last_depth; /* around the focus */
  gboolean has_all_moves;
  guint32 moves_to_goal; /* from the wedge that is marked, or 0 */
} DecantFocused;

DecantFocused decant_focused_add (DecantFigure *figure, const DecantFit *fit);
