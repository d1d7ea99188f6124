/* What the kinds of picture share. Each kind is a row of functions. */
#pragma once

#include "decant-graph-picture.h"
#include "decant-map.h"
#include "decant-picture.h"

typedef struct
{
  /* Sets the picture's subject_size, which for a picture of a pane is there already. */
  gboolean (*prepare) (DecantPicture *picture, DecantPictureLimits limits, DecantJob *job, GError **error);

  /* From the top left, in the middle of @width. Returns the height. With a NULL @cr it only measures, which
   * is not asked of a pane or a slide. */
  double (*paint) (const DecantPicture *picture, cairo_t *cr, double width);
} DecantPictureKind;

extern const DecantPictureKind decant_picture_of_tree;
extern const DecantPictureKind decant_picture_of_pane;
extern const DecantPictureKind decant_picture_of_deck;
extern const DecantPictureKind decant_picture_of_graph;
extern const DecantPictureKind decant_picture_of_map;

struct _DecantPicture
{
  const DecantPictureKind *kind;
  DecantReport report; /* holds its tree, title and paths */
  DecantPoint subject_size;
  char *outcome; /* a sentence for the caption, about how much is shown; may be NULL */
  GString *caption;

  DecantLayout *layout;
  DecantScene scene;
  DecantSubject subject;
  DecantOriginals *originals;
  DecantGraph *graph;
  DecantGraphPicture *graph_picture;
  DecantMap *map;
  GArray *slides;
  guint page;
};
