#include "decant-vicinity.h"

#include <math.h>

/* Finding the first moves of a longer way would take too long for each frame. */
#define LONGEST_CLIMB 20000

#define NO_SPOT G_MAXUINT

typedef struct
{
  DecantVicinity *vicinity;
  const DecantSubject *subject;
  const DecantRoom *room;
  DecantNode focus;
  guint32 focus_depth;
  gboolean is_on_solution;

  /* What the newest row has taken, with the edges into it. */
  double row_left, row_right;
} Chooser;

typedef struct
{
  DecantBranch branches[DECANT_MAX_MOVES];
  guint count;
  guint n_more;
  gboolean has_more_first; /* all that are left out come before the last shown */
} Row;

static DecantSpot *
spot_at (const Chooser *chooser, guint index)
{
  return decant_vicinity_spot (chooser->vicinity, index);
}

/* A way to a node off the solution keeps to the tree's edges, even where it meets the solution. */
static DecantNode
climb (const Chooser *chooser, DecantNode node, guint32 depth, guint32 to_depth)
{
  if (chooser->is_on_solution)
    return chooser->subject->solution->nodes[to_depth];
  for (; depth > to_depth && to_depth > 0; depth--)
    node = decant_census_parent (chooser->subject->census, node);
  return to_depth > 0 ? node : 0;
}

/* Another shortest solution than the tree's may take a move that the search skipped, or never tried. */
static void
add_solving_move (const Chooser *chooser, Row *row, guint32 depth)
{
  const DecantPath *solution = chooser->subject->solution;
  const DecantMoves *moves = &decant_tree_puzzle (solution->tree)->moves;
  DecantBranch solving = { decant_path_step (solution, depth).move, solution->nodes[depth] };
  guint place = decant_moves_place (moves, solving.move);
  guint at = 0;

  while (at < row->count && decant_moves_place (moves, row->branches[at].move) < place)
    at++;
  if (at == row->count || decant_moves_place (moves, row->branches[at].move) != place)
    memmove (&row->branches[at + 1], &row->branches[at], (row->count++ - at) * sizeof solving);
  row->branches[at] = solving;
}

static guint
count_fitting (const Chooser *chooser, gboolean with_more)
{
  return (guint) ((chooser->room->breadth - (with_more ? chooser->room->more_pitch : 0))
                  / chooser->room->pitch);
}

static void
list_row (const Chooser *chooser, const DecantSpot *parent, gboolean follows_solution, Row *row)
{
  const DecantSubject *subject = chooser->subject;
  gboolean is_focus = parent->branch.node == chooser->focus;

  row->n_more = 0;
  row->has_more_first = FALSE;
  row->count = decant_branches_list (subject->census, parent->branch.node,
                                     is_focus || subject->has_duplicates, row->branches);
  if (is_focus && row->count > count_fitting (chooser, FALSE) && !subject->has_duplicates)
    row->count = decant_branches_list (subject->census, parent->branch.node, FALSE, row->branches);
  else if (is_focus && row->count <= count_fitting (chooser, FALSE))
    chooser->vicinity->has_all_moves = TRUE;
  if (follows_solution)
    add_solving_move (chooser, row, parent->depth + 1);
}

/* Keeps the page that has the branch at @kept; or, once turned, that branch and a run of the others. */
static void
cut_row (const Chooser *chooser, DecantSpot *parent, Row *row, guint kept)
{
  const DecantTurns *turns = &chooser->subject->turns;
  guint n_fitting = MAX (count_fitting (chooser, TRUE), 1);
  guint first = MIN (kept / n_fitting * n_fitting, row->count - n_fitting);
  guint n_others = MAX (row->count - 1, 1);
  guint count = 0;

  if (turns->parent == parent->branch.node)
    first = (guint) ((first + (guint64) turns->n_children_turns * (n_fitting - 1)) % n_others);
  for (guint i = 1; i < row->count && n_fitting == 1 && parent->next_child == DECANT_NO_NODE; i++)
    parent->next_child = row->branches[(kept + i) % row->count].node;
  for (guint i = 0; i < row->count; i++)
    if (i == kept || (i - (i > kept) + n_others - first) % n_others < n_fitting - 1)
      {
        row->branches[count++] = row->branches[i];
        row->has_more_first = i + 1 == row->count;
      }
    else
      parent->has_more_children |= !row->branches[i].is_skipped;
  row->n_more = row->count - count;
  row->count = count;
}

static double
row_breadth (const Chooser *chooser, const Row *row)
{
  return row->count * chooser->room->pitch + (row->n_more > 0 ? chooser->room->more_pitch : 0);
}

static void
put_row (Chooser *chooser, guint parent, const Row *row, double left)
{
  DecantVicinity *vicinity = chooser->vicinity;
  DecantSpot *above = spot_at (chooser, parent);
  double pitch = chooser->room->pitch;
  double right = left + row_breadth (chooser, row);
  guint32 depth = above->depth + 1;

  above->is_open = TRUE;
  above->n_more = row->n_more;
  above->more_across =
      row->has_more_first ? left + chooser->room->more_pitch / 2 : right - chooser->room->more_pitch / 2;
  chooser->row_left = fmin (chooser->row_left, fmin (left, above->across - pitch / 2));
  chooser->row_right = fmax (chooser->row_right, fmax (right, above->across + pitch / 2));
  vicinity->left = fmin (vicinity->left, left);
  vicinity->right = fmax (vicinity->right, right);
  for (guint i = 0; i < row->count; i++)
    {
      DecantSpot spot = { row->branches[i], parent, depth,
                          left + row->has_more_first * chooser->room->more_pitch + (i + 0.5) * pitch,
                          .next_child = DECANT_NO_NODE };

      g_array_append_val (vicinity->spots, spot);
    }
}

/* As nearly under its parent as the breadth allows. */
static double
centre_row (const Chooser *chooser, const DecantSpot *parent, const Row *row)
{
  double left = parent->across - row->count * chooser->room->pitch / 2
                - row->has_more_first * chooser->room->more_pitch;

  left = fmin (left, chooser->vicinity->left + chooser->room->breadth - row_breadth (chooser, row));
  return fmax (left, chooser->vicinity->right - chooser->room->breadth);
}

/* Opens the spot that the view follows. Returns the index of its child @next, or NO_SPOT. */
static guint
open_main (Chooser *chooser, guint parent, DecantNode next)
{
  const DecantPath *solution = chooser->subject->solution;
  DecantSpot *above = spot_at (chooser, parent);
  gboolean follows_solution = decant_path_passes (solution, above->branch.node, above->depth)
                              && decant_path_passes (solution, next, above->depth + 1);
  guint first = chooser->vicinity->spots->len;
  guint kept = 0;
  Row row;

  list_row (chooser, above, follows_solution, &row);
  if (row.count == 0)
    return NO_SPOT;
  for (guint i = 0; i < row.count; i++)
    kept = row.branches[i].node == next && !row.branches[i].is_skipped ? i : kept;
  if (row.count > count_fitting (chooser, FALSE))
    cut_row (chooser, above, &row, kept);
  put_row (chooser, parent, &row, centre_row (chooser, above, &row));

  for (guint i = 0; i < row.count && next != DECANT_NO_NODE; i++)
    if (row.branches[i].node == next)
      return first + i;
  return NO_SPOT;
}

/* Opens another spot if all its children fit beside the row, with edges that cross none of the row's. */
static void
open_beside (Chooser *chooser, guint parent, DecantNode next)
{
  const DecantSpot *above = spot_at (chooser, parent);
  double clearance = chooser->room->pitch / 4;
  gboolean is_empty = chooser->row_left > chooser->row_right;
  gboolean is_right = above->across + clearance > chooser->row_right;
  double left = 0;
  Row row;

  if (above->branch.node == DECANT_NO_NODE || above->is_open
      || !(is_empty || is_right || above->across - clearance < chooser->row_left))
    return;
  list_row (chooser, above, FALSE, &row);
  for (guint i = 0; i < row.count; i++)
    if (row.branches[i].node == next && next != DECANT_NO_NODE)
      return;

  left = centre_row (chooser, above, &row);
  if (!is_empty)
    left = is_right ? fmax (left, chooser->row_right)
                    : fmin (left, chooser->row_left - row_breadth (chooser, &row));
  if (row.count > 0
      && fmax (chooser->vicinity->right, left + row_breadth (chooser, &row))
                 - fmin (chooser->vicinity->left, left)
             <= chooser->room->breadth + 0.01)
    put_row (chooser, parent, &row, left);
}

/* Adds the row under the spots from @first on, beginning with the children of @main and going outwards. */
static guint
add_row (Chooser *chooser, guint first, guint main, DecantNode next)
{
  guint end = chooser->vicinity->spots->len;
  double middle = main != NO_SPOT ? spot_at (chooser, main)->across : 0;
  g_autofree gboolean *is_tried = g_new0 (gboolean, end - first);

  chooser->row_left = INFINITY;
  chooser->row_right = -INFINITY;
  main = main != NO_SPOT ? open_main (chooser, main, next) : NO_SPOT;
  for (guint round = first; round < end; round++)
    {
      guint nearest = NO_SPOT;

      for (guint i = first; i < end; i++)
        if (!is_tried[i - first]
            && (nearest == NO_SPOT
                || fabs (spot_at (chooser, i)->across - middle)
                       < fabs (spot_at (chooser, nearest)->across - middle)))
          nearest = i;
      is_tried[nearest - first] = TRUE;
      open_beside (chooser, nearest, next);
    }
  return main;
}

/* Adds the rows from under the newest spot down to @last_depth. @bottom is on the way, at @bottom_depth.
 * Returns the index of the spot that it followed last. */
static guint
add_rows (Chooser *chooser, DecantNode bottom, guint32 bottom_depth, guint32 last_depth)
{
  const DecantSubject *subject = chooser->subject;
  guint first = chooser->vicinity->spots->len - 1;
  guint main = first;

  for (guint32 depth = spot_at (chooser, first)->depth + 1; depth <= last_depth; depth++)
    {
      guint end = chooser->vicinity->spots->len;
      DecantNode next = DECANT_NO_NODE;

      if (depth <= bottom_depth)
        next = climb (chooser, bottom, bottom_depth, depth);
      else if (depth == chooser->focus_depth + 1 && subject->selected < decant_census_count (subject->census)
               && subject->selected != chooser->focus)
        next = subject->selected;
      else if (main != NO_SPOT)
        next = decant_subject_descend (subject, spot_at (chooser, main)->branch.node);
      main = add_row (chooser, first, main, next);
      if (main != NO_SPOT)
        spot_at (chooser, main)->is_on_way = depth <= bottom_depth || next == subject->selected;
      first = end;
    }
  return main;
}

/* Counts the rows that there are to show under the focus, up to @most. */
static guint
count_rows_below (const Chooser *chooser, guint most)
{
  const DecantSubject *subject = chooser->subject;
  DecantBranch branches[DECANT_MAX_MOVES];
  guint n_branches = decant_branches_list (subject->census, chooser->focus, TRUE, branches);
  gboolean has_row =
      (n_branches > 0 && (n_branches <= count_fitting (chooser, FALSE) || subject->has_duplicates))
      || (chooser->is_on_solution && chooser->focus_depth < subject->solution->n_moves);
  guint count = 0;

  for (DecantNode node = chooser->focus; count < most; count++)
    if ((node = decant_subject_descend (subject, node)) == DECANT_NO_NODE)
      break;
  return MIN (MAX (count, (guint) has_row), most);
}

static void
add_rows_around_gap (Chooser *chooser)
{
  DecantVicinity *vicinity = chooser->vicinity;
  guint n_rows = chooser->room->n_rows_with_gap;
  guint n_below = count_rows_below (chooser, n_rows >= 7 ? n_rows / 3 : n_rows >= 2);
  guint n_above = n_rows - n_below;
  guint n_head = MIN ((n_above + 1) / 3, chooser->focus_depth <= LONGEST_CLIMB ? 3 : 1);
  DecantSpot gap = { .depth = chooser->focus_depth - (n_above - n_head),
                     .is_on_way = TRUE,
                     .is_in_gap = TRUE,
                     .next_child = DECANT_NO_NODE };

  gap.branch.node = climb (chooser, chooser->focus, chooser->focus_depth, gap.depth);
  if (n_head > 0)
    gap.parent =
        add_rows (chooser, climb (chooser, gap.branch.node, gap.depth, n_head - 1), n_head - 1, n_head - 1);
  gap.across = spot_at (chooser, gap.parent)->across;
  spot_at (chooser, 0)->is_in_gap = n_head == 0;
  vicinity->n_head = n_head;
  vicinity->gap = vicinity->spots->len;
  g_array_append_val (vicinity->spots, gap);
  add_rows (chooser, chooser->focus, chooser->focus_depth, chooser->focus_depth + n_below);
}

/* Returns the nearest spot above the one at @index in the tree itself, which the solution may not follow. */
static guint
find_owner (const Chooser *chooser, guint index)
{
  DecantNode node = spot_at (chooser, index)->branch.node;
  guint32 depth = spot_at (chooser, index)->depth;

  while (index-- > 1)
    {

      for (; depth > spot_at (chooser, index)->depth; depth--)
        node = decant_census_parent (chooser->subject->census, node);
      if (spot_at (chooser, index)->branch.node == node)
        return index;
    }
  return 0;
}

static void
count_hidden (const Chooser *chooser)
{
  DecantVicinity *vicinity = chooser->vicinity;
  const DecantPath *solution = chooser->subject->solution;

  for (guint i = 0; i < vicinity->spots->len; i++)
    {
      DecantSpot *spot = spot_at (chooser, i);

      if (!spot->branch.is_skipped && decant_path_passes (solution, spot->branch.node, spot->depth))
        vicinity->goal_holder = spot->depth < solution->n_moves ? i : NO_SPOT;
      if (spot->branch.node == DECANT_NO_NODE)
        continue;
      spot->n_hidden = decant_census_below (chooser->subject->census, spot->branch.node);
      if (i > 0)
        spot_at (chooser, find_owner (chooser, i))->n_hidden -= spot->n_hidden + !spot->is_in_gap;
    }
  spot_at (chooser, 0)->n_hidden += spot_at (chooser, 0)->is_in_gap;
}

void
decant_vicinity_init (DecantVicinity *vicinity, const DecantSubject *subject, const DecantRoom *room)
{
  DecantNode focus = decant_subject_focus (subject);
  Chooser chooser = { vicinity,
                      subject,
                      room,
                      focus,
                      decant_census_depth (subject->census, focus),
                      decant_subject_solves_by (subject, focus) };
  DecantSpot start = { .is_on_way = TRUE, .next_child = DECANT_NO_NODE };

  *vicinity = (DecantVicinity){ g_array_new (FALSE, FALSE, sizeof start), .goal_holder = NO_SPOT,
                                .left = -room->pitch / 2, .right = room->pitch / 2 };
  g_array_append_val (vicinity->spots, start);
  if (focus == 0 || chooser.focus_depth + count_rows_below (&chooser, 1) < room->n_rows)
    add_rows (&chooser, focus, chooser.focus_depth, room->n_rows - 1);
  else
    add_rows_around_gap (&chooser);
  count_hidden (&chooser);
}

void
decant_vicinity_clear (DecantVicinity *vicinity)
{
  g_clear_pointer (&vicinity->spots, g_array_unref);
}
