/* One kernel: its table, and the loops that turn states into nodes. */
#include "decant-kernel-private.h"

/* What the search writes next is often in the scout's cache, and is claimed this far ahead. */
#define BYTES_AHEAD 2048

static void
expand (DecantPlan *plan, DecantNode first, guint count, const DecantMadeBy *made_by,
        const DecantBitmap *bitmap)
{
  KERNEL (choose_moves) (plan, first, count, made_by, bitmap);
  KERNEL (make_moves) (plan, bitmap);
  if (plan->puzzle->n_forbidden > 0)
    decant_plan_drop_forbidden (plan);
}

INLINE void
claim (void *data, gsize size)
{
  for (gsize offset = 0; offset < size; offset += DECANT_CACHE_LINE)
    __builtin_prefetch ((char *) data + offset, 1);
}

static void
mark (DecantBitmap *bitmap, const guint32 *slots, guint count)
{
  guint32 *bits = bitmap->bits.data;

  UNROLLED
  for (gsize i = 0; i < count; i++)
    bits[slots[i] / 32] |= 1U << (slots[i] % 32);
}

/* In a large batch every state is written, and a seen one is overwritten by the next, as a branch would
 * be guessed wrong. Along a chain it is guessed right, and lets the next expansion begin at once. */
static void
admit (DecantBitmap *bitmap, DecantKeys *keys, const DecantBatch *shared_batch, guint32 *origins)
{
  const gboolean is_large = DECANT_LANES > 1;
  const DecantBatch batch = *shared_batch; /* a copy, which the stores below cannot be taken to change */
  const gsize n_bytes = keys->packing.n_bytes;
  guint32 *bits = bitmap->bits.data;
  guint8 *address = decant_keys_address (keys, keys->count);
  gsize admitted = 0;

  if (is_large)
    {
      claim (address + BYTES_AHEAD, batch.count * n_bytes);
      UNROLLED
      for (gsize i = 0; i < batch.count; i++)
        __builtin_prefetch (bits + batch.slot[i] / 32, 1);
    }
  for (gsize i = 0; i < batch.count; i++)
    {
      guint32 slot = batch.slot[i];
      guint32 marks = bits[slot / 32];
      guint32 marked = marks | 1U << (slot % 32);

      if (!is_large && marked == marks)
        continue;
      bits[slot / 32] = marked;
      decant_key_store_word (address + admitted * n_bytes, 0, batch.words[i]);
      origins[admitted] = batch.origin[i];
      admitted += !is_large || marked != marks;
    }
  keys->count += admitted;
}

static guint32
link_nodes (DecantShape *shape, DecantNode head, DecantNode first, guint count,
            const guint32 *restrict origins, DecantMadeBy *restrict made_by)
{
  DecantLinker linker = decant_shape_linker (shape, first, head + (origins[0] >> DECANT_ORIGIN_SHIFT));
  guint32 longest_queue = 0;

  if (DECANT_LANES > 1)
    claim (made_by + BYTES_AHEAD / sizeof *made_by, count * sizeof *made_by);

  UNROLLED
  for (gsize i = 0; i < count; i++)
    decant_shape_link (&linker, first + i, (gsize) head + (origins[i] >> DECANT_ORIGIN_SHIFT));
  for (guint32 i = 0; i < count; i++)
    {
      made_by[i] = origins[i];
      longest_queue = MAX (longest_queue, first + i - head - (origins[i] >> DECANT_ORIGIN_SHIFT));
    }
  return longest_queue;
}

static guint
aim (const DecantAimRow *rows, const guint32 *levels, guint n_jugs, const guint32 *bits, guint wanted,
     guint32 *slots)
{
  guint marked = 0;

  for (gsize lane = 0; lane < DECANT_GROUP && wanted >> lane != 0; lane += DECANT_LANES)
    {
      Lanes capacity = lanes_load (rows->held + lane);
      Lanes if_emptied = lanes_load (rows->if_emptied + lane);
      Lanes if_filled = lanes_load (rows->if_filled + lane);
      Lanes held = lanes_splat (0);
      Lanes slot;

      for (gsize jug = 0; jug < n_jugs; jug++)
        {
          held += lanes_load (rows[jug + 1].held + lane) & levels[jug];
          if_emptied += lanes_load (rows[jug + 1].if_emptied + lane) * levels[jug];
          if_filled += lanes_load (rows[jug + 1].if_filled + lane) * levels[jug];
        }
      slot = lanes_select (lanes_equal (lanes_min (held, capacity), capacity), if_filled, if_emptied);
      lanes_store (slots + lane, slot);
    }
  for (guint left = wanted; left != 0; left &= left - 1)
    marked |= (bits[slots[__builtin_ctz (left)] / 32] >> slots[__builtin_ctz (left)] % 32 & 1)
              << __builtin_ctz (left);
  return wanted & ~marked;
}

const DecantKernel G_PASTE (decant_kernel_, DECANT_KERNEL) = {
  G_STRINGIFY (DECANT_KERNEL),
  expand,
  KERNEL (locate),
  KERNEL (find_goal),
  claim,
  mark,
  admit,
  link_nodes,
  aim,
};
