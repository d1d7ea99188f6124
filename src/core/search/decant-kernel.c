#include "decant-kernel.h"

#include "decant-lanes.h"
#include "decant-table.h"

#define INLINE static inline __attribute__ ((always_inline))

/* Up to this many vectors of moves stay in registers. */
#define GROUPS_HELD 4

/* Runs the statements with @name set to @value. Up to @most it is a constant in a copy of its own, so
 * that the compiler can unroll loops over it and keep their tables in registers. */
#define WITH_CONSTANT(name, value, most, ...)                                                                \
  switch ((value) <= (most) ? (value) : 0)                                                                   \
    {                                                                                                        \
      CASE (name, 1, __VA_ARGS__)                                                                            \
      CASE (name, 2, __VA_ARGS__)                                                                            \
      CASE (name, 3, __VA_ARGS__)                                                                            \
      CASE (name, 4, __VA_ARGS__)                                                                            \
      CASE (name, 5, __VA_ARGS__) CASE (name, 6, __VA_ARGS__) CASE (name, 7, __VA_ARGS__) default:           \
      {                                                                                                      \
        const guint name = (value);                                                                          \
        __VA_ARGS__;                                                                                         \
      }                                                                                                      \
    }
#define CASE(name, number, ...)                                                                              \
  case number:                                                                                               \
    {                                                                                                        \
      const guint name = number;                                                                             \
      __VA_ARGS__;                                                                                           \
      break;                                                                                                 \
    }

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

/* One end of DECANT_LANES moves. */
typedef struct
{
  Lanes word;
  Lanes shift;
  Lanes mask;
} Ends;

typedef struct
{
  Ends from;
  Ends to;
  Lanes capacity;
  Lanes first_change;
} Moves;

INLINE Ends
load_ends (const DecantMoveEnds *ends, guint move)
{
  return (Ends){ lanes_load (ends->word + move), lanes_load (ends->shift + move),
                 lanes_load (ends->mask + move) };
}

INLINE Moves
load_moves (const DecantPlan *plan, guint move)
{
  return (Moves){ load_ends (&plan->from, move), load_ends (&plan->to, move),
                  lanes_load (plan->capacity + move), lanes_load (plan->change[0] + move) };
}

INLINE Lanes
levels_at (const DecantPlan *plan, Ends ends, guint node, guint n_words)
{
  Lanes words = lanes_splat (plan->block[n_words][node]);

  if (n_words > 6)
    words = lanes_gather (plan->block[0] + node, ends.word * (guint32) G_N_ELEMENTS (plan->block[0]));
  else
    for (guint word = 0; word < n_words; word++)
      words = lanes_select (lanes_equal (ends.word, lanes_splat (word)),
                            lanes_splat (plan->block[word][node]), words);
  return (words >> ends.shift) & ends.mask;
}

/* Here a lane is a move, so the states come out in the order that a plain search makes them. */
INLINE gsize
try_moves (const DecantPlan *restrict plan, guint count, const guint8 *restrict made_by,
           guint32 *restrict origins, guint32 *restrict words, guint n_words, guint n_groups)
{
  Lanes origin = lanes_ascending ();
  Moves held[GROUPS_HELD];
  gsize size = 0;

  for (guint group = 0; group < MIN (n_groups, GROUPS_HELD); group++)
    held[group] = load_moves (plan, group * DECANT_LANES);

  for (guint node = 0; node < count; node++, origin += 1U << DECANT_ORIGIN_SHIFT)
    {
      const guint16 *worth_trying = plan->worth_trying[made_by[node]];

#pragma GCC unroll 4
      for (guint group = 0; group < n_groups; group++)
        {
          guint move = group * DECANT_LANES;
          Moves moves = n_groups <= GROUPS_HELD ? held[group] : load_moves (plan, move);
          Lanes amount = DECANT_POURED (lanes_min, levels_at (plan, moves.from, node, n_words),
                                        levels_at (plan, moves.to, node, n_words), moves.capacity);
          guint chosen = lanes_nonzero (amount, worth_trying[move / 16] >> (move % 16));

          lanes_pack (origins + size, origin + move, chosen);
          for (gsize word = 0; word < n_words; word++)
            lanes_pack (words + word * DECANT_BATCH_STRIDE + size,
                        plan->block[word][node]
                            + amount
                                  * (word == 0 ? moves.first_change : lanes_load (plan->change[word] + move)),
                        chosen);
          size += lanes_count (chosen);
        }
    }
  return size;
}

static void
expand (DecantPlan *plan, DecantNode first, guint count, const guint8 *made_by)
{
  guint n_groups = (plan->n_moves + DECANT_LANES - 1) / DECANT_LANES;

  WITH_CONSTANT (n_words, plan->keys->packing.n_words, 2, load_block (plan, first, count, n_words);
                 WITH_CONSTANT (groups, n_groups, GROUPS_HELD,
                                plan->batch.count = try_moves (plan, count, made_by, plan->batch.origin,
                                                               plan->batch.words, n_words, groups)));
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
slots_in_box (const DecantPacking *packing, const guint32 *words, guint n_fields)
{
  Lanes slots = lanes_splat (0);

  for (guint i = 0; i < n_fields; i++)
    slots = slots * (packing->field[i].highest + 1)
            + field_levels (&packing->field[i], words, DECANT_BATCH_STRIDE);
  return slots;
}

INLINE Lanes
slots_on_faces (const DecantPacking *packing, const DecantBitmap *bitmap, const guint32 *words,
                guint n_fields)
{
  const Lanes zero = lanes_splat (0);
  const guint32 *implied_face = bitmap->face[n_fields];
  LaneMask unplaced = lanes_equal (zero, zero);
  Lanes rest = lanes_splat (packing->total);
  Lanes slots = zero;
  Lanes faces = zero;

  for (guint i = 0; i < n_fields; i++)
    {
      const DecantField *field = &packing->field[i];
      Lanes levels = field_levels (field, words, DECANT_BATCH_STRIDE);
      LaneMask empty = lanes_equal_where (unplaced, levels, zero);
      LaneMask full = lanes_equal_where (unplaced, levels, lanes_splat (field->capacity));
      LaneMask here = lanes_toggle (empty, full);

      slots = lanes_select (i + 1 < n_fields ? here : unplaced, slots, slots * (field->highest + 1) + levels);
      faces = lanes_select (empty, lanes_splat (bitmap->face[i][0]),
                            lanes_select (full, lanes_splat (bitmap->face[i][1]), faces));
      unplaced = lanes_toggle (unplaced, here);
      rest -= levels;
    }
  return slots
         + lanes_select (unplaced,
                         lanes_select (lanes_equal (rest, zero), lanes_splat (implied_face[0]),
                                       lanes_splat (implied_face[1])),
                         faces);
}

INLINE void
locate_fields (const DecantPacking *restrict packing, const DecantBitmap *restrict bitmap,
               const guint32 *words, guint count, guint32 *restrict slots, guint n_fields)
{
  for (gsize at = 0; bitmap->by_faces && at < count; at += DECANT_LANES)
    lanes_store (slots + at, slots_on_faces (packing, bitmap, words + at, n_fields));
  for (gsize at = 0; !bitmap->by_faces && at < count; at += DECANT_LANES)
    lanes_store (slots + at, slots_in_box (packing, words + at, n_fields));
}

static void
locate (DecantPlan *plan, const DecantBitmap *bitmap)
{
  const DecantPacking *packing = &plan->keys->packing;

  WITH_CONSTANT (
      n_fields, packing->n_fields, 7,
      locate_fields (packing, bitmap, plan->batch.words, plan->batch.count, plan->batch.slot, n_fields));
}

INLINE gsize
filter_words (DecantBatch batch, const guint32 *bits, guint shift, guint value, guint n_words)
{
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
      for (gsize word = 0; word < n_words; word++)
        lanes_pack (batch.words + word * DECANT_BATCH_STRIDE + size,
                    lanes_load (batch.words + word * DECANT_BATCH_STRIDE + at), kept);
      size += lanes_count (kept);
    }
  return size;
}

static void
filter (DecantPlan *plan, const guint32 *bits, guint shift, guint value)
{
  WITH_CONSTANT (n_words, plan->keys->packing.n_words, 2,
                 plan->batch.count = filter_words (plan->batch, bits, shift, value, n_words));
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
