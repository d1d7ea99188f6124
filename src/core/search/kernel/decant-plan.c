#include "decant-plan.h"

/* A block tries about this many moves, so that its columns stay in the cache. */
#define MOVES_A_BLOCK 5120

/* With fewer vectors of nodes than this, setting up each move takes most of the time. */
#define MIN_VECTORS 4

/* Vectors reach past the end of a column, and columns of 4 KiB would share cache sets. */
#define COLUMN_SLACK (5 * DECANT_MAX_LANES)

/* No level is this high, even in units. */
#define NEVER G_MAXUINT32
#define NO_COLUMN G_MAXUINT

/* Returns NO_COLUMN for a jug that can hold nothing. */
static guint
column_of (const DecantPacking *packing, guint jug)
{

  return decant_packing_can_hold (packing, jug) ? packing->field_of[jug] : NO_COLUMN;
}

static void
plan_moves (DecantPlan *plan, const DecantPuzzle *puzzle)
{
  const DecantPacking *packing = &plan->keys->packing;
  DecantMoves moves = { 0 };

  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      DecantMove move = puzzle->moves.move[i];
      guint from = column_of (packing, move.from);
      guint to = column_of (packing, move.to);

      if (from == NO_COLUMN || to == NO_COLUMN)
        continue;
      plan->route[moves.count] = DECANT_ROUTE (from, to, moves.count);
      decant_moves_add (&moves, move);
    }
  plan->n_moves = moves.count;
  plan->n_sets = (plan->n_moves + 31) / 32;
  for (gsize set = 0; set < plan->n_sets; set++)
    decant_futility_init (plan->futility[set], &moves, set * 32,
                          decant_puzzle_obeys (puzzle, DECANT_RULE_ANY_STATE));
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

  plan->filter = decant_goal_prefilter (&puzzle->goal);
  plan->capacity[packing->n_fields] = DECANT_OUTSIDE_CAPACITY;
  plan->wanted[packing->n_fields] = NEVER;
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      guint column = column_of (packing, jug);

      if (column == NO_COLUMN)
        {
          plan->always_right += plan->filter.wanted[jug] == 0;
          continue;
        }
      plan->capacity[column] = puzzle->capacities.level[jug] / packing->unit;
      plan->wanted[column] = in_units (plan->filter.wanted[jug], packing->unit);
    }
}

/* A level that no key can hold only makes the pattern match too much, which the whole test mends. */
static void
plan_forbidden (DecantPlan *plan, const DecantPuzzle *puzzle)
{
  const DecantPacking *packing = &plan->keys->packing;

  for (guint i = 0; i < puzzle->n_forbidden; i++)
    for (const DecantField *field = packing->field; field < packing->field + packing->n_fields; field++)
      if (field->word == 0 && puzzle->forbidden[i].level[field->jug] != DECANT_WILDCARD)
        {
          plan->forbidden[i].mask |= (guint64) field->mask << field->shift;
          plan->forbidden[i].value |=
              (guint64) (puzzle->forbidden[i].level[field->jug] / packing->unit & field->mask)
              << field->shift;
        }
}

static gboolean
is_forbidden (const DecantPlan *plan, const guint64 *words)
{
  gboolean is_suspect = FALSE;
  DecantState state;

  for (guint i = 0; i < plan->puzzle->n_forbidden; i++)
    is_suspect |= (words[0] & plan->forbidden[i].mask) == plan->forbidden[i].value;
  if (is_suspect)
    decant_keys_unpack (plan->keys, words, &state);
  return is_suspect && decant_puzzle_forbids (plan->puzzle, &state);
}

void
decant_plan_drop_forbidden (DecantPlan *plan)
{
  const gsize n_words = plan->keys->packing.n_words;
  DecantBatch *batch = &plan->batch;
  gsize kept = 0;

  for (gsize i = 0; i < batch->count; i++)
    if (!is_forbidden (plan, batch->words + i * n_words))
      {
        for (gsize word = 0; word < n_words; word++)
          batch->words[kept * n_words + word] = batch->words[i * n_words + word];
        batch->origin[kept] = batch->origin[i];
        batch->slot[kept++] = batch->slot[i];
      }
  batch->count = kept;
}

/* Hands out whole cache lines. Without a @base it only adds up their size. */
typedef struct
{
  char *base;
  gsize used;
} Arena;

static gpointer
carve (Arena *arena, gsize count, gsize size)
{
  gsize offset = arena->used;

  arena->used += (count * size + DECANT_CACHE_LINE - 1) / DECANT_CACHE_LINE * DECANT_CACHE_LINE;
  return arena->base != NULL ? arena->base + offset : NULL;
}

/* Places the arrays of @plan at @base, and returns their size. */
static gsize
lay_out (DecantPlan *plan, gsize n_moves, char *base)
{
  const DecantPacking *packing = &plan->keys->packing;
  const gsize n_nodes = plan->block_nodes + DECANT_MAX_LANES;
  const gsize n_tries = plan->block_nodes * n_moves + COLUMN_SLACK;
  const gsize n_sets = (n_moves + 31) / 32;
  Arena arena = { base };

  plan->block.words = carve (&arena, n_nodes * packing->n_words, sizeof (guint64));
  plan->block.next_in_batch = carve (&arena, n_nodes, sizeof (guint32));
  plan->block.stride = n_nodes;
  plan->block.level = carve (&arena, n_nodes * (packing->n_fields + 1), sizeof (guint32));
  plan->block.place = carve (&arena, n_nodes * (packing->n_fields + 1), sizeof (guint32));
  plan->block.worth_trying = carve (&arena, n_nodes * n_sets, sizeof (guint32));
  for (gsize set = 0; set < n_sets; set++)
    plan->futility[set] = carve (&arena, n_moves << DECANT_MAKING_SHIFT, sizeof (DecantFutility));
  plan->tries.route = carve (&arena, n_tries, sizeof (guint32));
  plan->tries.slot = carve (&arena, n_tries, sizeof (guint32));
  plan->batch.origin = carve (&arena, n_tries, sizeof (guint32));
  plan->batch.slot = carve (&arena, n_tries, sizeof (guint32));
  plan->batch.words = carve (&arena, n_tries * packing->n_words, sizeof (guint64));
  return arena.used;
}

DecantPlan *
decant_plan_init (DecantBuffer *memory, const DecantKernel *kernel, const DecantPuzzle *puzzle,
                  const DecantKeys *keys, DecantBudget *budget)
{
  const gsize n_moves = MAX (puzzle->moves.count, 1);
  const gsize n_vectors = MOVES_A_BLOCK / n_moves / DECANT_MAX_LANES;
  DecantPlan draft = { .keys = keys, .kernel = kernel, .puzzle = puzzle };
  DecantPlan *plan = NULL;

  /* Under a small limit, speed gives way to the tree. */
  draft.block_nodes =
      CLAMP (n_vectors, MIN_VECTORS, DECANT_BLOCK_NODES / DECANT_MAX_LANES) * DECANT_MAX_LANES;
  while (draft.block_nodes > 1 && lay_out (&draft, n_moves, NULL) > decant_budget_left (budget) / 4)
    draft.block_nodes /= 2;
  if (!decant_buffer_reserve (memory, sizeof draft + DECANT_CACHE_LINE + lay_out (&draft, n_moves, NULL),
                              budget))
    return NULL;

  plan = memcpy (memory->data, &draft, sizeof draft);
  lay_out (plan, n_moves, decant_align_to_line (plan + 1));
  plan_columns (plan, puzzle);
  plan_moves (plan, puzzle);
  plan_forbidden (plan, puzzle);
  return plan;
}

void
decant_plan_load (DecantPlan *plan, const DecantKeys *keys, DecantNode first)
{
  plan->batch.count = MIN (keys->count - first, plan->block_nodes);
  decant_keys_copy (keys, first, plan->batch.count, plan->batch.words);
}
