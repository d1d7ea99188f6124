#include "decant-keys.h"

#include <stdlib.h>

static int
compare_fields (const void *a, const void *b)
{
  const DecantField *first = a;
  const DecantField *second = b;

  if (first->highest != second->highest)
    return first->highest < second->highest ? -1 : 1;
  return (int) first->jug - (int) second->jug;
}

/* Widest first, each into the first word with room; no field straddles two words. */
static void
place_fields (DecantPacking *packing)
{
  guint used[DECANT_MAX_KEY_WORDS] = { 0 };
  guint last_bytes = 0;

  packing->n_words = 1;
  for (guint i = packing->n_fields; i-- > 0;)
    {
      DecantField *field = &packing->field[i];
      guint width = g_bit_storage (field->highest);

      while (used[field->word] + width > 64)
        field->word++;
      field->shift = used[field->word];
      field->mask = (1U << width) - 1;
      used[field->word] += width;
      packing->n_words = MAX (packing->n_words, field->word + 1);
    }
  last_bytes = MAX ((used[packing->n_words - 1] + 7) / 8, 1);
  packing->n_bytes = 8 * (packing->n_words - 1) + last_bytes;
  packing->last_word_mask = G_MAXUINT64 >> (64 - 8 * last_bytes);
}

void
decant_keys_init (DecantKeys *keys, const DecantPuzzle *puzzle)
{
  DecantPacking *packing = &keys->packing;
  guint32 unit = decant_puzzle_divisor (puzzle);
  guint64 total = decant_state_total (&puzzle->start) / unit;
  gboolean has_tap = decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_FILL) > 0;

  *keys = (DecantKeys){ .packing = { .unit = unit, .total = total, .implied_jug = DECANT_NO_JUG } };
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      guint32 capacity = puzzle->capacities.level[jug] / unit;
      guint32 highest = has_tap ? capacity : MIN (capacity, total);

      if (highest > 0)
        packing->field[packing->n_fields++] =
            (DecantField){ .jug = jug, .capacity = capacity, .highest = highest };
    }
  qsort (packing->field, packing->n_fields, sizeof (DecantField), compare_fields);
  if (packing->n_fields > 0 && decant_puzzle_keeps_total (puzzle))
    packing->implied_jug = packing->field[--packing->n_fields].jug;
  place_fields (packing);
  memset (packing->field_of, (int) packing->n_fields, sizeof packing->field_of);
  for (guint i = 0; i < packing->n_fields; i++)
    packing->field_of[packing->field[i].jug] = i;
}

void
decant_keys_pack (const DecantKeys *keys, const DecantState *state, DecantPacked *key)
{
  const DecantPacking *packing = &keys->packing;

  *key = (DecantPacked){ 0 };
  for (guint i = 0; i < packing->n_fields; i++)
    {
      const DecantField *field = &packing->field[i];
      guint32 level = state->level[field->jug];

      key->word[field->word] |= (guint64) (packing->unit > 1 ? level / packing->unit : level) << field->shift;
    }
}

void
decant_keys_unpack (const DecantKeys *keys, const guint64 *words, DecantState *state)
{
  const DecantPacking *packing = &keys->packing;
  guint32 rest = packing->total;

  *state = (DecantState){ 0 };
  for (guint i = 0; i < packing->n_fields; i++)
    {
      const DecantField *field = &packing->field[i];
      guint32 level = (words[field->word] >> field->shift) & field->mask;

      state->level[field->jug] = level * packing->unit;
      rest -= level;
    }
  if (packing->implied_jug != DECANT_NO_JUG)
    state->level[packing->implied_jug] = rest * packing->unit;
}

DecantState
decant_keys_state (const DecantKeys *keys, DecantNode node)
{
  DecantPacked key;
  DecantState state;

  decant_keys_copy (keys, node, 1, key.word);
  decant_keys_unpack (keys, key.word, &state);
  return state;
}

guint32
decant_keys_highest (const DecantKeys *keys, guint jug)
{
  const DecantField field = keys->packing.field[keys->packing.field_of[jug]];
  guint32 highest = 0;

  for (DecantNode node = 0; node < keys->count; node++)
    highest =
        MAX (highest, (decant_key_load_word (decant_keys_address (keys, node), field.word) >> field.shift)
                          & field.mask);
  return highest * keys->packing.unit;
}

DecantNode
decant_keys_scan (const DecantKeys *keys, DecantNode first, const guint64 *words)
{
  guint64 mask = keys->packing.n_words == 1 ? keys->packing.last_word_mask : G_MAXUINT64;

  for (DecantNode node = first; node < keys->count; node++)
    if (G_UNLIKELY ((decant_key_load_word (decant_keys_address (keys, node), 0) & mask) == words[0])
        && decant_keys_match (keys, node, words))
      return node;
  return DECANT_NO_NODE;
}
