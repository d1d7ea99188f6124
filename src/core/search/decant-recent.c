#include "decant-recent.h"

void
decant_recent_begin (DecantBuffer *recent, const DecantKeys *keys, DecantBudget *budget)
{
  const gsize n_words = keys->packing.n_words;
  const gsize size = DECANT_RECENT_KEYS * n_words * sizeof (guint64);

  if (!decant_budget_can_spare (budget, size) || !decant_buffer_reserve (recent, size, budget))
    return;

  /* Zeros could be the key of an unseen state, so every place begins with the start. */
  for (gsize i = 0; i < DECANT_RECENT_KEYS; i++)
    decant_keys_copy (keys, 0, 1, (guint64 *) recent->data + i * n_words);
}

/* Without branches, which would be guessed wrong. */
static inline __attribute__ ((always_inline)) guint
sift (guint64 *recent, DecantBatch batch, gsize n_words)
{
  gsize kept = 0;

  for (gsize i = 0; i < batch.count; i++)
    __builtin_prefetch (recent + batch.slot[i] % DECANT_RECENT_KEYS * n_words, 1);

  for (gsize i = 0; i < batch.count; i++)
    {
      guint64 *entry = recent + batch.slot[i] % DECANT_RECENT_KEYS * n_words;
      guint64 difference = 0;

      for (gsize word = 0; word < n_words; word++)
        {
          guint64 value = batch.words[i * n_words + word];

          difference |= entry[word] ^ value;
          entry[word] = batch.words[kept * n_words + word] = value;
        }
      batch.origin[kept] = batch.origin[i];
      batch.slot[kept] = batch.slot[i];
      kept += difference != 0;
    }
  return kept;
}

void
decant_recent_sift (DecantBuffer *recent, DecantBatch *batch, gsize n_words)
{
  batch->count = n_words == 1 ? sift (recent->data, *batch, 1) : sift (recent->data, *batch, n_words);
}
