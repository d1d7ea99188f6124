#include "decant-kernel.h"

#include "decant-lanes.h"
#include "decant-table.h"

#define INLINE static inline __attribute__ ((always_inline))

INLINE Lanes
field_levels (const DecantField *field, const guint32 *words, gsize stride)
{
  return (lanes_load (words + field->word * stride) >> field->shift) & field->mask;
}

/* Copies the keys of a block into columns, and adds the column for the implied jug or the outside. */
INLINE void
load_block (DecantPlan *plan, DecantNode first, guint count, guint n_words)
{
  const DecantPacking *packing = &plan->keys->packing;
  const guint8 *address = decant_keys_address (plan->keys, first);
  const guint32 last_word_mask = packing->last_word_mask;
  const gsize n_bytes = packing->n_bytes;

  for (guint node = 0; node < count; node++, address += n_bytes)
    for (guint word = 0; word < n_words; word++)
      plan->block[word][node] =
          decant_key_load_word (address, word) & (word + 1 == n_words ? last_word_mask : G_MAXUINT32);

  for (guint node = 0; node < count; node += DECANT_LANES)
    {
      Lanes rest = lanes_splat (DECANT_OUTSIDE_LEVEL);

      if (packing->implied_jug != DECANT_NO_JUG)
        {
          rest = lanes_splat (packing->total);
          for (guint i = 0; i < packing->n_fields; i++)
            rest -= field_levels (&packing->field[i], plan->block[0] + node, G_N_ELEMENTS (plan->block[0]));
        }
      lanes_store (plan->block[n_words] + node, rest);
    }
}

INLINE Lanes
levels_at_ends (const DecantPlan *plan, const DecantMoveEnds *ends, guint move, guint node, guint n_words)
{
  Lanes which = lanes_load (ends->word + move);
  Lanes words = lanes_splat (plan->block[n_words][node]);

  if (DECANT_LANES == 1 || n_words > 6)
    words = lanes_gather (plan->block[0] + node, which * (guint32) G_N_ELEMENTS (plan->block[0]));
  else
    for (guint word = 0; word < n_words; word++)
      words = lanes_select (lanes_equal (which, lanes_splat (word)), lanes_splat (plan->block[word][node]),
                            words);
  return (words >> lanes_load (ends->shift + move)) & lanes_load (ends->mask + move);
}

/* Here a lane is a move, so the states come out in the order that a plain search makes them. */
INLINE void
expand_words (DecantPlan *plan, DecantNode first, guint count, const guint8 *made_by, guint n_words)
{
  static const guint32 ascending[DECANT_MAX_LANES] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
  const DecantBatch batch = plan->batch;
  const guint n_moves = plan->n_moves;
  gsize size = 0;

  load_block (plan, first, count, n_words);
  for (guint node = 0; node < count; node++)
    {
      const guint16 *worth_trying = plan->worth_trying[made_by != NULL ? made_by[node] : DECANT_UNKNOWN_MOVE];

      for (guint move = 0; move < n_moves; move += DECANT_LANES)
        {
          Lanes amount = DECANT_POURED (lanes_min, levels_at_ends (plan, &plan->from, move, node, n_words),
                                        levels_at_ends (plan, &plan->to, move, node, n_words),
                                        lanes_load (plan->capacity + move));
          guint chosen = (worth_trying[move / 16] >> (move % 16))
                         & ~lanes_bits (lanes_equal (amount, lanes_splat (0))) & LANES_ALL;

          lanes_pack (batch.origin + size, lanes_load (ascending) + (node << DECANT_ORIGIN_SHIFT | move),
                      chosen);
          for (gsize word = 0; word < n_words; word++)
            lanes_pack (batch.words + word * DECANT_BATCH_STRIDE + size,
                        plan->block[word][node] + amount * lanes_load (plan->change[word] + move), chosen);
          size += lanes_count (chosen);
        }
    }
  plan->batch.count = size;
}

static void
expand (DecantPlan *plan, DecantNode first, guint count, const guint8 *made_by)
{
  guint n_words = plan->keys->packing.n_words;

  /* The compiler unrolls the loops over words where it knows how many there are. */
  if (n_words == 1)
    expand_words (plan, first, count, made_by, 1);
  else if (n_words == 2)
    expand_words (plan, first, count, made_by, 2);
  else
    expand_words (plan, first, count, made_by, n_words);
}

static void
hash (DecantPlan *plan)
{
  const DecantBatch batch = plan->batch;

  for (guint at = 0; at < batch.count; at += DECANT_LANES)
    {
      Lanes hashes = lanes_splat (0);

      for (gsize word = 0; word < plan->keys->packing.n_words; word++)
        DECANT_HASH_ADD (hashes, lanes_load (batch.words + word * DECANT_BATCH_STRIDE + at));
      lanes_store (batch.slot + at, hashes);
    }
}

INLINE Lanes
slots_in_box (const DecantPacking *packing, const guint32 *words)
{
  Lanes slots = lanes_splat (0);

  for (guint i = 0; i < packing->n_fields; i++)
    slots = slots * (packing->field[i].highest + 1)
            + field_levels (&packing->field[i], words, DECANT_BATCH_STRIDE);
  return slots;
}

INLINE Lanes
slots_on_faces (const DecantPacking *packing, const DecantBitmap *bitmap, const guint32 *words)
{
  const Lanes zero = lanes_splat (0);
  const guint32 *implied_face = bitmap->face[packing->n_fields];
  LaneMask unplaced = lanes_equal (zero, zero);
  Lanes rest = lanes_splat (packing->total);
  Lanes slots = zero;
  Lanes faces = zero;

  for (guint i = 0; i < packing->n_fields; i++)
    {
      const DecantField *field = &packing->field[i];
      Lanes levels = field_levels (field, words, DECANT_BATCH_STRIDE);
      LaneMask empty = lanes_equal (levels, zero);
      LaneMask here = unplaced & (empty | lanes_equal (levels, lanes_splat (field->capacity)));

      slots = lanes_select (i + 1 < packing->n_fields ? here : unplaced, slots,
                            slots * (field->highest + 1) + levels);
      faces = lanes_select (
          here, lanes_select (empty, lanes_splat (bitmap->face[i][0]), lanes_splat (bitmap->face[i][1])),
          faces);
      unplaced ^= here;
      rest -= levels;
    }
  return slots
         + lanes_select (unplaced,
                         lanes_select (lanes_equal (rest, zero), lanes_splat (implied_face[0]),
                                       lanes_splat (implied_face[1])),
                         faces);
}

static void
locate (DecantPlan *plan, const DecantBitmap *bitmap)
{
  const DecantPacking *packing = &plan->keys->packing;
  const DecantBatch batch = plan->batch;

  for (guint at = 0; at < batch.count; at += DECANT_LANES)
    lanes_store (batch.slot + at, bitmap->by_faces ? slots_on_faces (packing, bitmap, batch.words + at)
                                                   : slots_in_box (packing, batch.words + at));
}

static void
filter (DecantPlan *plan, const guint32 *bits, guint shift, guint value)
{
  const DecantBatch batch = plan->batch;
  const guint n_words = plan->keys->packing.n_words;
  gsize size = 0;

  /* Lanes past the end must not lead outside the bitmap. */
  lanes_store (batch.slot + batch.count, lanes_splat (0));
  for (guint at = 0; at < batch.count; at += DECANT_LANES)
    {
      Lanes slots = lanes_load (batch.slot + at);
      Lanes places = slots >> shift;
      Lanes found = (lanes_gather (bits, places >> 5) >> (places & 31)) & 1;
      guint kept = lanes_bits (lanes_equal (found, lanes_splat (value))) & lanes_first (batch.count - at);

      lanes_pack (batch.slot + size, slots, kept);
      lanes_pack (batch.origin + size, lanes_load (batch.origin + at), kept);
      for (guint32 *column = batch.words; column < batch.words + (gsize) n_words * DECANT_BATCH_STRIDE;
           column += DECANT_BATCH_STRIDE)
        lanes_pack (column + size, lanes_load (column + at), kept);
      size += lanes_count (kept);
    }
  plan->batch.count = size;
}

/* Totals wrap at 32 bits here, so this only narrows down the states for decant_goal_is_met(). */
INLINE guint
may_meet_goal (const DecantPlan *plan, const guint32 *words)
{
  const DecantPacking *packing = &plan->keys->packing;
  Lanes right = lanes_splat (plan->always_right);
  Lanes sum = lanes_splat (0);
  Lanes needed = lanes_splat (plan->goal->needed);

  for (guint i = 0; i < packing->n_fields; i++)
    {
      Lanes levels = field_levels (&packing->field[i], words, DECANT_BATCH_STRIDE);

      right = lanes_select (lanes_equal (levels, lanes_splat (plan->wanted[i])), right + 1, right);
      sum += levels;
    }
  if (plan->goal->kind == DECANT_GOAL_TOTAL)
    return lanes_bits (lanes_equal (
        (packing->implied_jug != DECANT_NO_JUG ? lanes_splat (packing->total) : sum) * packing->unit,
        lanes_splat (plan->goal->amount)));

  right = lanes_select (lanes_equal (packing->total - sum, lanes_splat (plan->wanted[packing->n_fields])),
                        right + 1, right);
  return lanes_bits (lanes_equal (lanes_min (right, needed), needed));
}

static guint
find_goal (const DecantPlan *plan, guint first)
{
  const DecantBatch *batch = &plan->batch;

  for (guint at = first; at < batch->count; at += DECANT_LANES)
    for (guint lanes = may_meet_goal (plan, batch->words + at) & lanes_first (batch->count - at); lanes != 0;
         lanes &= lanes - 1)
      {
        DecantState state = decant_plan_state (plan, at + __builtin_ctz (lanes));

        if (decant_goal_is_met (plan->goal, &state))
          return at + __builtin_ctz (lanes);
      }
  return batch->count;
}

const DecantKernel G_PASTE (decant_kernel_, DECANT_KERNEL) = {
  G_STRINGIFY (DECANT_KERNEL), expand, hash, locate, filter, find_goal
};
