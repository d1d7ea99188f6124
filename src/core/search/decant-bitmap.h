/* One bit for each state that could be reached.
 *
 * After any move some jug is empty or full, so a state lies on a face of the box of all states. It
 * is numbered within the face of the first such jug, by the levels of the others. Where jugs are
 * small, the whole box has fewer bits than its faces, and is used instead. */
#pragma once

#include "decant-keys.h"

typedef struct
{
  guint64 n_bits; /* G_MAXUINT64 if there are too many to number */
  gboolean by_faces;

  /* Where the "empty" and "full" faces begin: for each field, then for the implied jug. */
  guint32 face[DECANT_MAX_JUGS + 1][2];
  DecantBuffer bits;
} DecantBitmap;

/* Chooses the numbering, and allocates nothing. */
void decant_bitmap_init (DecantBitmap *bitmap, const DecantPacking *packing, gboolean by_faces);
