#include "decant-plan.h"

#include "decant-tuning.h"

/* No level is this high, even in units. */
#define NEVER G_MAXUINT32

/* Returns FALSE for a jug that can hold nothing. */
static gboolean
describe_jug (const DecantPuzzle *puzzle, const DecantPacking *packing, guint jug, DecantField *field)
{
  *field =
      (DecantField){ .word = packing->n_words, .mask = G_MAXUINT32, .capacity = DECANT_OUTSIDE_CAPACITY };
  if (jug == DECANT_OUTSIDE)
    return TRUE;

  field->capacity = puzzle->capacities.level[jug] / packing->unit;
  for (guint i = 0; i < packing->n_fields; i++)
    if (packing->field[i].jug == jug)
      *field = packing->field[i];
  return field->word < packing->n_words || jug == packing->implied_jug;
}

static void
set_end (DecantPlan *plan, DecantMoveEnds *ends, const DecantField *field, guint32 sign)
{
  ends->word[plan->n_moves] = field->word;
  ends->shift[plan->n_moves] = field->shift;
  ends->mask[plan->n_moves] = field->mask;
  if (field->word < plan->keys->packing.n_words)
    plan->change[field->word][plan->n_moves] += sign << field->shift;
}

static guint
jugs_of (DecantMove move)
{
  return ((1U << move.from) | (1U << move.to)) & ~(1U << DECANT_OUTSIDE);
}

/* Whether @next, made from a node that @last made, must give a seen state. docs/how-it-works.md has
 * the proof. */
static gboolean
is_futile (const DecantMove *moves, guint last, guint next)
{
  if (moves[next].from == moves[last].to && moves[next].to == moves[last].from)
    return TRUE;
  return next < last && (jugs_of (moves[next]) & jugs_of (moves[last])) == 0;
}

static void
mark_worth_trying (DecantPlan *plan, const DecantMove *moves, guint last)
{
  for (guint next = 0; next < plan->n_moves; next++)
    if (last == DECANT_UNKNOWN_MOVE || !is_futile (moves, last, next))
      plan->worth_trying[last][next / 16] |= 1U << (next % 16);
}

static void
plan_moves (DecantPlan *plan, const DecantPuzzle *puzzle)
{
  DecantMove moves[DECANT_MAX_MOVES] = { 0 };

  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      DecantMove move = puzzle->moves.move[i];
      DecantField from;
      DecantField to;

      if (!describe_jug (puzzle, &plan->keys->packing, move.from, &from)
          || !describe_jug (puzzle, &plan->keys->packing, move.to, &to))
        continue;
      set_end (plan, &plan->from, &from, -1);
      set_end (plan, &plan->to, &to, +1);
      plan->capacity[plan->n_moves] = to.capacity;
      moves[plan->n_moves++] = move;
    }
  for (guint last = 0; last < MIN (plan->n_moves, DECANT_UNKNOWN_MOVE); last++)
    mark_worth_trying (plan, moves, last);
  mark_worth_trying (plan, moves, DECANT_UNKNOWN_MOVE);
  plan->block_nodes = MIN (DECANT_BLOCK_NODES, DECANT_BATCH_SIZE / MAX (plan->n_moves, 1));
}

static guint32
in_units (guint64 level, guint32 unit)
{
  return level <= DECANT_MAX_CAPACITY && level % unit == 0 ? level / unit : NEVER;
}

static void
plan_goal (DecantPlan *plan, const DecantPuzzle *puzzle)
{
  const DecantPacking *packing = &plan->keys->packing;
  const guint64 *wanted = puzzle->goal.wanted;
  DecantField field;

  for (guint i = 0; i < packing->n_fields; i++)
    plan->wanted[i] = in_units (wanted[packing->field[i].jug], packing->unit);
  plan->wanted[packing->n_fields] =
      packing->implied_jug == DECANT_NO_JUG ? NEVER : in_units (wanted[packing->implied_jug], packing->unit);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    plan->always_right += wanted[jug] == 0 && !describe_jug (puzzle, packing, jug, &field);
}

DecantPlan *
decant_plan_init (DecantBuffer *memory, const DecantPuzzle *puzzle, const DecantKeys *keys,
                  DecantBudget *budget)
{

  DecantPlan *plan = NULL;

  if (!decant_buffer_reserve (memory,
                              _Alignof(DecantPlan) + sizeof *plan
                                  + (2 + (gsize) keys->packing.n_words) * DECANT_BATCH_STRIDE
                                        * sizeof (guint32),
                              budget))
    return NULL;
  plan = (DecantPlan *) ((char *) memory->data + -(guintptr) memory->data % _Alignof(DecantPlan));
  plan->keys = keys;
  plan->goal = &puzzle->goal;
  plan->kernel = decant_chosen_kernel ();
  plan->batch.origin = (guint32 *) (plan + 1);
  plan->batch.slot = plan->batch.origin + DECANT_BATCH_STRIDE;
  plan->batch.words = plan->batch.slot + DECANT_BATCH_STRIDE;
  memset (plan->unknown_moves, DECANT_UNKNOWN_MOVE, sizeof plan->unknown_moves);
  plan_moves (plan, puzzle);
  plan_goal (plan, puzzle);
  return plan;
}

void
decant_plan_load (DecantPlan *plan, DecantNode first, guint count)
{
  const DecantPacking *packing = &plan->keys->packing;

  for (gsize word = 0; word < packing->n_words; word++)
    {
      const guint8 *address = decant_keys_address (plan->keys, first);
      const guint32 mask = word + 1 == packing->n_words ? packing->last_word_mask : G_MAXUINT32;
      const gsize n_bytes = packing->n_bytes;
      guint32 *column = plan->batch.words + word * DECANT_BATCH_STRIDE;

      for (gsize i = 0; i < count; i++)
        column[i] = decant_key_load_word (address + i * n_bytes, word) & mask;
    }
  plan->batch.count = count;
}

DecantState
decant_plan_state (const DecantPlan *plan, guint index)
{
  DecantPacked key;
  DecantState state;

  for (gsize word = 0; word < plan->keys->packing.n_words; word++)
    key.word[word] = plan->batch.words[word * DECANT_BATCH_STRIDE + index];
  decant_keys_unpack (plan->keys, &key, &state);
  return state;
}
