/* States packed into as few bytes as the puzzle allows, and a list of them. */
#pragma once

#include "decant-buffer.h"
#include "decant-node.h"
#include "decant-puzzle.h"

#ifndef DECANT_CORE_COMPILATION
#error "This header is private to the core."
#endif

#define DECANT_MAX_KEY_WORDS (DECANT_MAX_JUGS / 2)

/* Where one jug's level lies in a key. Amounts are in the packing's unit. */
typedef struct
{
  guint jug;
  guint word;
  guint shift;
  guint32 mask;
  guint32 capacity;
  guint32 highest; /* below the capacity if there is not that much liquid */
} DecantField;

typedef struct
{
  guint32 unit;
  guint32 total;     /* in units, modulo 2³² */
  guint implied_jug; /* follows from the total and has no field; DECANT_NO_JUG if the total changes */
  guint n_fields;    /* jugs that can hold nothing have none */
  DecantField field[DECANT_MAX_JUGS];  /* smallest first */
  guint8 field_of[DECANT_OUTSIDE + 1]; /* by jug; n_fields for one without */
  guint n_words;
  guint n_bytes;
  guint64 last_word_mask;
} DecantPacking;

G_STATIC_ASSERT (DECANT_NO_BRIM < 1U << 31); /* so that two levels fit in a word */

typedef struct
{
  guint64 word[DECANT_MAX_KEY_WORDS];
} DecantPacked;

/* Keys lie @n_bytes apart, so the last word of each overlaps the next key. */
typedef struct
{
  DecantPacking packing;
  DecantBuffer bytes;
  guint32 count;
} DecantKeys;

static inline gboolean
decant_packing_can_hold (const DecantPacking *packing, guint jug)
{
  return packing->field_of[jug] < packing->n_fields || jug == DECANT_OUTSIDE || jug == packing->implied_jug;
}

void decant_keys_init (DecantKeys *keys, const DecantPuzzle *puzzle);

static inline gboolean
decant_keys_reserve (DecantKeys *keys, gsize count, DecantBudget *budget)
{
  return decant_buffer_reserve (&keys->bytes, count * keys->packing.n_bytes + sizeof (guint64), budget);
}

static inline gsize
decant_keys_room (const DecantKeys *keys)
{
  return (keys->bytes.size - sizeof (guint64)) / keys->packing.n_bytes;
}

/* @state must be one that the puzzle could reach, or its key is another state's. */
void decant_keys_pack (const DecantKeys *keys, const DecantState *state, DecantPacked *key);
void decant_keys_unpack (const DecantKeys *keys, const guint64 *words, DecantState *state);
DecantState decant_keys_state (const DecantKeys *keys, DecantNode node);

/* The highest level of @jug, which must have a field. */
guint32 decant_keys_highest (const DecantKeys *keys, guint jug);

/* Scans from @first on. */
DecantNode decant_keys_scan (const DecantKeys *keys, DecantNode first, const guint64 *words);

static inline guint8 *
decant_keys_address (const DecantKeys *keys, DecantNode node)
{
  return (guint8 *) keys->bytes.data + (gsize) node * keys->packing.n_bytes;
}

static inline void
decant_key_store_word (guint8 *address, gsize word, guint64 value)
{
  value = GUINT64_TO_LE (value);
  memcpy (address + word * sizeof value, &value, sizeof value);
}

/* The last word comes with bits of the next key above its fields. */
static inline guint64
decant_key_load_word (const guint8 *address, gsize word)
{
  guint64 value = 0;

  memcpy (&value, address + word * sizeof value, sizeof value);
  return GUINT64_FROM_LE (value);
}

/* Copies @count keys from @first on to @words, each in whole words. */
static inline void
decant_keys_copy (const DecantKeys *keys, DecantNode first, guint count, guint64 *words)
{
  const guint8 *address = decant_keys_address (keys, first);
  const guint64 last_word_mask = keys->packing.last_word_mask;
  const gsize n_bytes = keys->packing.n_bytes;
  const gsize n_words = keys->packing.n_words;

  for (gsize word = 0; word < n_words; word++)
    for (gsize i = 0; i < count; i++)
      words[i * n_words + word] = decant_key_load_word (address + i * n_bytes, word)
                                  & (word + 1 == n_words ? last_word_mask : G_MAXUINT64);
}

static inline gboolean
decant_keys_match (const DecantKeys *keys, DecantNode node, const guint64 *words)
{
  const guint8 *address = decant_keys_address (keys, node);
  const guint last = keys->packing.n_words - 1;
  guint64 difference = (decant_key_load_word (address, last) & keys->packing.last_word_mask) ^ words[last];

  for (guint word = 0; word < last; word++)
    difference |= decant_key_load_word (address, word) ^ words[word];
  return difference == 0;
}

static inline DecantNode
decant_keys_append (DecantKeys *keys, const guint64 *words)
{
  guint8 *address = decant_keys_address (keys, keys->count);

  for (guint word = 0, n_words = keys->packing.n_words; word < n_words; word++)
    decant_key_store_word (address, word, words[word]);
  return keys->count++;
}
