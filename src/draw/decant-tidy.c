/* Rows are placed from the bottom up. Until the last pass, an x is relative to the parent's. A
 * subtree's outline is followed through first or last children, and where those end, through a
 * thread to the next item on the outline. */
#include "decant-tidy.h"

/* An item, and its x relative to some other. */
typedef struct
{
  guint32 item;
  gint32 x;
} Spot;

/* The ends of a subtree's deepest row, relative to its root. */
typedef struct
{
  Spot left;
  Spot right;
  guint32 height;
} Extent;

typedef struct
{
  const guint32 *first_child;
  gint32 *x;
  Spot *threads; /* item 0 is no thread */
} Tidy;

enum
{
  LEFT,
  RIGHT
};

static inline Spot
descend (const Tidy *tidy, Spot spot, guint side)
{
  guint32 first = tidy->first_child[spot.item];
  guint32 end = tidy->first_child[spot.item + 1];
  guint32 child = side == LEFT ? first : end - 1;

  if (first == end)
    return (Spot){ tidy->threads[spot.item].item, spot.x + tidy->threads[spot.item].x };
  return (Spot){ child, spot.x + tidy->x[child] };
}

static inline void
thread (const Tidy *tidy, Spot from, Spot to)
{
  tidy->threads[from.item] = (Spot){ to.item, to.x - from.x };
}

static inline Spot
moved (Spot spot, gint32 by)
{
  return (Spot){ spot.item, spot.x + by };
}

/* Sets child @index clear of the @forest of its earlier siblings, and adds it to that. */
static inline void
join (const Tidy *tidy, guint32 first, guint index, const Extent *extents, Extent *forest)
{
  gint32 *x = tidy->x + first;
  const Extent *own = &extents[index];
  guint32 shared = MIN (forest->height, own->height);
  Spot right = { first + index - 1, x[index - 1] };
  Spot left = { first + index, 0 };
  guint owner = index - 1;

  x[index] = x[index - 1] + DECANT_COLUMN;
  for (guint32 depth = 1; depth <= shared; depth++)
    {
      gint32 overlap = 0;

      right = descend (tidy, right, RIGHT);
      left = descend (tidy, left, LEFT);
      overlap = right.x + DECANT_COLUMN - (left.x + x[index]);
      while (extents[owner].height < depth)
        owner--;

      /* Short siblings between the two tall ones share the shift, so that they stay evenly spread. */
      for (guint i = owner + 1; overlap > 0 && i <= index; i++)
        x[i] += (gint32) ((gint64) overlap * (i - owner) / (index - owner));
    }

  if (own->height > forest->height)
    {
      thread (tidy, forest->left, moved (descend (tidy, left, LEFT), x[index]));
      forest->left = moved (own->left, x[index]);
    }
  if (own->height < forest->height)
    thread (tidy, moved (own->right, x[index]), descend (tidy, right, RIGHT));
  else
    forest->right = moved (own->right, x[index]);
  forest->height = MAX (forest->height, own->height);
}

static inline Extent
place_children (const Tidy *tidy, guint32 first, guint count, const Extent *extents)
{
  gint32 *x = tidy->x + first;
  Extent forest = extents[0];
  gint32 middle = 0;

  x[0] = 0;
  for (guint i = 1; i < count; i++)
    join (tidy, first, i, extents, &forest);
  middle = x[count - 1] / 2;
  for (guint i = 0; i < count; i++)
    x[i] -= middle;
  return (Extent){ moved (forest.left, -middle), moved (forest.right, -middle), forest.height + 1 };
}

gboolean
decant_tidy (const guint32 *first_child, const guint32 *row_start, guint32 n_rows, gint32 *x,
             DecantBudget *budget, DecantJob *job)
{
  guint32 count = row_start[n_rows];
  g_auto (DecantBuffer) threads = { 0 };
  g_auto (DecantBuffer) even = { 0 };
  g_auto (DecantBuffer) odd = { 0 };
  Tidy tidy = { first_child, x };

  if (!decant_buffer_reserve (&threads, count * sizeof (Spot), budget))
    return FALSE;
  tidy.threads = threads.data;

  for (guint32 row = n_rows; row-- > 0;)
    {
      DecantBuffer *own = row % 2 == 0 ? &even : &odd;
      const Extent *below = row % 2 == 0 ? odd.data : even.data;

      if (!decant_buffer_reserve (own, (row_start[row + 1] - row_start[row]) * sizeof (Extent), budget))
        return FALSE;
      for (guint32 item = row_start[row]; item < row_start[row + 1]; item++)
        {
          guint32 first = first_child[item];
          Extent extent = { { item, 0 }, { item, 0 }, 0 };

          if (item % 65536 == 0 && decant_job_is_cancelled (job))
            return FALSE;
          if (below != NULL && first < first_child[item + 1])
            extent = place_children (&tidy, first, first_child[item + 1] - first,
                                     below + (first - row_start[row + 1]));
          ((Extent *) own->data)[item - row_start[row]] = extent;
        }
    }

  x[0] = 0;
  for (guint32 item = 0; item < count; item++)
    for (guint32 child = first_child[item]; child < first_child[item + 1]; child++)
      x[child] += x[item];
  return TRUE;
}
