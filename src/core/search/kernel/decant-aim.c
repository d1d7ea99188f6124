#include "decant-aim.h"

static guint32
weight_of (const DecantFaces *faces, const DecantPacking *packing, guint jug)
{
  return packing->field_of[jug] < packing->n_fields ? faces->weight[packing->field_of[jug]] : 0;
}

void
decant_aim_init (DecantAimRow *rows, guint lane, DecantMove move, const DecantPuzzle *puzzle,
                 const DecantPacking *packing, const DecantBitmap *bitmap)
{
  const DecantFaces *emptied = &bitmap->faces[bitmap->by_faces ? packing->field_of[move.from] : 0];
  const DecantFaces *filled = &bitmap->faces[bitmap->by_faces ? packing->field_of[move.to] : 0];
  guint32 capacity =
      move.to != DECANT_OUTSIDE ? puzzle->capacities.level[move.to] / packing->unit : G_MAXUINT32;

  /* The tap fills a jug whatever is held. */
  rows->held[lane] = move.from != DECANT_OUTSIDE ? capacity : 0;
  rows->if_emptied[lane] = emptied->empty;
  rows->if_filled[lane] =
      filled->full
      + capacity * (weight_of (filled, packing, move.to) - weight_of (filled, packing, move.from));
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      DecantAimRow *row = rows + 1 + jug;

      row->held[lane] = jug == move.from || jug == move.to ? G_MAXUINT32 : 0;
      row->if_emptied[lane] = weight_of (emptied, packing, jug == move.from ? move.to : jug);
      row->if_filled[lane] = weight_of (filled, packing, jug == move.to ? move.from : jug);
    }
}
