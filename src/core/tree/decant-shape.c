#include "decant-shape.h"

#include "decant-sorted.h"

#define EACH_BYTE G_GUINT64_CONSTANT (0x0101010101010101)

gsize
decant_shape_reserve (DecantShape *shape, gsize n_nodes, DecantBudget *budget)
{
  gsize n_samples = 0;

  if (!decant_buffer_reserve (&shape->bits, (n_nodes / 64 + 2) * 2 * sizeof (guint64), budget))
    return 0;
  n_samples = shape->bits.size / (2 * sizeof (guint64));
  for (guint symbol = 0; symbol < 2; symbol++)
    if (!decant_buffer_reserve (&shape->samples[symbol], n_samples * sizeof (guint32), budget))
      return 0;
  return (n_samples - 1) * 64;
}

void
decant_shape_clear (DecantShape *shape)
{
  decant_buffer_clear (&shape->bits);
  decant_buffer_clear (&shape->samples[0]);
  decant_buffer_clear (&shape->samples[1]);
  decant_buffer_clear (&shape->starts);
}

/* Byte k of the result counts the ones in bytes 0 to k of @word. */
static inline guint64
running_counts (guint64 word)
{
  word -= (word >> 1) & (0x55 * EACH_BYTE);
  word = (word & (0x33 * EACH_BYTE)) + ((word >> 2) & (0x33 * EACH_BYTE));
  return ((word + (word >> 4)) & (0x0F * EACH_BYTE)) * EACH_BYTE;
}

/* Returns how many bytes of the ascending @counts are at most @rank. */
static inline guint
bytes_up_to (guint64 counts, guint rank)
{
  return ((((((rank * EACH_BYTE) | (0x80 * EACH_BYTE)) - counts) >> 7) & EACH_BYTE) * EACH_BYTE) >> 56;
}

/* Returns the position of the one that has @rank ones below it: first its byte, then, with that
 * byte's bits spread over a word, its bit. */
static inline guint
select_in_word (guint64 word, guint64 counts, guint rank)
{
  guint shift = 8 * bytes_up_to (counts, rank);
  guint64 spread = (((word >> shift) & 0xFF) * EACH_BYTE) & G_GUINT64_CONSTANT (0x8040201008040201);
  guint64 ones = ((spread + 0x7F * EACH_BYTE) >> 7) & EACH_BYTE;

  return shift + bytes_up_to (ones * EACH_BYTE, rank - (((counts << 8) >> shift) & 0xFF));
}

static inline guint64
word_of (const DecantShape *shape, guint symbol, gsize index)
{
  return ((const guint64 *) shape->bits.data)[index] ^ (symbol == 1 ? 0 : G_MAXUINT64);
}

static void
take_samples (DecantShape *shape, guint symbol, guint32 n_symbols)
{
  guint32 *samples = shape->samples[symbol].data;
  gsize before = 0;

  for (gsize index = 0, next = 0; next < n_symbols; index++)
    {
      guint64 word = word_of (shape, symbol, index);
      guint64 counts = running_counts (word);

      if (next < before + (counts >> 56))
        {
          samples[next / 64] = index * 64 + select_in_word (word, counts, next - before) - next;
          next += 64;
        }
      before += counts >> 56;
    }
}

void
decant_shape_finish (DecantShape *shape, guint32 n_nodes)
{
  const DecantNode *starts = shape->starts.data;

  while (shape->n_depths > 1 && starts[shape->n_depths - 1] >= n_nodes)
    shape->n_depths--;
  take_samples (shape, 0, n_nodes);
  take_samples (shape, 1, n_nodes - 1);
}

/* Returns how many of the other symbol stand before the @symbol that has @rank like it before it. */
static inline guint32
count_others_before (const DecantShape *shape, guint symbol, guint32 rank)
{
  gsize sampled = (gsize) rank / 64 * 64 + ((const guint32 *) shape->samples[symbol].data)[rank / 64];
  gsize index = sampled / 64;
  guint64 word = word_of (shape, symbol, index) & (G_MAXUINT64 << (sampled % 64));
  guint64 counts = running_counts (word);
  guint left = rank % 64;

  while (left >= counts >> 56)
    {
      left -= counts >> 56;
      word = word_of (shape, symbol, ++index);
      counts = running_counts (word);
    }
  return index * 64 + select_in_word (word, counts, left) - rank;
}

DecantNode
decant_shape_parent (const DecantShape *shape, DecantNode node)
{
  return node == 0 ? DECANT_NO_NODE : count_others_before (shape, 1, node - 1);
}

DecantNode
decant_shape_first_child (const DecantShape *shape, DecantNode node)
{
  return node == 0 ? 1 : count_others_before (shape, 0, node - 1) + 1;
}

guint32
decant_shape_depth (const DecantShape *shape, DecantNode node)
{
  return decant_count_up_to (shape->starts.data, shape->n_depths, node) - 1;
}
