#include "decant-plan.h"

#include "decant-tuning.h"

/* A block tries about this many moves, so that its columns stay in the cache. */
#define MOVES_A_BLOCK 4096

/* Vectors reach past the end of a column, and columns of 4 KiB would share cache sets. */
#define COLUMN_SLACK (5 * DECANT_MAX_LANES)

/* No level is this high, even in units. */
#define NEVER G_MAXUINT32
#define NO_COLUMN G_MAXUINT

/* Returns NO_COLUMN for a jug that can hold nothing. */
static guint
column_of (const DecantPacking *packing, guint jug)
{
  guint field = packing->field_of[jug];

  return field < packing->n_fields || jug == DECANT_OUTSIDE || jug == packing->implied_jug ? field
                                                                                           : NO_COLUMN;
}

static void
plan_moves (DecantPlan *plan, const DecantPuzzle *puzzle, DecantFutility *futility)
{
  const DecantPacking *packing = &plan->keys->packing;
  DecantMove moves[DECANT_MAX_MOVES] = { 0 };

  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      DecantMove move = puzzle->moves.move[i];
      guint from = column_of (packing, move.from);
      guint to = column_of (packing, move.to);

      if (from == NO_COLUMN || to == NO_COLUMN)
        continue;
      plan->route[plan->n_moves] = DECANT_ROUTE (from, to, plan->n_moves);
      moves[plan->n_moves++] = move;
    }
  plan->n_sets = (plan->n_moves + 31) / 32;
  for (gsize set = 0; set < plan->n_sets; set++)
    {
      plan->futility[set] = futility + (set * plan->n_moves << DECANT_MAKING_SHIFT);
      decant_futility_init (plan->futility[set], moves, plan->n_moves, set * 32);
    }
}

static guint32
in_units (guint64 level, guint32 unit)
{
  return level <= DECANT_MAX_CAPACITY && level % unit == 0 ? level / unit : NEVER;
}

static void
plan_columns (DecantPlan *plan, const DecantPuzzle *puzzle)
{
  const DecantPacking *packing = &plan->keys->packing;

  plan->capacity[packing->n_fields] = DECANT_OUTSIDE_CAPACITY;
  plan->wanted[packing->n_fields] = NEVER;
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      guint column = column_of (packing, jug);

      if (column == NO_COLUMN)
        {
          plan->always_right += puzzle->goal.wanted[jug] == 0;
          continue;
        }
      plan->capacity[column] = puzzle->capacities.level[jug] / packing->unit;
      plan->wanted[column] = in_units (puzzle->goal.wanted[jug], packing->unit);
    }
}

DecantPlan *
decant_plan_init (DecantBuffer *memory, const DecantPuzzle *puzzle, const DecantKeys *keys,
                  DecantBudget *budget)
{
  const gsize n_words = keys->packing.n_words;
  const gsize n_moves = MAX (puzzle->moves.count, 1);
  const gsize block_nodes =
      CLAMP (MOVES_A_BLOCK / n_moves / DECANT_MAX_LANES, 2, DECANT_BLOCK_NODES / DECANT_MAX_LANES)
      * DECANT_MAX_LANES;
  const gsize length = block_nodes * n_moves + COLUMN_SLACK;
  const gsize n_futilities = (n_moves + 31) / 32 * n_moves << DECANT_MAKING_SHIFT;
  DecantPlan *plan = NULL;

  if (!decant_buffer_reserve (memory,
                              _Alignof(DecantPlan) + sizeof *plan
                                  + length * (4 * sizeof (guint32) + n_words * sizeof (guint64))
                                  + n_futilities * sizeof (DecantFutility),
                              budget))
    return NULL;
  plan = (DecantPlan *) ((char *) memory->data + -(guintptr) memory->data % _Alignof(DecantPlan));
  plan->keys = keys;
  plan->goal = &puzzle->goal;
  plan->kernel = decant_chosen_kernel ();
  plan->block_nodes = block_nodes;
  plan->tries.route = (guint32 *) (plan + 1);
  plan->tries.slot = plan->tries.route + length;
  plan->batch.origin = plan->tries.slot + length;
  plan->batch.slot = plan->batch.origin + length;
  plan->batch.words = (guint64 *) (plan->batch.slot + length);

  plan_columns (plan, puzzle);
  plan_moves (plan, puzzle, (DecantFutility *) (plan->batch.words + length * n_words));
  return plan;
}

void
decant_plan_load (DecantPlan *plan, const DecantKeys *keys, DecantNode first)
{
  plan->batch.count = MIN (keys->count - first, plan->block_nodes);
  decant_keys_copy (keys, first, plan->batch.count, plan->batch.words);
}
