#include "decant-going.h"

#include <math.h>

#define FAR 10
#define NODES_SAMPLED 20000

static DecantNode
go_along (const DecantSubject *subject, DecantNode node, gboolean is_down, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    {
      DecantNode next =
          is_down ? decant_subject_descend (subject, node) : decant_subject_ascend (subject, node);

      node = next != DECANT_NO_NODE ? next : node;
    }
  return node;
}

static DecantNode
find_sibling (const DecantSubject *subject, DecantNode node, int side)
{
  DecantBranch branches[DECANT_MAX_MOVES];
  guint count = node > 0 ? decant_branches_list (subject->census, decant_subject_ascend (subject, node),
                                                 FALSE, branches)
                         : 0;

  for (guint i = 0; i < count; i++)
    if (branches[i].node == node && i + side < count)
      return branches[i + side].node;
  return DECANT_NO_NODE;
}

static DecantNode
find_card_beside (const DecantFigure *figure, DecantNode node, int side)
{
  const DecantPiece *from = decant_figure_card (figure, node);
  DecantNode nearest = DECANT_NO_NODE;
  double least = INFINITY;

  for (guint i = 0; i < figure->pieces->len && from != NULL; i++)
    {
      const DecantPiece *piece = decant_figure_piece (figure, i);
      DecantPoint apart = { piece->box.x - from->box.x, piece->box.y - from->box.y };
      double distance = side * (figure->runs_down ? apart.x : apart.y);

      if (piece->kind == DECANT_PIECE_CARD && piece->click == DECANT_CLICK_SELECTS
          && !(piece->look & DECANT_LOOK_GHOST) && (figure->runs_down ? apart.y : apart.x) == 0
          && distance > 0 && distance < least)
        {
          least = distance;
          nearest = piece->node;
        }
    }
  return nearest;
}

static DecantNode
go_aside (const DecantSubject *subject, const DecantFigure *figure, DecantNode node, int side)
{
  DecantNode next = figure->is_whole ? DECANT_NO_NODE : find_sibling (subject, node, side);

  if (next == DECANT_NO_NODE && decant_tree_is_breadth_first (figure->tree)
      && node + side < decant_census_count (subject->census)
      && decant_tree_depth (figure->tree, node + side) == decant_tree_depth (figure->tree, node))
    next = node + side;
  if (next == DECANT_NO_NODE)
    next = find_card_beside (figure, node, side);
  return next != DECANT_NO_NODE ? next : node;
}

DecantNode
decant_go (const DecantSubject *subject, const DecantFigure *figure, DecantGo go)
{
  DecantNode node = subject->selected;

  if (go == DECANT_GO_GOAL)
    return subject->solution != NULL ? decant_node_at_depth (subject, subject->solution->n_moves)
                                     : decant_census_count (subject->census) - 1;
  if (go == DECANT_GO_START || (node == DECANT_NO_NODE && figure->is_whole))
    return 0;
  if (node == DECANT_NO_NODE)
    node = decant_subject_focus (subject);
  if (go == DECANT_GO_BEFORE || go == DECANT_GO_AFTER)
    return go_aside (subject, figure, node, go == DECANT_GO_AFTER ? 1 : -1);
  return go_along (subject, node, go == DECANT_GO_DOWN || go == DECANT_GO_FAR_DOWN,
                   go >= DECANT_GO_FAR_UP ? FAR : 1);
}

DecantNode
decant_node_at_depth (const DecantSubject *subject, guint32 depth)
{
  const DecantTree *tree = decant_subject_tree (subject);
  const DecantPath *solution = subject->solution;
  guint32 count = decant_census_count (subject->census);
  DecantNode nearest = 0;

  if (solution != NULL && depth <= solution->n_moves)
    return solution->nodes[depth - (solution->nodes[depth] == DECANT_NO_NODE)];
  if (decant_tree_is_breadth_first (tree))
    return MIN (decant_tree_depth_start (tree, depth), count - 1);
  for (DecantNode node = 0; node < count; node += count / NODES_SAMPLED + 1)
    if (ABS ((gint64) decant_tree_depth (tree, node) - depth)
        < ABS ((gint64) decant_tree_depth (tree, nearest) - depth))
      nearest = node;
  return nearest;
}
