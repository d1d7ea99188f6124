/* A laid-out tree with what to mark in it, and the part of it that is in sight. */
#pragma once

#include "decant-card.h"
#include "decant-layout.h"
#include "decant-path.h"
#include "decant-replay.h"

/* Owns nothing. */
typedef struct
{
  const DecantLayout *layout;
  DecantMetrics metrics;
  double card_scale; /* below this, the tree is drawn as a silhouette */
  DecantPalette palette;
  DecantMoment moment;
  guint32 found;              /* nodes at that moment */
  const DecantPath *solution; /* either path may be NULL */
  const DecantPath *way;      /* to a selected node that is off the solution */
  DecantNode selected;
  DecantItem pointed; /* a ghost, whose original gets an arrow */
  gboolean is_blank;
} DecantScene;

/* The world is in pixels at 100%, with the middle of the root at 0, 0. */
typedef struct
{
  DecantPoint origin; /* the world point at the top left */
  DecantPoint scale;  /* the two differ only below the scene's card_scale */
  double width;
  double height;
} DecantViewport;

/* The end of the search, in light colours, with nothing marked. */
void decant_scene_init (DecantScene *scene, const DecantLayout *layout);
void decant_scene_set_moment (DecantScene *scene, DecantMoment moment);

/* For a node that is found by @moment, at @depth. @solution may be NULL. */
DecantLook decant_node_look (const DecantTree *tree, DecantMoment moment, const DecantPath *solution,
                             DecantNode node, guint32 depth);

gboolean decant_scene_shows (const DecantScene *scene, DecantItem item);
DecantLook decant_scene_look (const DecantScene *scene, guint32 row, DecantItem item);

/* Returns the item that @path passes on @row, if that is shown; otherwise DECANT_NO_ITEM. */
DecantItem decant_scene_path_item (const DecantScene *scene, const DecantPath *path, guint32 row);

/* In columns. It has one more for a goal that the search stopped short of. */
DecantSpan decant_scene_span (const DecantScene *scene);

/* In the world. */
DecantPoint decant_scene_middle (const DecantScene *scene, guint32 row, DecantItem item);
DecantBox decant_scene_card (const DecantScene *scene, DecantPoint middle);
DecantBox decant_scene_bounds (const DecantScene *scene);

/* Returns the item at a point of the viewport, or DECANT_NO_ITEM. */
DecantItem decant_scene_pick (const DecantScene *scene, const DecantViewport *viewport, double x, double y);

/* The rows in sight, from @first up to @end. */
void decant_scene_rows_in_sight (const DecantScene *scene, const DecantViewport *viewport, guint32 *first,
                                 guint32 *end);

static inline DecantPoint
decant_viewport_project (const DecantViewport *viewport, DecantPoint world)
{
  return (DecantPoint){ (world.x - viewport->origin.x) * viewport->scale.x,
                        (world.y - viewport->origin.y) * viewport->scale.y };
}

static inline DecantPoint
decant_viewport_unproject (const DecantViewport *viewport, double x, double y)
{
  return (DecantPoint){ viewport->origin.x + x / viewport->scale.x,
                        viewport->origin.y + y / viewport->scale.y };
}
