/* The cards and the direction with which the focused view shows most of a tree in an area. They do not
 * depend on the focus. */
#pragma once

#include "decant-grid.h"
#include "decant-vicinity.h"

#define DECANT_AFTER_GAP 6.0

typedef struct
{
  DecantGrid grid;
  double gap_length; /* of the pill that stands for the middle of a long way */
  double more_width;
} DecantFit;

/* @note_height is taken from the top of @area if levels have to be shortened. Returns FALSE if not even one
 * card fits. */
gboolean decant_fit_choose (DecantFit *fit, const DecantSubject *subject, DecantBox area, double note_height);

DecantRoom decant_fit_room (const DecantFit *fit);

/* "+3 more"; and "1,204 more moves · 5,000 nodes", or only the nodes if @n_moves is 0. */
PangoLayout *decant_more_label (guint count, gboolean is_bold);
PangoLayout *decant_gap_label (guint32 n_moves, guint32 n_nodes, gboolean is_on_one_line);
