/* The nodes and edges of a scene with their styles settled, for every painter and format alike. */
#pragma once

#include "decant-scene.h"

typedef struct
{
  DecantLook look; /* solution, selected (for the way to the selection), ghost or none */
  DecantMove move;
  DecantItem from;
  DecantPoint start;    /* the middle of that item */
  gboolean is_crossing; /* it comes from another branch than the one that its node is placed in */
} DecantEdge;

typedef struct
{
  DecantItem item; /* the layout's count, for a goal that the search stopped short of */
  DecantPoint middle;
  DecantCard card;

  /* Into the node, as the search made it; and by the solution, if that takes another. */
  guint n_edges;
  DecantEdge edges[2];
} DecantStyledNode;

/* Returns whether to go on. */
typedef gboolean (*DecantNodeVisitor) (gpointer data, const DecantStyledNode *node);

/* Visits what the scene's moment shows, row by row. Given a @viewport, it leaves out what cannot be in sight.
 */
void decant_walk (const DecantScene *scene, const DecantViewport *viewport, DecantNodeVisitor visit,
                  gpointer data);
