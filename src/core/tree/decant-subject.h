/* What a figure is to show: a tree at some moment, and where in it a person is. */
#pragma once

#include "decant-branches.h"
#include "decant-path.h"

/* Which way depth runs. */
typedef enum
{
  DECANT_DIRECTION_BEST,
  DECANT_DIRECTION_DOWN,
  DECANT_DIRECTION_RIGHT,
} DecantDirection;

/* How often a person has asked for more of one node's children, or of its skipped moves. */
typedef struct
{
  DecantNode parent;
  guint n_children_turns;
  guint n_skip_turns;
} DecantTurns;

/* Owns nothing. */
typedef struct
{
  DecantCensus *census;
  const DecantPath *solution;       /* may be NULL, like the next */
  const DecantOriginals *originals; /* of the focus's skipped moves */
  DecantNode selected;
  DecantNode trail; /* a node that the person has come up from, or 0 */
  DecantTurns turns;
  DecantDirection direction;
  gboolean is_focused; /* even if the whole tree would fit */
  gboolean has_duplicates;
  gboolean is_blank;
  gboolean hides_moves;
  gboolean is_bare; /* no footer, and nothing that tells how deep the search will go */
  guint32 n_rows;   /* no node shown is deeper, so a whole view needs room for no more; 0 for all */
} DecantSubject;

static inline DecantTree *
decant_subject_tree (const DecantSubject *subject)
{
  return decant_census_tree (subject->census);
}

/* The node that the view is about: the selected one or, on the timeline, the one being expanded; with
 * neither, the goal, the end of a loop or the start. */
DecantNode decant_subject_focus (const DecantSubject *subject);

/* The child that a step down from @node leads to: the solution's, the trail's, or the one with the most
 * below it. */
DecantNode decant_subject_descend (const DecantSubject *subject, DecantNode node);

/* The same for a step up, which on the solution is the solution's. */
DecantNode decant_subject_ascend (const DecantSubject *subject, DecantNode node);

/* The child of @node that the trail passes, or DECANT_NO_NODE. */
DecantNode decant_subject_retrace (const DecantSubject *subject, DecantNode node);

gboolean decant_subject_solves_by (const DecantSubject *subject, DecantNode node);
