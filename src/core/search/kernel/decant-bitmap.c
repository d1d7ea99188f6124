#include "decant-bitmap.h"

#include "decant-table.h"

/* Numbers the combinations of all fields but one, and returns how many there are. */
static double
weigh_without (DecantFaces *faces, const DecantPacking *packing, guint left_out)
{
  double count = 1;

  for (guint i = packing->n_fields; i-- > 0 && count < G_MAXUINT32;)
    if (i != left_out)
      {
        faces->weight[i] = (guint32) count;
        count *= packing->field[i].highest + 1.0;
      }
  return count;
}

static double
number_faces (DecantBitmap *bitmap, const DecantPacking *packing)
{
  guint n_jugs = packing->n_fields + (packing->implied_jug != DECANT_NO_JUG);
  double n_bits = 0;

  for (guint column = 0; column < n_jugs; column++)
    {
      DecantFaces *faces = &bitmap->faces[column];

      /* With the implied jug empty or full, it is the last field that follows from the rest. */
      double size = weigh_without (faces, packing, MIN (column, packing->n_fields - 1));

      faces->empty = (guint32) MIN (n_bits, G_MAXUINT32);
      faces->full = (guint32) MIN (n_bits + size, G_MAXUINT32);
      n_bits += 2 * size;
    }
  return n_bits;
}

void
decant_bitmap_init (DecantBitmap *bitmap, const DecantPacking *packing, DecantNumbering numbering)
{
  double n_bits = G_MAXUINT32;

  *bitmap = (DecantBitmap){ .by_faces = numbering == DECANT_NUMBERING_FACES };
  if (numbering == DECANT_NUMBERING_BOX)
    n_bits = weigh_without (bitmap->faces, packing, DECANT_NO_JUG);
  else if (numbering == DECANT_NUMBERING_FACES)
    n_bits = number_faces (bitmap, packing);
  else
    for (guint i = 0; i < packing->n_fields; i++)
      bitmap->faces->weight[i] = decant_table_hash (&(guint64){ i + 1 }, 1) | 1;
  bitmap->n_bits = n_bits < G_MAXUINT32 ? (guint64) n_bits : G_MAXUINT64;
}

static guint32
place_within (const DecantFaces *faces, const DecantPacking *packing, const guint32 *levels)
{
  guint32 place = 0;

  for (guint i = 0; i < packing->n_fields; i++)
    place += levels[packing->field[i].jug] * faces->weight[i];
  return place;
}

guint
decant_bitmap_locate (const DecantBitmap *bitmap, const DecantPacking *packing, const guint32 *levels,
                      guint32 slots[DECANT_PLAN_COLUMNS])
{
  guint count = 0;

  if (!bitmap->by_faces)
    slots[count++] = place_within (bitmap->faces, packing, levels);

  /* The field after the last tells of the implied jug. */
  for (guint i = 0; bitmap->by_faces && i < packing->n_fields + (packing->implied_jug != DECANT_NO_JUG); i++)
    {
      const DecantFaces *faces = &bitmap->faces[i];
      guint32 level = levels[packing->field[i].jug];

      if (level == 0 || level == packing->field[i].capacity)
        slots[count++] = place_within (faces, packing, levels) + (level == 0 ? faces->empty : faces->full);
    }
  return count;
}
