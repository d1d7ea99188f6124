/* Tries the moves of one node at a time, for every search but a wide breadth-first one.
 *
 * Moves come in groups, with a bit for each. With a bitmap, a state is marked on all its faces, so the bit
 * that a move leads to tells at once whether the move is worth making. */
#pragma once

#include "decant-visited.h"

typedef struct
{
  DecantMove move;
  guint16 place;    /* among the puzzle's moves, from 1 */
  guint32 capacity; /* of its destination, in units */
} DecantWalkerMove;

typedef struct
{
  DecantRun *run;
  DecantTree *tree;
  DecantVisited *visited;

  /* The state in hand: its levels in units, by jug, and its key. */
  guint32 level[DECANT_OUTSIDE + 1];
  DecantPacked key;

  _Alignas(DECANT_CACHE_LINE) guint32 slots[DECANT_GROUP]; /* or hashes, for the group last sifted */
  guint32 room;                                            /* nodes that fit without growing anything */
  guint32 *bits;                                           /* NULL without a bitmap */
  gboolean has_checks; /* a move that passes the sifting may still be barred, or end the search */
  gboolean has_goal;

  guint n_jugs;
  guint n_moves; /* without those of a jug that can hold nothing */
  DecantWalkerMove moves[DECANT_MAX_MOVES];
  guint32 capacity[DECANT_MAX_JUGS]; /* in units */
  guint8 word_of[DECANT_OUTSIDE + 1];
  guint64 one_of[DECANT_OUTSIDE + 1]; /* a unit of each jug, in its word of the key */
  DecantPrefilter filter;             /* in units */

  const DecantKernel *kernel;
  DecantAimRow *aim;
  DecantBuffer aim_memory;
} DecantWalker;

/* It begins with the start in hand. */
void decant_walker_init (DecantWalker *walker, DecantRun *run, DecantVisited *visited);
void decant_walker_clear (DecantWalker *walker);

/* Makes room for @count nodes in all that the tree keeps. Returns FALSE, having recorded the cut, if there is
 * none. */
gboolean decant_walker_grow (DecantWalker *walker, gsize count);

/* Call before sifting, as growing can change what the slots mean. It leaves room for a group's children,
 * unless the state limit is nearer. */
static inline gboolean
decant_walker_reserve (DecantWalker *walker)
{
  gsize count = walker->tree->keys.count + (gsize) DECANT_GROUP;

  return G_LIKELY (count <= walker->room) || decant_walker_grow (walker, count);
}

static inline void
decant_walker_load (DecantWalker *walker, DecantNode node)
{
  const DecantKeys *keys = &walker->tree->keys;
  const DecantPacking *packing = &keys->packing;
  guint32 rest = packing->total;

  if (G_LIKELY (packing->n_words == 1))
    walker->key.word[0] =
        decant_key_load_word (decant_keys_address (keys, node), 0) & packing->last_word_mask;
  else
    decant_keys_copy (keys, node, 1, walker->key.word);
  for (const DecantField *field = packing->field; field < packing->field + packing->n_fields; field++)
    rest -= walker->level[field->jug] = walker->key.word[field->word] >> field->shift & field->mask;
  if (packing->implied_jug != DECANT_NO_JUG)
    walker->level[packing->implied_jug] = rest;
}

DecantState decant_walker_state (const DecantWalker *walker);

static inline gboolean
decant_walker_meets_goal (const DecantWalker *walker)
{
  guint64 total = 0;
  guint right = 0;

  if (!walker->has_goal)
    return FALSE;
  for (guint jug = 0; jug < walker->n_jugs; jug++)
    {
      right += walker->level[jug] == walker->filter.wanted[jug];
      total += walker->level[jug];
    }
  return right >= walker->filter.needed
         && (walker->filter.total == DECANT_ANY_LEVEL || walker->filter.total == total)
         && decant_goal_is_met (&walker->tree->puzzle.goal, (DecantState[]){ decant_walker_state (walker) });
}

/* In units. */
static inline guint32
decant_walker_amount (const DecantWalker *walker, const DecantWalkerMove *chosen)
{
  return DECANT_POURED (MIN, walker->level[chosen->move.from], walker->level[chosen->move.to],
                        chosen->capacity);
}

/* Moves @amount units in the state in hand; a negative one takes that back. */
static inline void
decant_walker_shift (DecantWalker *walker, DecantMove move, gint64 amount)
{
  walker->level[move.from] -= amount;
  walker->level[move.to] += amount;
  walker->level[DECANT_OUTSIDE] = DECANT_OUTSIDE_LEVEL;
  walker->key.word[walker->word_of[move.from]] -= amount * walker->one_of[move.from];
  walker->key.word[walker->word_of[move.to]] += amount * walker->one_of[move.to];
}

guint decant_walker_sift_by_hash (DecantWalker *walker, guint group, guint wanted);
guint decant_walker_drop_barred (DecantWalker *walker, DecantNode node, guint group, guint moves);

static inline guint
decant_walker_whole_group (const DecantWalker *walker, guint group)
{
  return ((guint64) 1 << MIN (walker->n_moves - group * DECANT_GROUP, DECANT_GROUP)) - 1;
}

/* Returns those of a group's @moves that give an unseen state from @node, which is in hand. Where a better
 * way may be found, it drops only some that lead to settled states. If it runs out of memory, it records the
 * cut and returns none. */
static inline guint
decant_walker_sift (DecantWalker *walker, DecantNode node, guint group, guint moves)
{

  if (G_LIKELY (walker->bits != NULL))
    moves = walker->kernel->aim (walker->aim + (gsize) group * (walker->n_jugs + 1), walker->level,
                                 walker->n_jugs, walker->bits, moves, walker->slots);
  else
    moves = decant_walker_sift_by_hash (walker, group, moves);
  return G_UNLIKELY (walker->has_checks) ? decant_walker_drop_barred (walker, node, group, moves) : moves;
}

/* Enters the state in hand at all its slots: as @node, unless that is DECANT_NO_NODE, and as marked. */
void decant_walker_enter_everywhere (DecantWalker *walker, DecantNode node, gboolean marks);

static inline gboolean
decant_walker_has_one_slot (const DecantWalker *walker)
{
  guint n_faces = 0;

  if (!walker->visited->bitmap.by_faces)
    return TRUE;
  for (guint jug = 0; jug < walker->n_jugs; jug++)
    n_faces += (walker->level[jug] == 0) | (walker->level[jug] == walker->capacity[jug]);
  return n_faces == 1;
}

void decant_walker_enter_by_hash (DecantWalker *walker, guint32 hash, DecantNode node);

/* Appends the key in hand, which the move at @lane of the sifted group gave, and enters it as seen. Returns
 * FALSE, having recorded the cut, if a limit forbids that. */
static inline gboolean
decant_walker_add (DecantWalker *walker, guint lane)
{
  DecantVisited *visited = walker->visited;
  DecantNode node = walker->tree->keys.count;
  guint32 slot = walker->slots[lane];

  if (G_UNLIKELY (node == walker->run->max_states))
    return decant_run_cut (walker->run, DECANT_CUT_STATES);
  if (G_UNLIKELY (walker->run->may_overflow)
      && decant_state_overflows ((DecantState[]){ decant_walker_state (walker) }))
    return decant_run_cut (walker->run, DECANT_CUT_LEVEL);

  decant_keys_append (&walker->tree->keys, walker->key.word);
  if (walker->bits == NULL)
    decant_walker_enter_by_hash (walker, slot, node);
  else if (!decant_walker_has_one_slot (walker))
    decant_walker_enter_everywhere (walker, visited->needs_nodes ? node : DECANT_NO_NODE,
                                    !visited->needs_nodes);
  else if (visited->needs_nodes)
    ((DecantNode *) visited->nodes.data)[slot] = node + 1;
  else
    walker->bits[slot / 32] |= 1U << slot % 32;
  return TRUE;
}

/* Where a better way may be found: sets the node that each of the sifted @moves leads to, or DECANT_NO_NODE.
 */
void decant_walker_find (DecantWalker *walker, guint group, guint moves, DecantNode nodes[DECANT_GROUP]);

#define DECANT_FOR_EACH_LANE(lane, moves)                                                                    \
  for (guint left_ = (moves), (lane) = 0; left_ != 0 && ((lane) = __builtin_ctz (left_), TRUE);              \
       left_ &= left_ - 1)
