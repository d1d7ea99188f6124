#include "decant-matches.h"

#include "decant-tree-private.h"

/* The nodes between two running counts, and those that are tested together. */
#define BLOCK 16384
#define BATCH 256

/* A pattern in terms of keys. */
typedef struct
{
  gboolean is_impossible;
  DecantPacked mask;
  DecantPacked value;

  /* The implied jug has no bits to compare. It is at its level if the free fields hold the rest. */
  gboolean needs_sum;
  guint32 rest;
  guint n_free;
  DecantField free[DECANT_MAX_JUGS];
} Filter;

struct _DecantMatches
{
  DecantTree *tree;
  Filter filter;
  guint32 n_blocks;
  guint32 before[]; /* the matches before each block, and then all of them */
};

static Filter
make_filter (const DecantTree *tree, const guint64 *wanted)
{
  const DecantPacking *packing = &tree->keys.packing;
  Filter filter = { .rest = packing->total };

  for (guint jug = 0; jug < tree->puzzle.n_jugs; jug++)
    {
      guint place = packing->field_of[jug];
      const DecantField *field = place < packing->n_fields ? &packing->field[place] : NULL;
      guint64 units = wanted[jug] / packing->unit;

      if (wanted[jug] == DECANT_ANY_LEVEL)
        {
          if (field != NULL)
            filter.free[filter.n_free++] = *field;
          continue;
        }
      filter.is_impossible |=
          wanted[jug] % packing->unit != 0 || wanted[jug] > tree->puzzle.capacities.level[jug];
      filter.rest -= units;
      if (field != NULL)
        {
          filter.is_impossible |= units > field->highest;
          filter.mask.word[field->word] |= (guint64) field->mask << field->shift;
          filter.value.word[field->word] |= units << field->shift;
        }
      else if (jug == packing->implied_jug)
        filter.needs_sum = TRUE;
      else
        filter.is_impossible |= units != 0;
    }
  return filter;
}

/* Leaves a zero in @misses for each match among @count nodes from @first, and returns how many there are.
 * The loops have no branches, so that the compiler can test several keys at once. */
static guint
test_batch (const DecantMatches *matches, DecantNode first, guint count, guint32 misses[BATCH])
{
  const DecantKeys *keys = &matches->tree->keys;
  const Filter *filter = &matches->filter;
  const guint8 *address = decant_keys_address (keys, first);
  const gsize n_bytes = keys->packing.n_bytes;
  guint64 words[BATCH];
  guint32 sums[BATCH] = { 0 };
  guint n_matches = 0;

  memset (misses, 0, BATCH * sizeof *misses);
  for (guint word = 0; word < keys->packing.n_words; word++)
    {
      const guint64 mask = filter->mask.word[word];
      const guint64 value = filter->value.word[word];

      if (mask == 0 && !filter->needs_sum)
        continue;
      for (gsize i = 0; i < count; i++)
        words[i] = decant_key_load_word (address + i * n_bytes, word);
      for (gsize i = 0; mask != 0 && i < count; i++)
        {
          guint64 difference = (words[i] & mask) ^ value;

          misses[i] |= (guint32) (difference | difference >> 32);
        }
      for (guint place = 0; filter->needs_sum && place < filter->n_free; place++)
        {
          const DecantField field = filter->free[place];

          for (gsize i = 0; field.word == word && i < count; i++)
            sums[i] += (guint32) (words[i] >> field.shift) & field.mask;
        }
    }
  for (gsize i = 0; filter->needs_sum && i < count; i++)
    misses[i] |= sums[i] ^ filter->rest;
  for (gsize i = 0; i < count; i++)
    n_matches += misses[i] == 0;
  return n_matches;
}

static guint32
count_in_block (const DecantMatches *matches, guint32 block, guint32 n_nodes)
{
  guint32 misses[BATCH];
  guint32 count = 0;

  for (guint32 done = 0; done < n_nodes && !matches->filter.is_impossible; done += BATCH)
    count += test_batch (matches, block * BLOCK + done, MIN (BATCH, n_nodes - done), misses);
  return count;
}

DecantMatches *
decant_matches_new (DecantTree *tree, const guint64 *wanted, DecantJob *job)
{
  guint32 n_nodes = decant_tree_count (tree);
  guint32 n_blocks = n_nodes / BLOCK + 1;
  g_autoptr (DecantMatches) matches = g_malloc0 (sizeof (DecantMatches) + (n_blocks + 1) * sizeof (guint32));

  matches->tree = decant_tree_ref (tree);
  matches->filter = make_filter (tree, wanted);
  matches->n_blocks = n_blocks;
  for (guint32 block = 0; block < n_blocks; block++)
    {
      DecantNode first = block * BLOCK;

      if (!decant_job_report (job, first, n_nodes))
        return NULL;
      matches->before[block + 1] =
          matches->before[block] + count_in_block (matches, block, MIN (BLOCK, n_nodes - first));
    }
  return g_steal_pointer (&matches);
}

void
decant_matches_free (DecantMatches *matches)
{
  decant_tree_unref (matches->tree);
  g_free (matches);
}

guint32
decant_matches_before (const DecantMatches *matches, DecantNode node)
{
  g_return_val_if_fail (node <= decant_tree_count (matches->tree), 0);

  return matches->before[node / BLOCK] + count_in_block (matches, node / BLOCK, node % BLOCK);
}

DecantNode
decant_matches_nth (const DecantMatches *matches, guint32 index)
{
  guint32 n_nodes = decant_tree_count (matches->tree);
  guint32 misses[BATCH];
  guint32 block = 0;

  if (index >= matches->before[matches->n_blocks])
    return DECANT_NO_NODE;
  for (guint32 end = matches->n_blocks; end - block > 1;)
    {
      guint32 middle = block + (end - block) / 2;

      if (matches->before[middle] <= index)
        block = middle;
      else
        end = middle;
    }

  index -= matches->before[block];
  for (DecantNode first = block * BLOCK;; first += BATCH)
    {
      guint count = test_batch (matches, first, MIN (BATCH, n_nodes - first), misses);

      if (index < count)
        for (guint i = 0;; i++)
          if (misses[i] == 0 && index-- == 0)
            return first + i;
      index -= count;
    }
}
