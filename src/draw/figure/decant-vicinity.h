/* Chooses the nodes that the focused view shows, and counts all the others. Its cost follows the room that
 * there is, and not the size of the tree. */
#pragma once

#include "decant-subject.h"

typedef struct
{
  double breadth;
  double pitch;      /* of a card */
  double more_pitch; /* of the button for a row's other cards */
  guint n_rows;
  guint n_rows_with_gap;
} DecantRoom;

typedef struct
{
  DecantBranch branch; /* has no node for a skipped move, or a goal that the search stopped short of */
  guint parent;        /* its index */
  guint32 depth;
  double across;
  gboolean is_on_way; /* from the start to the focus */
  gboolean is_in_gap; /* it is not drawn, but the row after the gap hangs from it */
  gboolean is_open;   /* some of its children are shown */

  guint n_more;               /* branches that its row has no room for */
  gboolean has_more_children; /* not all of those are skipped moves */
  double more_across;
  DecantNode next_child; /* where there is room for one only, and so nothing to turn */

  guint32 n_hidden; /* the nodes that are counted at this one, as they are below no other that is shown */
} DecantSpot;

typedef struct
{
  GArray *spots;          /* by depth, from the start */
  guint gap;              /* the index of the spot in the gap, or 0 */
  guint32 n_head;         /* the depths before the gap */
  guint goal_holder;      /* the index of the last spot on the solution, or G_MAXUINT if that is the goal */
  gboolean has_all_moves; /* of the focus */
  double left, right;
} DecantVicinity;

void decant_vicinity_init (DecantVicinity *vicinity, const DecantSubject *subject, const DecantRoom *room);
void decant_vicinity_clear (DecantVicinity *vicinity);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantVicinity, decant_vicinity_clear)

static inline DecantSpot *
decant_vicinity_spot (const DecantVicinity *vicinity, guint index)
{
  return &g_array_index (vicinity->spots, DecantSpot, index);
}
