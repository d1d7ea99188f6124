#include "decant-amounts.h"

#include <stdlib.h>

#include "decant-chains.h"
#include "decant-goal-kinds.h"
#include "decant-search.h"
#include "decant-tree-private.h"

#define CHUNK 512
#define SPARSE_ENTRIES (1U << 20)

/* Amounts are kept in a table by their low bits, with their moves counted from 1 so that 0 is a
 * free entry. Where the table is too small to tell all amounts apart, the one displaced goes to the
 * list, and sorting drops the repeats. */
typedef struct
{
  DecantAmounts *amounts;
  DecantBudget *budget;
  DecantBuffer table;
  guint32 mask;
  guint32 n_entered;
  guint32 moves[CHUNK]; /* for each node of the current chunk */
} Collector;

DecantTree *
decant_explore (DecantTree *tree, guint32 max_states, DecantJob *job)
{
  const DecantResult *result = decant_tree_result (tree);
  DecantPuzzle puzzle = *decant_tree_puzzle (tree);
  DecantOptions options = *decant_tree_options (tree);

  /* A second search would meet the same limit, with less memory to do it in. */
  gboolean is_at_limit =
      result->cut == DECANT_CUT_MEMORY || (result->cut == DECANT_CUT_STATES && options.max_states != 0);

  if (decant_options_are_plain (&options) && result->outcome != DECANT_SOLVED
      && (result->cut == DECANT_CUT_NONE || is_at_limit))
    return decant_tree_ref (tree);

  /* Where the search gave way to arithmetic, exploring would only fill the memory. */
  if (max_states == 0 && options.max_states == 0 && decant_result_is_computed (result))
    max_states = DECANT_ARITHMETIC_STATES;
  puzzle.goal = decant_goal_none (puzzle.n_jugs);
  options = decant_options_make_plain (options);
  if (max_states != 0 && (options.max_states == 0 || options.max_states > max_states))
    options.max_states = max_states;
  return decant_search (&puzzle, &options, job);
}

/* Keeps room to list the table too, so that whatever has been entered can be delivered. */
static gboolean
reserve (Collector *collector, gsize more)
{
  return decant_buffer_reserve (
      &collector->amounts->memory,
      (collector->amounts->count + collector->n_entered + more) * sizeof (DecantAmount), collector->budget);
}

static void
list_entry (Collector *collector, DecantAmount entry)
{
  if (entry.moves != 0)
    ((DecantAmount *) collector->amounts->memory.data)[collector->amounts->count++] = entry;
}

static void
enter_levels (Collector *collector, const guint32 *levels, guint count)
{
  DecantAmount *table = collector->table.data;
  const guint32 mask = collector->mask;

  for (guint i = 0; i < count; i++)
    {
      DecantAmount *entry = &table[levels[i] & mask];

      if (G_LIKELY (entry->amount == levels[i] && entry->moves - 1 < collector->moves[i]))
        continue;
      if (entry->amount != levels[i])
        list_entry (collector, *entry);
      collector->n_entered += entry->moves == 0;
      *entry = (DecantAmount){ levels[i], collector->moves[i] };
    }
}

static void
enter_chunk (Collector *collector, const DecantKeys *keys, guint jug, DecantNode first, guint count)
{
  const DecantPacking *packing = &keys->packing;
  guint32 levels[CHUNK];
  guint32 rest[CHUNK];

  for (guint i = 0; i < count; i++)
    rest[i] = packing->total;
  for (const DecantField *field = packing->field; field < packing->field + packing->n_fields; field++)
    {
      const guint8 *address = decant_keys_address (keys, first);

      for (guint i = 0; i < count; i++, address += packing->n_bytes)
        {
          levels[i] = (decant_key_load_word (address, field->word) >> field->shift) & field->mask;
          rest[i] -= levels[i];
        }
      if (jug == DECANT_NO_JUG || jug == field->jug)
        enter_levels (collector, levels, count);
    }
  if (packing->implied_jug != DECANT_NO_JUG && (jug == DECANT_NO_JUG || jug == packing->implied_jug))
    enter_levels (collector, rest, count);
}

static gboolean
enter_tree (Collector *collector, const DecantTree *tree, guint jug, guint32 n_possible)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  guint32 n_nodes = decant_tree_count (tree);
  DecantNode depth_end = 0;
  guint32 moves = 0;

  if (!reserve (collector, puzzle->n_jugs))
    return FALSE;

  /* A jug that never holds anything is not in the keys. */
  collector->moves[0] = 1;
  for (guint i = 0; i < puzzle->n_jugs; i++)
    if (puzzle->start.level[i] == 0 && (jug == DECANT_NO_JUG || jug == i))
      enter_levels (collector, &puzzle->start.level[i], 1);

  for (DecantNode first = 0; first < n_nodes && collector->n_entered < n_possible; first += CHUNK)
    {
      guint count = MIN (n_nodes - first, CHUNK);

      if (!reserve (collector, (gsize) count * puzzle->n_jugs))
        return FALSE;
      for (guint i = 0; i < count; i++)
        {
          if (first + i == depth_end)
            depth_end = decant_tree_depth_start (tree, ++moves);
          collector->moves[i] = moves;
        }
      enter_chunk (collector, decant_tree_keys (tree), jug, first, count);
    }
  return TRUE;
}

static int
compare_entries (const void *a, const void *b)
{
  const DecantAmount *first = a;
  const DecantAmount *second = b;

  return first->amount != second->amount ? (int) (first->amount - second->amount)
                                         : (int) (first->moves - second->moves);
}

static void
summarize (DecantAmounts *amounts, guint32 unit)
{
  DecantAmount *list = amounts->memory.data;
  guint32 count = 0;

  for (guint32 i = 0; i < amounts->count; i++)
    {
      DecantAmount entry = { list[i].amount * unit, list[i].moves - 1 };

      if (count > 0 && list[count - 1].amount == entry.amount)
        continue;
      if (count == 0 || entry.moves > amounts->hardest.moves)
        {
          amounts->hardest = entry;
          amounts->n_hardest = 0;
        }
      amounts->n_hardest += entry.moves == amounts->hardest.moves;
      list[count++] = entry;
    }
  amounts->amounts = list;
  amounts->count = count;
}

DecantAmounts *
decant_amounts_new (const DecantTree *explored, guint jug)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (explored);
  DecantAmounts *amounts = g_new0 (DecantAmounts, 1);
  Collector collector = { .amounts = amounts, .budget = decant_tree_budget (explored) };
  guint32 unit = decant_puzzle_divisor (puzzle);
  guint32 n_possible = 0;
  guint64 n_entries = MIN ((guint64) decant_tree_count (explored) * puzzle->n_jugs * 4,
                           MAX (decant_tree_count (explored), SPARSE_ENTRIES));
  gboolean is_whole = FALSE;

  amounts->highest =
      jug == DECANT_NO_JUG ? decant_puzzle_largest_size (puzzle) : decant_puzzle_size (puzzle, jug);
  n_possible = amounts->highest / unit + 1;
  collector.mask = (1U << g_bit_storage (MIN (n_entries, n_possible - 1))) - 1;
  while (collector.mask > 0
         && MIN (collector.mask, n_possible) * sizeof (DecantAmount)
                > decant_budget_left (collector.budget) / 2)
    collector.mask /= 2;
  n_entries = MIN (collector.mask + 1, n_possible);

  is_whole = decant_buffer_reserve (&collector.table, n_entries * sizeof (DecantAmount), collector.budget)
             && enter_tree (&collector, explored, jug, n_possible);
  for (guint32 i = 0; collector.n_entered > 0 && i < n_entries; i++)
    list_entry (&collector, ((DecantAmount *) collector.table.data)[i]);
  decant_buffer_clear (&collector.table);

  if (n_entries < n_possible && amounts->count > 0)
    qsort (amounts->memory.data, amounts->count, sizeof (DecantAmount), compare_entries);
  amounts->cut = is_whole ? decant_tree_result (explored)->cut : DECANT_CUT_MEMORY;
  summarize (amounts, unit);
  return amounts;
}

void
decant_amounts_free (DecantAmounts *amounts)
{
  decant_buffer_clear (&amounts->memory);
  g_free (amounts);
}

gboolean
decant_amounts_gap_before (const DecantAmounts *amounts, guint32 index, guint32 *first, guint32 *last)
{
  guint32 end = index < amounts->count ? amounts->amounts[index].amount : amounts->highest + 1;

  *first = index > 0 ? amounts->amounts[index - 1].amount + 1 : 0;
  *last = end - 1;
  return *first < end;
}

guint32
decant_amounts_lower_bound (const DecantAmounts *amounts, guint64 amount)
{
  guint32 low = 0;

  for (guint32 high = amounts->count; low < high;)
    {
      guint32 middle = low + (high - low) / 2;

      if (amounts->amounts[middle].amount < amount)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}
