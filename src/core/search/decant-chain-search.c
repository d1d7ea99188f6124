#include "decant-chain-search.h"

#define POLL_DEPTHS 65536

/* The end of one chain, in the units of the keys. */
typedef struct
{
  guint32 to_pour; /* in the jug that is filled */
  guint32 room;    /* in the jug that is emptied */
  guint32 size[2];
  guint64 key;
  guint64 key_step[DECANT_N_CHAIN_MOVES];
} End;

static guint64
one_unit_of (const DecantPacking *packing, guint jug)
{
  return packing->field_of[jug] < packing->n_fields
             ? (guint64) 1 << packing->field[packing->field_of[jug]].shift
             : 0;
}

static End
find_end (const DecantTree *tree, const DecantChains *chains, guint chain)
{
  const DecantPacking *packing = &tree->keys.packing;
  DecantState state = decant_tree_state (tree, tree->keys.count - 2 + chain);
  guint32 held[2];
  End end = { 0 };

  for (guint i = 0; i < 2; i++)
    {
      guint jug = chains->jug[chain ^ i];

      end.size[i] = tree->puzzle.capacities.level[jug] / packing->unit;
      held[i] = chains->starts_full ? end.size[i] - state.level[jug] / packing->unit
                                    : state.level[jug] / packing->unit;
    }
  end.to_pour = held[0];
  end.room = end.size[1] - held[1];
  decant_keys_copy (&tree->keys, tree->keys.count - 2 + chain, 1, &end.key);
  for (DecantChainMove which = 0; which < DECANT_N_CHAIN_MOVES; which++)
    {
      DecantMove move = decant_chains_move (chains, chain, which);

      end.key_step[which] = one_unit_of (packing, move.to) - one_unit_of (packing, move.from);
    }
  return end;
}

static inline void
advance (End *end, gboolean pours)
{
  guint32 amount = MIN (end->to_pour, end->room);

  if (pours)
    {
      end->to_pour -= amount;
      end->room -= amount;
      end->key += amount * end->key_step[DECANT_CHAIN_POUR];
    }
  else if (end->to_pour == 0)
    end->key += (end->to_pour = end->size[0]) * end->key_step[DECANT_CHAIN_FILL];
  else
    end->key += (end->room = end->size[1]) * end->key_step[DECANT_CHAIN_EMPTY];
}

static gboolean
begin_depth (DecantRun *run, guint32 depth)
{
  DecantTree *tree = run->tree;
  gsize count = tree->keys.count + (gsize) 2;

  if (!decant_shape_begin (&tree->shape, tree->keys.count, run->budget)
      || !decant_keys_reserve (&tree->keys, count, run->budget)
      || ((count % 64 <= 1 || depth == DECANT_CHAIN_DEPTH)
          && decant_shape_reserve (&tree->shape, count + 64, run->budget) == 0))
    return decant_run_cut (run, DECANT_CUT_MEMORY);
  return depth % POLL_DEPTHS != 0 || decant_run_poll (run, depth);
}

DecantNode
decant_run_chains (DecantRun *run, const DecantChains *chains)
{
  DecantTree *tree = run->tree;
  End ends[2] = { find_end (tree, chains, 0), find_end (tree, chains, 1) };
  DecantNode node = tree->keys.count;
  DecantNode end = node + 2 * (MIN (chains->length, tree->depth_limit) - DECANT_CHAIN_DEPTH);
  DecantNode goal = DECANT_NO_NODE;
  DecantChainPlace place;

  if (decant_chains_solve (chains, &tree->puzzle, &place) && place.moves <= tree->depth_limit)
    {
      goal = node + 2 * (place.moves - DECANT_CHAIN_DEPTH - 1) + place.chain;

      /* Until the goal is taken, the node before it has had its child. */
      end = MIN (end, goal + 1 + (tree->options.goal_test == DECANT_TEST_ON_EXPAND));
    }
  for (guint32 depth = DECANT_CHAIN_DEPTH; node < end && begin_depth (run, depth); depth++)
    for (guint chain = 0; chain < 2 && node < end; chain++, node++)
      {
        if (node == run->max_states)
          {
            decant_run_cut (run, DECANT_CUT_STATES);
            return DECANT_NO_NODE;
          }
        advance (&ends[chain], depth % 2 == 1);
        decant_keys_append (&tree->keys, &ends[chain].key);
        decant_shape_link ((DecantLinker[]){ decant_shape_linker (&tree->shape, node, node - 2) }, node,
                           node - 2);
      }
  return goal;
}
