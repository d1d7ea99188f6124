#include "decant-table.h"

#define MIN_BITS 6
#define PREFETCHED 32

static guint32
room_for (guint bits)
{
  return (1U << bits) / 8 * 5;
}

gboolean
decant_table_rebuild (DecantTable *table, const DecantKeys *keys, guint32 count, DecantBudget *budget,
                      DecantJob *job)
{
  guint32 hashes[PREFETCHED];
  gsize old_size = table->entries.size;

  table->room = 0;
  table->bits = MIN_BITS;
  while (room_for (table->bits) < count)
    table->bits++;
  if (!decant_buffer_reserve (&table->entries, sizeof (guint32) << table->bits, budget))
    return FALSE;

  /* The keys hold all that is needed, so the table grows in place and is filled afresh. */
  memset (table->entries.data, 0, old_size);
  for (DecantNode node = 0; node < keys->count + PREFETCHED; node++)
    {
      guint32 *hash = &hashes[node % PREFETCHED];

      if (node % 65536 == 65535 && decant_job_is_cancelled (job))
        return FALSE;
      if (node >= PREFETCHED)
        decant_table_place (table, *hash, node - PREFETCHED);
      if (node < keys->count)
        {
          DecantPacked key;

          decant_keys_copy (keys, node, 1, key.word);
          *hash = decant_table_hash (key.word, keys->packing.n_words);
          __builtin_prefetch (decant_table_home (table, *hash), 1);
        }
    }
  table->room = room_for (table->bits);
  table->n_built = keys->count;
  return TRUE;
}

DecantNode
decant_table_find (const DecantTable *table, const DecantKeys *keys, const guint64 *words)
{
  guint32 *vacancy = NULL;

  return decant_table_probe (table, keys, decant_table_hash (words, keys->packing.n_words), words, &vacancy);
}
