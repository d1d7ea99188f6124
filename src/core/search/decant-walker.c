#include "decant-walker.h"

#include "decant-tuning.h"

/* An amount that no level can have stays one. */
static guint64
in_units (guint64 amount, guint32 unit)
{
  return amount == DECANT_ANY_LEVEL ? amount : amount % unit == 0 ? amount / unit : DECANT_VAST;
}

void
decant_walker_init (DecantWalker *walker, DecantRun *run, DecantVisited *visited)
{
  const DecantPuzzle *puzzle = &run->tree->puzzle;
  const DecantPacking *packing = &run->tree->keys.packing;

  *walker =
      (DecantWalker){ run,
                      run->tree,
                      visited,
                      .level[DECANT_OUTSIDE] = DECANT_OUTSIDE_LEVEL,
                      .has_checks = puzzle->n_forbidden > 0 || run->tree->options.seen == DECANT_SEEN_PATH,
                      .has_goal = decant_goal_exists (&puzzle->goal),
                      .n_jugs = puzzle->n_jugs,
                      .filter = decant_goal_prefilter (&puzzle->goal),
                      .kernel = decant_chosen_kernel () };
  walker->filter.total = in_units (walker->filter.total, packing->unit);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      walker->capacity[jug] = puzzle->capacities.level[jug] / packing->unit;
      walker->filter.wanted[jug] = in_units (walker->filter.wanted[jug], packing->unit);
    }
  for (const DecantField *field = packing->field; field < packing->field + packing->n_fields; field++)
    {
      walker->word_of[field->jug] = field->word;
      walker->one_of[field->jug] = (guint64) 1 << field->shift;
    }
  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      DecantMove move = puzzle->moves.move[i];

      if (decant_packing_can_hold (packing, move.from) && decant_packing_can_hold (packing, move.to))
        walker->moves[walker->n_moves++] = (DecantWalkerMove){
          move, i + 1, move.to != DECANT_OUTSIDE ? walker->capacity[move.to] : DECANT_OUTSIDE_CAPACITY
        };
    }
  decant_walker_load (walker, 0);
}

void
decant_walker_clear (DecantWalker *walker)
{
  decant_buffer_clear (&walker->aim_memory);
}

DecantState
decant_walker_state (const DecantWalker *walker)
{
  DecantState state;

  for (guint jug = 0; jug < DECANT_MAX_JUGS; jug++)
    state.level[jug] = walker->level[jug] * walker->tree->keys.packing.unit;
  return state;
}

void
decant_walker_enter_everywhere (DecantWalker *walker, DecantNode node, gboolean marks)
{
  guint32 slots[DECANT_PLAN_COLUMNS];

  for (guint i =
           decant_bitmap_locate (&walker->visited->bitmap, &walker->tree->keys.packing, walker->level, slots);
       i-- > 0;)
    {
      if (node != DECANT_NO_NODE)
        ((DecantNode *) walker->visited->nodes.data)[slots[i]] = node + 1;
      walker->bits[slots[i] / 32] |= (guint32) marks << slots[i] % 32;
    }
}

/* Of the nodes already settled, only the one in hand is marked again; the others are found by their slots. */
static gboolean
take_up_bitmap (DecantWalker *walker)
{
  const DecantTree *tree = walker->tree;
  DecantVisited *visited = walker->visited;
  gsize n_rows = walker->n_jugs + 1;
  DecantWalker other;

  if (!decant_buffer_reserve (&walker->aim_memory,
                              DECANT_CACHE_LINE
                                  + (walker->n_moves / DECANT_GROUP + 1) * n_rows * sizeof (DecantAimRow),
                              walker->run->budget))
    return FALSE;
  walker->aim = decant_align_to_line (walker->aim_memory.data);
  for (guint i = 0; i < walker->n_moves; i++)
    decant_aim_init (walker->aim + i / DECANT_GROUP * n_rows, i % DECANT_GROUP, walker->moves[i].move,
                     &tree->puzzle, &tree->keys.packing, &visited->bitmap);
  walker->bits = visited->bitmap.bits.data;
  decant_walker_enter_everywhere (walker, DECANT_NO_NODE, TRUE);
  other = *walker;
  for (DecantNode node = 0; node < tree->keys.count; node++)
    {
      decant_walker_load (&other, node);
      decant_walker_enter_everywhere (&other, visited->needs_nodes ? node : DECANT_NO_NODE,
                                      !visited->needs_nodes);
    }
  return TRUE;
}

static void
grow_column (DecantWalker *walker, DecantBuffer *buffer, gsize count, gsize size)
{
  walker->room =
      MIN (walker->room,
           decant_buffer_reserve (buffer, count * size, walker->run->budget) ? buffer->size / size : 0);
}

/* A breadth-first tree's shape cannot be read until it is finished, so one that must know its ways has links
 * too. */
gboolean
decant_walker_grow (DecantWalker *walker, gsize count)
{
  DecantTree *tree = walker->tree;
  DecantBudget *budget = walker->run->budget;

  walker->room =
      decant_tree_has_repeats (tree) ? G_MAXUINT32 : decant_visited_reserve (walker->visited, NULL, count);
  if (walker->bits == NULL && decant_visited_is_bitmap (walker->visited) && !take_up_bitmap (walker))
    walker->room = 0;
  walker->room = MIN (walker->room,
                      decant_keys_reserve (&tree->keys, count, budget) ? decant_keys_room (&tree->keys) : 0);
  if (!decant_tree_is_in_preorder (tree))
    walker->room = MIN (walker->room, decant_shape_reserve (&tree->shape, count, budget));
  if (!decant_tree_has_shape (tree) || tree->options.seen == DECANT_SEEN_PATH)
    grow_column (walker, &tree->links, count, sizeof (DecantLink));
  if (decant_tree_has_priorities (tree))
    {
      grow_column (walker, &tree->taken, count, sizeof (DecantNode));
      grow_column (walker, &tree->turns, count, sizeof (guint32));
    }
  for (guint half = 0; half < 2 && decant_tree_keeps_costs (tree); half++)
    grow_column (walker, &tree->costs[half], count, sizeof (guint32));
  return walker->room >= count || decant_run_cut (walker->run, DECANT_CUT_MEMORY);
}

static DecantPacked
key_after (DecantWalker *walker, const DecantWalkerMove *chosen)
{
  guint64 amount = decant_walker_amount (walker, chosen);
  DecantPacked key = walker->key;

  key.word[walker->word_of[chosen->move.from]] -= amount * walker->one_of[chosen->move.from];
  key.word[walker->word_of[chosen->move.to]] += amount * walker->one_of[chosen->move.to];
  return key;
}

/* The waits for memory overlap: first for the entries, and then for the keys that they name. */
static void
find_by_hash (DecantWalker *walker, guint group, guint moves, DecantNode nodes[DECANT_GROUP])
{
  const DecantTable *table = &walker->visited->table;
  const DecantKeys *keys = &walker->tree->keys;
  DecantPacked packed[DECANT_GROUP];

  DECANT_FOR_EACH_LANE (lane, moves)
    {
      packed[lane] = key_after (walker, &walker->moves[group * DECANT_GROUP + lane]);
      walker->slots[lane] = decant_table_hash (packed[lane].word, keys->packing.n_words);
      __builtin_prefetch (decant_table_home (table, walker->slots[lane]));
    }
  DECANT_FOR_EACH_LANE (lane, moves)
    __builtin_prefetch (
        decant_keys_address (keys, decant_table_first_suspect (table, keys, walker->slots[lane])));
  DECANT_FOR_EACH_LANE (lane, moves)
    nodes[lane] =
        decant_table_probe (table, keys, walker->slots[lane], packed[lane].word, (guint32 *[]){ NULL });
}

guint
decant_walker_sift_by_hash (DecantWalker *walker, guint group, guint wanted)
{
  DecantNode nodes[DECANT_GROUP];
  guint moves = 0;

  DECANT_FOR_EACH_LANE (lane, wanted)
    moves |= (guint) (decant_walker_amount (walker, &walker->moves[group * DECANT_GROUP + lane]) > 0) << lane;
  if (decant_tree_has_repeats (walker->tree) || walker->visited->needs_nodes)
    return moves;
  find_by_hash (walker, group, moves, nodes);
  DECANT_FOR_EACH_LANE (lane, moves)
    moves ^= (guint) (nodes[lane] != DECANT_NO_NODE) << lane;
  return moves;
}

void
decant_walker_find (DecantWalker *walker, guint group, guint moves, DecantNode nodes[DECANT_GROUP])
{
  if (walker->bits == NULL)
    find_by_hash (walker, group, moves, nodes);
  else
    DECANT_FOR_EACH_LANE (lane, moves)
      nodes[lane] = ((const DecantNode *) walker->visited->nodes.data)[walker->slots[lane]] - 1;
}

void
decant_walker_enter_by_hash (DecantWalker *walker, guint32 hash, DecantNode node)
{
  if (!decant_tree_has_repeats (walker->tree))
    decant_table_place (&walker->visited->table, hash, node);
}

guint
decant_walker_drop_barred (DecantWalker *walker, DecantNode node, guint group, guint moves)
{
  DecantRun *run = walker->run;
  gboolean keeps_to_path = walker->tree->options.seen == DECANT_SEEN_PATH;

  if (keeps_to_path && !decant_ancestry_move (&run->ancestry, walker->tree, node, run->budget))
    return decant_run_cut (run, DECANT_CUT_MEMORY);
  DECANT_FOR_EACH_LANE (lane, moves)
    {
      DecantPacked key = key_after (walker, &walker->moves[group * DECANT_GROUP + lane]);
      DecantState state;

      decant_keys_unpack (&walker->tree->keys, key.word, &state);
      if (decant_puzzle_forbids (&walker->tree->puzzle, &state)
          || (keeps_to_path && decant_ancestry_find (&run->ancestry, walker->tree, &key) != DECANT_NO_NODE))
        moves ^= 1U << lane;
    }
  return moves;
}
