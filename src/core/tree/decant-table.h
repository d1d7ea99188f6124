/* A hash index on a list of keys. An entry is 32 bits: a node number, under those bits of its hash
 * that did not choose the place. GHashTable would need several times the memory. */
#pragma once

#include "decant-job.h"
#include "decant-keys.h"

#define DECANT_ENTRIES_SUSPECTED 3

/* Starts as { 0 }. */
typedef struct
{
  DecantBuffer entries;
  guint bits;
  guint32 room;
  guint32 n_built; /* the keys that it held when last rebuilt */
} DecantTable;

/* Sizes the table for @count keys, and indexes all that @keys holds. After FALSE it is unusable. */
gboolean decant_table_rebuild (DecantTable *table, const DecantKeys *keys, guint32 count,
                               DecantBudget *budget, DecantJob *job);

static inline gboolean
decant_table_reserve (DecantTable *table, const DecantKeys *keys, guint32 count, DecantBudget *budget,
                      DecantJob *job)
{
  return G_LIKELY (count <= table->room) || decant_table_rebuild (table, keys, count, budget, job);
}

static inline guint32
decant_table_hash (const guint64 *words, guint n_words)
{
  guint64 hash = 0;

  for (guint word = 0; word < n_words; word++)
    {
      hash = (hash ^ words[word]) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      hash ^= hash >> 32;
    }
  return (hash * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)) >> 32;
}

static inline guint32 *
decant_table_home (const DecantTable *table, guint32 hash)
{
  return (guint32 *) table->entries.data + (hash >> (32 - table->bits));
}

/* Returns the node in @entry if its part of the hash agrees, else DECANT_NO_NODE. */
static inline DecantNode
decant_table_suspect (const DecantTable *table, guint32 entry, guint32 hash)
{
  guint32 number = entry ^ (hash << table->bits);

  /* A free entry gives 0 or fails the test, and 0 wraps to DECANT_NO_NODE. */
  return (number - 1) | -(guint32) (number >> table->bits != 0);
}

/* Returns the node whose key a probe is most likely to read, or the count. */
static inline DecantNode
decant_table_first_suspect (const DecantTable *table, const DecantKeys *keys, guint32 hash)
{
  const guint32 *entries = table->entries.data;
  guint32 home = decant_table_home (table, hash) - entries;
  DecantNode suspect = keys->count;

  for (guint32 step = 0; step < DECANT_ENTRIES_SUSPECTED; step++)
    {
      DecantNode node =
          decant_table_suspect (table, entries[(home + step) & ((1U << table->bits) - 1)], hash);

      suspect = MIN (suspect, node);
    }
  return suspect;
}

/* Returns the node with this key. Or it returns DECANT_NO_NODE, and the free entry in @vacancy. */
static inline DecantNode
decant_table_probe (const DecantTable *table, const DecantKeys *keys, guint32 hash, const guint64 *words,
                    guint32 **vacancy)
{
  guint32 *entries = table->entries.data;
  guint32 place = hash >> (32 - table->bits);

  for (; entries[place] != 0; place = (place + 1) & ((1U << table->bits) - 1))
    {
      DecantNode node = decant_table_suspect (table, entries[place], hash);

      if (node != DECANT_NO_NODE && decant_keys_match (keys, node, words))
        return node;
    }
  *vacancy = entries + place;
  return DECANT_NO_NODE;
}

static inline void
decant_table_fill (const DecantTable *table, guint32 *vacancy, guint32 hash, DecantNode node)
{
  *vacancy = (hash << table->bits) | (node + 1);
}

/* For a key that the table lacks. */
static inline void
decant_table_place (DecantTable *table, guint32 hash, DecantNode node)
{
  guint32 *entries = table->entries.data;
  guint32 at = hash >> (32 - table->bits);

  while (entries[at] != 0)
    at = (at + 1) & ((1U << table->bits) - 1);
  decant_table_fill (table, entries + at, hash, node);
}

/* Returns the node with this key, appending it to @keys if it is new. Both must have room. */
static inline DecantNode
decant_table_intern (const DecantTable *table, DecantKeys *keys, guint32 hash, const guint64 *words)
{
  guint32 *vacancy = NULL;
  DecantNode node = decant_table_probe (table, keys, hash, words, &vacancy);

  if (vacancy != NULL)
    {
      node = decant_keys_append (keys, words);
      decant_table_fill (table, vacancy, hash, node);
    }
  return node;
}

DecantNode decant_table_find (const DecantTable *table, const DecantKeys *keys, const guint64 *words);
