#include "decant-bitmap.h"

static double
count_without (const DecantPacking *packing, guint left_out)
{
  double count = 1;

  for (guint i = 0; i < packing->n_fields; i++)
    if (i != left_out)
      count *= packing->field[i].highest + 1.0;
  return count;
}

void
decant_bitmap_init (DecantBitmap *bitmap, const DecantPacking *packing, gboolean by_faces)
{
  guint n_jugs = packing->n_fields + (packing->implied_jug != DECANT_NO_JUG);
  double n_bits = by_faces ? 0 : count_without (packing, DECANT_NO_JUG);

  *bitmap = (DecantBitmap){ .by_faces = by_faces };
  for (guint i = 0; by_faces && i < n_jugs; i++)
    for (guint side = 0; side < 2 && n_bits < G_MAXUINT32; side++)
      {
        /* With the implied jug empty or full, it is the last field that follows from the rest. */
        bitmap->face[i][side] = (guint32) n_bits;
        n_bits += count_without (packing, MIN (i, packing->n_fields - 1));
      }
  bitmap->n_bits = n_bits < G_MAXUINT32 ? (guint64) n_bits : G_MAXUINT64;
}
