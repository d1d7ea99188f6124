/* Where a person stands in a tree, with the counts that a figure needs. What is slow to find is found in a
 * worker, and the subject stays as it was until then.
 *
 * It emits "changed". Its property "duplicates" is whether every skipped move is to be drawn. */
#pragma once

#include "decant-subject.h"

#define DECANT_TYPE_VIEWPOINT (decant_viewpoint_get_type ())
G_DECLARE_FINAL_TYPE (DecantViewpoint, decant_viewpoint, DECANT, VIEWPOINT, GObject)

/* @tree and @solution may be NULL. */
void decant_viewpoint_show (DecantViewpoint *self, DecantTree *tree, DecantMoment moment,
                            DecantPath *solution, DecantNode selected);

/* Moves within what is shown. */
void decant_viewpoint_select (DecantViewpoint *self, DecantNode node);

/* Turns to the other children of @parent, or to its other skipped moves. */
void decant_viewpoint_turn (DecantViewpoint *self, DecantNode parent, gboolean turns_skips);

/* Its census is NULL while there is nothing to show. */
const DecantSubject *decant_viewpoint_subject (DecantViewpoint *self);

gboolean decant_viewpoint_lacks_memory (DecantViewpoint *self);
