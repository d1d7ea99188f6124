/* Makes the states of a batch, finds their bits, and tests them for the goal. */
#include "decant-kernel-private.h"

INLINE void
pack (const DecantPacking *packing, const Lanes *levels, guint64 *words, guint n_fields, guint n_words)
{
  LaneWords key[DECANT_MAX_KEY_WORDS];

  for (guint word = 0; word < n_words; word++)
    key[word] = (LaneWords){ 0 };
  for (guint i = 0; i < n_fields; i++)
    lanes_shift_in (&key[n_words == 1 ? 0 : packing->field[i].word], levels[i], packing->field[i].shift);
  for (guint word = 0; word < n_words; word++)
    lanes_store_words (words + word, n_words, key[word]);
}

INLINE Lanes
own_slots (const DecantPlan *plan, const DecantBitmap *bitmap, const Lanes *levels, guint n_fields)
{
  Lanes slots = lanes_splat (0);

  if (!bitmap->by_faces)
    return place_within (bitmap->faces, levels, n_fields) >> bitmap->shift;
  for (guint column = n_fields + 1; column-- > 0;)
    {
      const DecantFaces *faces = &bitmap->faces[column];

      slots = lanes_select (lanes_equal (levels[column], lanes_splat (0)),
                            place_within (faces, levels, n_fields) + faces->empty,
                            lanes_select (lanes_equal (levels[column], lanes_splat (plan->capacity[column])),
                                          place_within (faces, levels, n_fields) + faces->full, slots));
    }
  return slots;
}

/* Changes @levels, and returns the origins. */
INLINE Lanes
pour (const Lanes *capacities, Lanes routes, Lanes *levels, guint n_columns)
{
  Lanes from = DECANT_ROUTE_FROM (routes);
  Lanes to = DECANT_ROUTE_TO (routes);
  Lanes source = lanes_pick (levels, from, n_columns);
  Lanes destination = lanes_pick (levels, to, n_columns);
  Lanes capacity = lanes_pick (capacities, to, n_columns);
  Lanes amount = DECANT_POURED (lanes_min, source, destination, capacity);
  Lanes origins = DECANT_ROUTE_ORIGIN (routes);

  lanes_put (levels, from, source - amount, n_columns);
  lanes_put (levels, to, destination + amount, n_columns);
  origins = lanes_select (lanes_equal (amount, source), origins | DECANT_MAKING_EMPTIED, origins);
  return lanes_select (lanes_equal (destination + amount, capacity), origins | DECANT_MAKING_FILLED, origins);
}

INLINE void
make_moves (const DecantPlan *restrict plan, const DecantPacking *restrict packing,
            const DecantBitmap *restrict bitmap, DecantBatch batch, guint n_fields, guint n_words)
{
  Lanes capacities[DECANT_PLAN_COLUMNS];

  for (guint column = 0; column <= n_fields; column++)
    capacities[column] = lanes_splat (plan->capacity[column]);
  for (gsize at = 0; at < batch.count; at += DECANT_LANES)
    {
      Lanes levels[DECANT_PLAN_COLUMNS];

      unpack (packing, batch.words + at * n_words, levels, n_fields, n_words);
      lanes_store (batch.origin + at,
                   pour (capacities, lanes_load (batch.origin + at), levels, n_fields + 1));
      pack (packing, levels, batch.words + at * n_words, n_fields, n_words);
      if (bitmap != NULL)
        lanes_store (batch.slot + at, own_slots (plan, bitmap, levels, n_fields));
    }
}

void
KERNEL (make_moves) (DecantPlan *plan, const DecantBitmap *bitmap)
{
  const DecantPacking *packing = &plan->keys->packing;

  WITH_SIZES (packing, make_moves (plan, packing, bitmap, plan->batch, n_fields, n_words));
}

void
KERNEL (locate) (DecantPlan *plan, const DecantBitmap *bitmap)
{
  const DecantPacking *packing = &plan->keys->packing;

  for (gsize at = 0; at < plan->batch.count; at += DECANT_LANES)
    {
      Lanes levels[DECANT_PLAN_COLUMNS];

      unpack (packing, plan->batch.words + at * packing->n_words, levels, packing->n_fields,
              packing->n_words);
      lanes_store (plan->batch.slot + at, own_slots (plan, bitmap, levels, packing->n_fields));
    }
}

/* Totals wrap at 32 bits here, so this only narrows down the states for decant_goal_is_met(). */
INLINE guint
may_meet_goal (const DecantPlan *plan, const guint64 *words, guint n_fields, guint n_words)
{
  const DecantPacking *packing = &plan->keys->packing;
  const Lanes needed = lanes_splat (plan->filter.needed);
  Lanes right = lanes_splat (plan->always_right);
  Lanes sum = lanes_splat (packing->implied_jug != DECANT_NO_JUG ? 0 : -DECANT_OUTSIDE_LEVEL);
  Lanes levels[DECANT_PLAN_COLUMNS];

  unpack (packing, words, levels, n_fields, n_words);
  for (guint column = 0; column <= n_fields; column++)
    {
      right =
          lanes_select (lanes_equal (levels[column], lanes_splat (plan->wanted[column])), right + 1, right);
      sum += levels[column];
    }
  if (plan->filter.total != DECANT_ANY_LEVEL)
    return lanes_bits (lanes_equal (sum * packing->unit, lanes_splat (plan->filter.total)));
  return lanes_bits (lanes_equal (lanes_min (right, needed), needed));
}

INLINE guint
find_goal (const DecantPlan *plan, const DecantBatch *batch, guint first, guint n_fields, guint n_words)
{
  for (gsize at = first; at < batch->count; at += DECANT_LANES)
    for (guint lanes = may_meet_goal (plan, batch->words + at * n_words, n_fields, n_words)
                       & lanes_first (batch->count - at);
         lanes != 0; lanes &= lanes - 1)
      {
        gsize index = at + __builtin_ctz (lanes);
        DecantState state;

        decant_keys_unpack (plan->keys, batch->words + index * n_words, &state);
        if (decant_goal_is_met (&plan->puzzle->goal, &state))
          return index;
      }
  return batch->count;
}

guint
KERNEL (find_goal) (const DecantPlan *plan, const DecantBatch *batch, guint first)
{
  guint index = 0;

  WITH_SIZES (&plan->keys->packing, index = find_goal (plan, batch, first, n_fields, n_words));
  return index;
}
