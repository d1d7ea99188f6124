/* A tree, a state graph or a state map composed on white, with its heading and legend. */
#pragma once

#include "decant-graph.h"
#include "decant-report.h"
#include "decant-scene.h"

/* The most that a medium can show legibly: a size in pixels at 100%, and a number of nodes. */
typedef struct
{
  double width;
  double height;
  guint32 n_items;
} DecantPictureLimits;

typedef struct _DecantPicture DecantPicture;

/* Refuses a tree that does not fit in @limits, and suggests a depth that does. */
DecantPicture *decant_picture_new (const DecantReport *report, DecantPictureLimits limits, DecantJob *job,
                                   GError **error);
void decant_picture_free (DecantPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantPicture, decant_picture_free)

const DecantReport *decant_picture_report (const DecantPicture *picture);

/* The first is for a whole tree only; the second is NULL unless this is a graph. */
const DecantScene *decant_picture_scene (const DecantPicture *picture);
const DecantGraph *decant_picture_graph (const DecantPicture *picture);

/* Only slides have several. A picture begins at page 0. */
guint decant_picture_n_pages (const DecantPicture *picture);
gboolean decant_picture_turn_to (DecantPicture *picture, guint page, DecantJob *job, GError **error);

DecantPoint decant_picture_size (const DecantPicture *picture);
void decant_picture_paint (const DecantPicture *picture, cairo_t *cr);

/* The title, if any, on one line, as TeX refuses an empty one; then the caption. */
char *decant_picture_heading (const DecantPicture *picture);

/* Whether a limit kept states off its map. */
gboolean decant_picture_is_partial (const DecantPicture *picture);
