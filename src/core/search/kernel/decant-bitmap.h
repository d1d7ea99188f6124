/* One bit for each state that could be reached. A state's place is a weighted sum of its levels, so
 * the place of what a move gives follows from the amount moved. */
#pragma once

#include "decant-plan.h"

typedef enum
{
  /* Every combination of levels has a bit. */
  DECANT_NUMBERING_BOX,

  /* After any move some jug is empty or full, so a state lies on a face of the box, and is numbered
   * within it by the other levels. It has a bit on each such face; the first is its own. */
  DECANT_NUMBERING_FACES,

  /* States share bits, as in a hash table without keys. */
  DECANT_NUMBERING_SCATTERED,
} DecantNumbering;

/* The two faces on which one column's jug is empty or full. */
typedef struct
{
  guint32 empty; /* where each begins */
  guint32 full;
  guint32 weight[DECANT_PLAN_COLUMNS];
} DecantFaces;

typedef struct
{
  guint64 n_bits; /* G_MAXUINT64 if there are too many to number */
  gboolean by_faces;
  guint shift;                            /* how many low bits of a scattered place to drop */
  DecantFaces faces[DECANT_PLAN_COLUMNS]; /* without faces, the first has the weights */
  DecantBuffer bits;
} DecantBitmap;

/* Allocates nothing. */
void decant_bitmap_init (DecantBitmap *bitmap, const DecantPacking *packing, DecantNumbering numbering);

/* Lists the slots of a state on all its faces, or its one slot in the box, and returns how many. @levels are
 * in units and by jug. */
guint decant_bitmap_locate (const DecantBitmap *bitmap, const DecantPacking *packing, const guint32 *levels,
                            guint32 slots[DECANT_PLAN_COLUMNS]);
