/* A state graph, laid out and painted with the tree's cards. Sizes are in pixels at 100%. */
#pragma once

#include "decant-graph-layout.h"

typedef struct _DecantGraphPicture DecantGraphPicture;

/* What to pick out. Owns nothing. */
typedef struct
{
  DecantMoment moment;        /* of the tree */
  const DecantPath *solution; /* may be NULL */
  DecantVertex selected;      /* or DECANT_NO_VERTEX */
  gboolean is_blank;
} DecantGraphMarks;

/* Waits for Graphviz; see decant_graph_layout_new(). A graph that was cut, or has too many states, is
 * refused with DECANT_ERROR_TOO_LARGE and the greatest depth that fits. To have that at once, make it with
 * a limit of DECANT_GRAPH_MAX_DRAWN states. */
DecantGraphPicture *decant_graph_picture_new (DecantGraph *graph, DecantDirection direction, DecantJob *job,
                                              GError **error);

/* The same, in whichever direction suits @pane better. */
DecantGraphPicture *decant_graph_picture_new_for_pane (DecantGraph *graph, DecantPoint pane, DecantJob *job,
                                                       GError **error);
void decant_graph_picture_free (DecantGraphPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantGraphPicture, decant_graph_picture_free)

const DecantGraph *decant_graph_picture_graph (const DecantGraphPicture *picture);
DecantPoint decant_graph_picture_size (const DecantGraphPicture *picture);
DecantBox decant_graph_picture_card (const DecantGraphPicture *picture, DecantVertex vertex);

/* Higher is better: below 1 the share of the picture that @pane shows, and above it the room to grow. */
double decant_graph_picture_fit (const DecantGraphPicture *picture, DecantPoint pane);

/* The state at a point, and the nearest one in the direction of the unit vector @toward. Both may return
 * DECANT_NO_VERTEX. */
DecantVertex decant_graph_picture_pick (const DecantGraphPicture *picture, DecantPoint point);
DecantVertex decant_graph_picture_neighbour (const DecantGraphPicture *picture, DecantVertex vertex,
                                             DecantPoint toward);

/* From 0, 0. It paints neither the paper nor the legend. */
void decant_graph_picture_paint (cairo_t *cr, const DecantGraphPicture *picture, const DecantPalette *palette,
                                 const DecantGraphMarks *marks);
