/* What the parts of one kernel share. A lane is a node or a state throughout. */
#pragma once

#include "decant-kernel.h"
#include "decant-lane-words.h"

#define INLINE static inline __attribute__ ((always_inline))

/* Loops over a block are unrolled, except for the few nodes that go one by one. */
#if DECANT_LANES > 1
#define UNROLLED _Pragma ("GCC unroll 4")
#else
#define UNROLLED
#endif

/* Each kernel's functions carry its name. */
#define KERNEL(function) G_PASTE (G_PASTE (decant_, DECANT_KERNEL), _##function)

/* Runs the statement with the packing's sizes as @n_fields and @n_words. For usual puzzles they are
 * constants in a copy of its own, so that the compiler unrolls the loops over them. */
/* clang-format off */
#define WITH_SIZES(packing, statement)                                   \
  switch ((packing)->n_words == 1 ? (packing)->n_fields : 0)             \
    {                                                                    \
    case 2: WITH (2, 1, statement) break;                                \
    case 3: WITH (3, 1, statement) break;                                \
    case 4: WITH (4, 1, statement) break;                                \
    case 5: WITH (5, 1, statement) break;                                \
    case 6: WITH (6, 1, statement) break;                                \
    case 7: WITH (7, 1, statement) break;                                \
    default: WITH ((packing)->n_fields, (packing)->n_words, statement)   \
    }
#define WITH(fields, words, statement) { const guint n_fields = (fields), n_words = (words); statement; }
/* clang-format on */

/* Fills the batch with the moves to make from the block, each as its route and its parent's key. */
void KERNEL (choose_moves) (DecantPlan *plan, DecantNode first, guint count, const DecantMadeBy *made_by,
                            const DecantBitmap *bitmap);

/* Turns those into origins and states, with their slots if there is a @bitmap. */
void KERNEL (make_moves) (DecantPlan *plan, const DecantBitmap *bitmap);

void KERNEL (locate) (DecantPlan *plan, const DecantBitmap *bitmap);
guint KERNEL (find_goal) (const DecantPlan *plan, const DecantBatch *batch, guint first);

/* Sets a level for each column from DECANT_LANES keys. */
INLINE void
unpack (const DecantPacking *packing, const guint64 *words, Lanes *levels, guint n_fields, guint n_words)
{
  LaneWords key[DECANT_MAX_KEY_WORDS];
  Lanes rest = lanes_splat (packing->total);

  for (guint word = 0; word < n_words; word++)
    key[word] = lanes_load_words (words + word, n_words);
  for (guint i = 0; i < n_fields; i++)
    {
      const DecantField *field = &packing->field[i];

      levels[i] = lanes_shift_out (key[n_words == 1 ? 0 : field->word], field->shift) & field->mask;
      rest -= levels[i];
    }
  levels[n_fields] = packing->implied_jug != DECANT_NO_JUG ? rest : lanes_splat (DECANT_OUTSIDE_LEVEL);
}

INLINE Lanes
place_within (const DecantFaces *faces, const Lanes *levels, guint n_fields)
{
  Lanes place = lanes_splat (0);

  for (guint i = 0; i < n_fields; i++)
    place += levels[i] * faces->weight[i];
  return place;
}
