/* Works back from the goal one depth at a time. A node is useful if a move leads to a useful state
 * one deeper, and its ways to finish are the sum of theirs. Only useful states are kept, and only
 * two depths of counts. */
#include "decant-solutions.h"

#include <gmp.h>

#include "decant-kernel.h"
#include "decant-search.h"
#include "decant-tree-private.h"
#include "decant-tuning.h"

#define MAX_SIEVE_BITS 26

static const mp_limb_t one = 1;

typedef struct
{
  DecantNode node;
  guint32 moves;
} Place;

struct _DecantSolutions
{
  DecantTree *tree;
  DecantKeys useful;
  DecantTable table;
  DecantBuffer places; /* for each useful state */
  char *count;

  /* Where the solution is computed, each chain is one or none. */
  DecantPath *computed[2];
};

/* The ways to finish from the useful states of one depth, which are those from @first on. */
typedef struct
{
  DecantBuffer limbs;
  DecantNode first;
  guint32 count;
  gsize width;
} Ways;

typedef struct
{
  DecantSolutions *solutions;
  DecantJob *job;
  DecantBudget *budget;

  DecantPlan *plan;
  DecantBitmap sieve; /* the deeper states have clear bits, and most others do not */
  guint32 depth;
  Ways ways;
  Ways deeper;
  gboolean has_carried;
} Counter;

DecantTree *
decant_ensure_breadth_first (DecantTree *tree, DecantJob *job)
{
  DecantOptions options = *decant_tree_options (tree);

  if (decant_options_are_plain (&options))
    return decant_tree_ref (tree);
  options = decant_options_make_plain (options);
  return decant_search (decant_tree_puzzle (tree), &options, job);
}

static mp_limb_t *
ways_at (const Ways *ways, gsize index)
{
  return (mp_limb_t *) ways->limbs.data + index * ways->width;
}

static gboolean
add_useful (Counter *counter, const DecantPacked *key, Place place)
{
  DecantSolutions *solutions = counter->solutions;
  gsize count = solutions->useful.count + (gsize) 1;

  if (!decant_keys_reserve (&solutions->useful, count, counter->budget)
      || !decant_buffer_reserve (&solutions->places, count * sizeof place, counter->budget)
      || !decant_table_reserve (&solutions->table, &solutions->useful, count, counter->budget, counter->job))
    return FALSE;
  ((Place *) solutions->places.data)[decant_table_intern (
      &solutions->table, &solutions->useful, decant_table_hash (key->word, solutions->useful.packing.n_words),
      key->word)] = place;
  return TRUE;
}

/* Adds the number in @addend to the ways from @node. Nodes come in order, each with all its moves. */
static gboolean
credit (Counter *counter, DecantNode node, const mp_limb_t *addend, gsize addend_width)
{
  DecantSolutions *solutions = counter->solutions;
  Ways *ways = &counter->ways;
  mp_limb_t *sum = NULL;

  if (ways->count == 0 || ((Place *) solutions->places.data)[solutions->useful.count - 1].node != node)
    {
      DecantPacked key = { 0 };

      decant_keys_copy (decant_tree_keys (solutions->tree), node, 1, key.word);
      if (!add_useful (counter, &key, (Place){ node, counter->depth })
          || !decant_buffer_reserve (
              &ways->limbs, (ways->count + (gsize) 1) * ways->width * sizeof (mp_limb_t), counter->budget))
        return FALSE;
      mpn_zero (ways_at (ways, ways->count++), (mp_size_t) ways->width);
    }
  sum = ways_at (ways, ways->count - 1);
  mpn_add (sum, sum, (mp_size_t) ways->width, addend, (mp_size_t) addend_width);

  /* With 9 bits to spare in the top limb, the sum over at most 272 moves still fits. */
  counter->has_carried |= sum[ways->width - 1] >> (GMP_NUMB_BITS - 9) != 0;
  return TRUE;
}

static DecantNode
origin_node (const Counter *counter, DecantNode first, guint index)
{
  return first + (counter->plan->batch.origin[index] >> DECANT_ORIGIN_SHIFT);
}

static gboolean
credit_goals (Counter *counter, DecantNode first)
{
  const DecantPlan *plan = counter->plan;

  for (guint i = plan->kernel->find_goal (plan, &plan->batch, 0); i < plan->batch.count;
       i = plan->kernel->find_goal (plan, &plan->batch, i + 1))
    if (!credit (counter, origin_node (counter, first, i), &one, 1))
      return FALSE;
  return TRUE;
}

/* Credits @node if the state that one of its moves gives is a deeper useful one. */
static gboolean
credit_move (Counter *counter, DecantNode node, const guint64 *words)
{
  const Ways *deeper = &counter->deeper;
  DecantNode index =
      decant_table_find (&counter->solutions->table, &counter->solutions->useful, words) - deeper->first;

  return index >= deeper->count || credit (counter, node, ways_at (deeper, index), deeper->width);
}

static gboolean
credit_useful (Counter *counter, DecantNode first)
{
  const DecantBatch *batch = &counter->plan->batch;
  const guint32 *sieve = counter->sieve.bits.data;

  for (gsize i = 0; i < batch->count; i++)
    if ((sieve[batch->slot[i] / 32] >> (batch->slot[i] % 32) & 1) == 0
        && !credit_move (counter, origin_node (counter, first, i),
                         batch->words + i * counter->solutions->useful.packing.n_words))
      return FALSE;
  return TRUE;
}

/* Makes the depth just counted the deeper one. */
static gboolean
climb (Counter *counter)
{
  const DecantKeys *useful = &counter->solutions->useful;
  Ways counted = counter->ways;
  guint bits = MIN (g_bit_storage (counted.count) + 8, MAX_SIEVE_BITS);
  DecantPlan *plan = counter->plan;
  guint32 *sieve = NULL;

  counter->ways = (Ways){ counter->deeper.limbs, useful->count, 0, counted.width + counter->has_carried };
  counter->deeper = counted;
  counter->has_carried = FALSE;

  if (!decant_buffer_reserve (&counter->sieve.bits, (1U << bits) / 8, counter->budget))
    return FALSE;
  sieve = memset (counter->sieve.bits.data, 0xFF, (1U << bits) / 8);
  counter->sieve.shift = 32 - bits;
  for (DecantNode first = counted.first; first < useful->count; first += plan->batch.count)
    {
      decant_plan_load (plan, useful, first);
      decant_kernel_for (plan, plan->batch.count)->locate (plan, &counter->sieve);
      for (guint i = 0; i < plan->batch.count; i++)
        sieve[plan->batch.slot[i] / 32] &= ~(1U << (plan->batch.slot[i] % 32));
    }
  return TRUE;
}

static gboolean
count_depth (Counter *counter, guint64 *n_blocks)
{
  const DecantTree *tree = counter->solutions->tree;
  guint32 moves = decant_tree_result (tree)->moves;
  DecantNode end = decant_tree_depth_start (tree, counter->depth + 1);
  gboolean is_last = counter->depth + 1 == moves;
  guint block_nodes = counter->plan->block_nodes;

  for (DecantNode first = decant_tree_depth_start (tree, counter->depth); first < end; first += block_nodes)
    {
      guint count = MIN (end - first, block_nodes);

      if (++*n_blocks % 256 == 0 && !decant_job_report (counter->job, moves - counter->depth, moves))
        return FALSE;
      decant_kernel_for (counter->plan, count)
          ->expand (counter->plan, first, count, counter->plan->unknown_makings,
                    is_last ? NULL : &counter->sieve);
      if (!(is_last ? credit_goals : credit_useful) (counter, first))
        return FALSE;
    }
  return climb (counter);
}

static char *
count_ways (Counter *counter)
{
  guint64 n_blocks = 0;
  char *digits = NULL;
  mpz_t count;

  counter->depth = decant_tree_result (counter->solutions->tree)->moves;
  if (counter->depth == 0)
    return g_strdup ("1");
  while (counter->depth-- > 0)
    if (!count_depth (counter, &n_blocks))
      return NULL;

  mpz_roinit_n (count, ways_at (&counter->deeper, 0), (mp_size_t) counter->deeper.width);
  digits = g_malloc (mpz_sizeinbase (count, 10) + 2);
  return mpz_get_str (digits, 10, count);
}

static gboolean
compute_ways (DecantSolutions *solutions)
{
  guint count = 0;

  for (guint chain = 0; chain < 2; chain++)
    {
      g_autoptr (DecantPath) path = decant_path_new_computed (solutions->tree, chain);

      if (path == NULL)
        return FALSE;
      if (decant_goal_is_met (&decant_tree_puzzle (solutions->tree)->goal,
                              (DecantState[]){ decant_path_state (path, path->n_steps) }))
        solutions->computed[count++] = g_steal_pointer (&path);
    }
  solutions->count = g_strdup_printf ("%u", count);
  return TRUE;
}

DecantSolutions *
decant_solutions_new (DecantTree *tree, DecantJob *job)
{
  g_autoptr (DecantSolutions) solutions = g_atomic_rc_box_new0 (DecantSolutions);
  Counter counter = { solutions, job, decant_tree_budget (tree), .ways.width = 1 };
  g_auto (DecantBuffer) plan_memory = { 0 };

  solutions->tree = decant_tree_ref (tree);
  g_return_val_if_fail (decant_tree_options (tree)->algorithm == DECANT_BFS
                            && decant_tree_result (tree)->outcome == DECANT_SOLVED,
                        NULL);

  if (decant_result_is_computed (decant_tree_result (tree)))
    return compute_ways (solutions) ? g_steal_pointer (&solutions) : NULL;
  decant_keys_init (&solutions->useful, decant_tree_puzzle (tree));
  decant_bitmap_init (&counter.sieve, &solutions->useful.packing, DECANT_NUMBERING_SCATTERED);
  counter.plan = decant_plan_init (&plan_memory, decant_chosen_kernel (), decant_tree_puzzle (tree),
                                   decant_tree_keys (tree), counter.budget);
  if (counter.plan != NULL)
    solutions->count = count_ways (&counter);

  decant_buffer_clear (&counter.sieve.bits);
  decant_buffer_clear (&counter.ways.limbs);
  decant_buffer_clear (&counter.deeper.limbs);
  return solutions->count != NULL ? g_steal_pointer (&solutions) : NULL;
}

DecantSolutions *
decant_solutions_ref (DecantSolutions *solutions)
{
  return g_atomic_rc_box_acquire (solutions);
}

static void
clear_solutions (gpointer data)
{
  DecantSolutions *solutions = data;

  decant_tree_unref (solutions->tree);
  decant_buffer_clear (&solutions->useful.bytes);
  decant_buffer_clear (&solutions->table.entries);
  decant_buffer_clear (&solutions->places);
  for (guint i = 0; i < 2; i++)
    g_clear_pointer (&solutions->computed[i], decant_path_unref);
  g_free (solutions->count);
}

void
decant_solutions_unref (DecantSolutions *solutions)
{
  g_atomic_rc_box_release_full (solutions, clear_solutions);
}

const char *
decant_solutions_count (const DecantSolutions *solutions)
{
  return solutions->count;
}

/* For a state before the last move. Returns DECANT_NO_NODE unless it is useful after @moves. */
static DecantNode
find_useful (const DecantSolutions *solutions, const DecantState *state, guint32 moves)
{
  const Place *places = solutions->places.data;
  DecantPacked key;
  DecantNode index = 0;

  decant_keys_pack (&solutions->useful, state, &key);
  index = decant_table_find (&solutions->table, &solutions->useful, key.word);
  return index != DECANT_NO_NODE && places[index].moves == moves ? places[index].node : DECANT_NO_NODE;
}

gboolean
decant_solutions_pass (const DecantSolutions *solutions, const DecantState *state, guint32 moves)
{
  guint32 fewest = decant_tree_result (solutions->tree)->moves;

  if (moves >= fewest)
    return moves == fewest && decant_goal_is_met (&decant_tree_puzzle (solutions->tree)->goal, state);
  for (guint i = 0; i < 2 && solutions->computed[i] != NULL; i++)
    if (decant_state_equal (state, (DecantState[]){ decant_path_state (solutions->computed[i], moves) }))
      return TRUE;
  return solutions->computed[0] == NULL && find_useful (solutions, state, moves) != DECANT_NO_NODE;
}

/* Makes the first move beyond @place, in @direction, that stays on a shortest solution. */
static gboolean
advance (const DecantSolutions *solutions, DecantState *state, guint32 moves, gint place, gint direction)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (solutions->tree);

  for (place += direction; place >= 1 && place <= (gint) puzzle->moves.count; place += direction)
    {
      DecantState next = *state;

      if (decant_puzzle_apply (puzzle, puzzle->moves.move[place - 1], &next) > 0
          && decant_solutions_pass (solutions, &next, moves))
        {
          *state = next;
          return TRUE;
        }
    }
  return FALSE;
}

DecantPath *
decant_solutions_neighbour (const DecantSolutions *solutions, const DecantPath *path, gboolean forward)
{
  const DecantMoves *allowed = &decant_tree_puzzle (solutions->tree)->moves;
  gint direction = forward ? 1 : -1;
  guint32 moves = path->n_moves;
  DecantPath *neighbour = NULL;
  DecantState state;

  if (solutions->computed[0] != NULL)
    return solutions->computed[forward] != NULL && solutions->computed[forward]->chain != path->chain
               ? decant_path_ref (solutions->computed[forward])
               : NULL;
  for (; moves > 0; moves--)
    {
      state = decant_path_state (path, moves - 1);
      if (advance (solutions, &state, moves,
                   (gint) decant_moves_place (allowed, decant_path_step (path, moves).move), direction))
        break;
    }
  neighbour = moves > 0 ? decant_path_new (solutions->tree, path->n_moves) : NULL;
  if (neighbour == NULL)
    return NULL;

  memcpy (neighbour->nodes, path->nodes, moves * sizeof (DecantNode));
  for (; moves < path->n_moves; moves++)
    {
      neighbour->nodes[moves] = find_useful (solutions, &state, moves);
      advance (solutions, &state, moves + 1, forward ? 0 : (gint) allowed->count + 1, direction);
    }
  neighbour->nodes[moves] = decant_tree_find (solutions->tree, &state);
  neighbour->end = state;
  decant_path_measure (neighbour);
  return neighbour;
}
