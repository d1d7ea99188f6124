/* Chooses the moves to make from a block: those that are not futile, move something, and find a clear
 * bit. That leaves little more than one for each node. */
#include "decant-kernel-private.h"

/* Call for each node from the last to the first, with every move in @open to begin with. */
INLINE guint32
worth_trying (const DecantFutility *table, const DecantMadeBy *made_by, DecantOpenEnds *open)
{
  const DecantFutility *futility = &table[made_by[0] & DECANT_ORIGIN_MAKING];
  gboolean has_later_sibling = (guint) (made_by[0] ^ made_by[1]) <= DECANT_ORIGIN_MAKING;
  DecantOpenEnds opened = *open & -(DecantOpenEnds) has_later_sibling;

  *open = opened | futility->siblings;
  return decant_both_ends_open (opened | futility->own);
}

INLINE void
rule_out_futile (DecantPlan *plan, const DecantMadeBy *made_by, guint count)
{
  for (guint set = 0; set < plan->n_sets; set++)
    {
      const DecantFutility *table = plan->futility[set];
      guint32 *worth = plan->block.worth_trying + set * plan->block.stride;
      DecantOpenEnds open = table[DECANT_MAKING_UNKNOWN].own;

      UNROLLED
      for (gsize node = count; node-- > 0;)
        worth[node] = worth_trying (table, made_by + node, &open);
      lanes_store (worth + count, lanes_splat (0));
    }
}

INLINE void
put_in_batch (const guint64 *parents, DecantBatch batch, gsize index, guint32 route, guint n_words)
{
  const guint64 *parent = parents + (gsize) DECANT_ROUTE_NODE (route) * n_words;

  batch.origin[index] = route;
  for (gsize word = 0; word < n_words; word++)
    batch.words[index * n_words + word] = parent[word];
}

#if DECANT_LANES == 1

/* For a few nodes, sifting would cost more than it saves. */
INLINE void
choose_moves (DecantPlan *plan, guint count, const DecantBitmap *bitmap, guint n_words)
{
  const DecantBatch batch = plan->batch;
  const guint64 *parents = plan->block.words;
  const gsize n_sets = plan->n_sets;
  gsize size = 0;

  for (guint node = 0; node < count; node++)
    for (gsize set = 0; set < n_sets; set++)
      for (guint32 left = plan->block.worth_trying[set * plan->block.stride + node]; left != 0;
           left &= left - 1)
        put_in_batch (parents, batch, size++,
                      plan->route[set * 32 + __builtin_ctz (left)] | node << DECANT_ORIGIN_SHIFT, n_words);
  plan->batch.count = size;
  plan->tries.count = 0;
}

#else

typedef enum
{
  SLOTS_NONE,
  SLOTS_IN_BOX,
  SLOTS_ON_FACES,
} Slots;

/* Where a move leads in the bitmap, when it ends in one way. */
typedef struct
{
  const guint32 *place; /* of each node */
  guint32 face;
  guint32 step; /* for each unit moved */
} Course;

INLINE void
spread (const DecantPacking *restrict packing, const DecantBitmap *restrict bitmap, DecantBlock block,
        guint count, guint n_fields, guint n_words)
{
  for (gsize node = 0; node < count; node += DECANT_LANES)
    {
      Lanes levels[DECANT_PLAN_COLUMNS];

      unpack (packing, block.words + node * n_words, levels, n_fields, n_words);
      for (guint column = 0; column <= n_fields; column++)
        {
          lanes_store (block.level + column * block.stride + node, levels[column]);
          if (bitmap != NULL && (bitmap->by_faces || column == 0))
            lanes_store (block.place + column * block.stride + node,
                         place_within (&bitmap->faces[column], levels, n_fields));
        }
    }
}

INLINE Course
course_to (DecantBlock block, const DecantBitmap *bitmap, guint32 route, guint column, gboolean is_full)
{
  const DecantFaces *faces = &bitmap->faces[column];

  return (Course){ block.place + column * block.stride, is_full ? faces->full : faces->empty,
                   faces->weight[DECANT_ROUTE_TO (route)] - faces->weight[DECANT_ROUTE_FROM (route)] };
}

/* Adds one move from each node to @tries. */
INLINE void
try_move (const DecantPlan *plan, DecantBlock block, guint count, guint move, const DecantBitmap *bitmap,
          Slots slots, DecantTries *tries)
{
  const guint32 route = plan->route[move];
  const guint from = DECANT_ROUTE_FROM (route);
  const guint to = DECANT_ROUTE_TO (route);
  const guint32 *sources = block.level + from * block.stride;
  const guint32 *destinations = block.level + to * block.stride;
  const guint32 *worth = block.worth_trying + move / 32 * block.stride;
  const Lanes capacity = lanes_splat (plan->capacity[to]);
  const guint shift = slots == SLOTS_IN_BOX ? bitmap->shift : 0;
  Lanes routes = lanes_ascending () << DECANT_ORIGIN_SHIFT | route;
  Course emptying = { 0 };
  Course filling = { 0 };

  if (slots != SLOTS_NONE)
    {
      emptying = course_to (block, bitmap, route, slots == SLOTS_ON_FACES ? from : 0, FALSE);
      filling = course_to (block, bitmap, route, slots == SLOTS_ON_FACES ? to : 0, TRUE);
    }
  for (gsize node = 0; node < count; node += DECANT_LANES, routes += DECANT_LANES << DECANT_ORIGIN_SHIFT)
    {
      Lanes level = lanes_load (destinations + node);
      Lanes amount = DECANT_POURED (lanes_min, lanes_load (sources + node), level, capacity);
      LaneMask fills = lanes_equal (amount, capacity - level);
      guint chosen = lanes_nonzero (amount, lanes_load (worth + node) & 1U << move % 32);

      lanes_pack (tries->route + tries->count, routes, chosen);
      if (slots == SLOTS_IN_BOX)
        lanes_pack (tries->slot + tries->count,
                    (lanes_load (filling.place + node) + amount * filling.step) >> shift, chosen);
      if (slots == SLOTS_ON_FACES)
        lanes_pack (tries->slot + tries->count,
                    lanes_select (fills, lanes_load (filling.place + node) + filling.face,
                                  lanes_load (emptying.place + node) + emptying.face)
                        + amount
                              * lanes_select (fills, lanes_splat (filling.step), lanes_splat (emptying.step)),
                    chosen);
      tries->count += lanes_count (chosen);
    }
}

INLINE gsize
try_moves (const DecantPlan *plan, guint count, const DecantBitmap *bitmap, Slots slots)
{
  /* Copies, which the stores to the tries cannot be taken to change. */
  const DecantBlock block = plan->block;
  const guint n_moves = plan->n_moves;
  DecantTries tries = { 0, plan->tries.route, plan->tries.slot };

  for (guint move = 0; move < n_moves; move++)
    try_move (plan, block, count, move, bitmap, slots, &tries);
  return tries.count;
}

/* Plain loads are quicker than a gather instruction, and more of them can wait for memory at once. */
static gsize
drop_marked (DecantTries tries, const guint32 *bits, guint32 *fetched)
{
  gsize size = 0;

  UNROLLED
  for (gsize i = 0; i < tries.count; i++)
    fetched[i] = bits[tries.slot[i] / 32];

  for (gsize at = 0; at < tries.count; at += DECANT_LANES)
    {
      Lanes slots = lanes_load (tries.slot + at);
      guint kept = lanes_bits (lanes_equal (lanes_load (fetched + at) >> (slots & 31) & 1, lanes_splat (0)))
                   & lanes_first (tries.count - at);

      lanes_pack (tries.slot + size, slots, kept);
      lanes_pack (tries.route + size, lanes_load (tries.route + at), kept);
      size += lanes_count (kept);
    }
  return size;
}

/* The tries are in the order of their moves, so a counting sort by node gives the plain search's order. */
INLINE void
sort_into_batch (DecantPlan *plan, guint count, guint n_words)
{
  const DecantTries tries = plan->tries;
  const DecantBatch batch = plan->batch;
  const guint64 *parents = plan->block.words;
  guint32 *next = plan->block.next_in_batch;

  for (gsize node = 0; node < count; node += DECANT_LANES)
    lanes_store (next + node, lanes_splat (0));
  UNROLLED
  for (gsize i = 0; i < tries.count; i++)
    next[DECANT_ROUTE_NODE (tries.route[i])]++;
  UNROLLED
  for (gsize node = 0, before = 0; node < count; node++)
    {
      guint own = next[node];

      next[node] = before;
      before += own;
    }
  UNROLLED
  for (gsize i = 0; i < tries.count; i++)
    put_in_batch (parents, batch, next[DECANT_ROUTE_NODE (tries.route[i])]++, tries.route[i], n_words);
  plan->batch.count = tries.count;
}

static void
sift_moves (DecantPlan *plan, guint count, const DecantBitmap *bitmap)
{
  const DecantPacking *packing = &plan->keys->packing;

  WITH_SIZES (packing, spread (packing, bitmap, plan->block, count, n_fields, n_words));
  if (bitmap == NULL)
    plan->tries.count = try_moves (plan, count, bitmap, SLOTS_NONE);
  else if (bitmap->by_faces)
    plan->tries.count = try_moves (plan, count, bitmap, SLOTS_ON_FACES);
  else
    plan->tries.count = try_moves (plan, count, bitmap, SLOTS_IN_BOX);

  /* The batch's slots are not set yet, so they lend their memory. */
  if (bitmap != NULL)
    plan->tries.count = drop_marked (plan->tries, bitmap->bits.data, plan->batch.slot);
}

INLINE void
choose_moves (DecantPlan *plan, guint count, const DecantBitmap *bitmap, guint n_words)
{
  sift_moves (plan, count, bitmap);
  sort_into_batch (plan, count, n_words);
}

#endif

void
KERNEL (choose_moves) (DecantPlan *plan, DecantNode first, guint count, const DecantMadeBy *made_by,
                       const DecantBitmap *bitmap)
{
  const DecantPacking *packing = &plan->keys->packing;

  /* This block and the next, which the other thread may have in its cache. */
  if (DECANT_LANES > 1)
    {
      decant_prefetch (decant_keys_address (plan->keys, first), (gsize) 2 * count * packing->n_bytes);
      decant_prefetch (made_by, sizeof *made_by * 2 * count);
    }
  decant_keys_copy (plan->keys, first, count, plan->block.words);
  rule_out_futile (plan, made_by, count);
  if (packing->n_words == 1)
    choose_moves (plan, count, bitmap, 1);
  else
    choose_moves (plan, count, bitmap, packing->n_words);
}
