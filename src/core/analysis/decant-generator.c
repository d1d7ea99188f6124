#include "decant-generator.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "decant-amounts.h"
#include "decant-error.h"
#include "decant-goal-kinds.h"
#include "decant-search.h"

#define MAX_STATES 100000

/* A whole state makes a less charming goal than an amount, so it is a later resort. */
#define ATTEMPTS_FOR_AMOUNTS 300

/* The puzzles found so far. Each set of jugs gives one at most, so that no two look alike. */
typedef struct
{
  const DecantRequirements *requirements;
  GRand *random;
  GHashTable *jugs_tried;
  GHashTable *by_solution; /* moves → a GArray of puzzles */
  GPtrArray *groups;       /* the same arrays, in the order found */
  guint count;
} Pool;

/* The best goal so far for one set of jugs. */
typedef struct
{
  DecantGoal goal;
  GBytes *moves;
  guint n_alike; /* puzzles in the pool with that solution */
} Choice;

static int
compare_descending (const void *a, const void *b)
{
  return (int) (*(const guint32 *) b - *(const guint32 *) a);
}

/* Small jugs are friendlier, so the range widens only as attempts fail. */
static void
choose_jugs (const DecantRequirements *requirements, GRand *random, guint attempt, DecantPuzzle *puzzle)
{
  guint largest = 6 + requirements->n_jugs + requirements->fewest_moves
                  + (attempt % ATTEMPTS_FOR_AMOUNTS + attempt / 30) * requirements->fewest_moves / 30;
  gboolean has_tap = requirements->has_tap || requirements->n_jugs < 3;

  *puzzle = (DecantPuzzle){ .n_jugs = requirements->n_jugs, .goal = decant_goal_none (requirements->n_jugs) };
  for (guint jug = 0; jug < requirements->n_jugs; jug++)
    {
      /* Among many jugs only a few small ones make for long solutions. */
      guint top = jug >= 2 && attempt % 3 == 2 ? 4 : largest;

      puzzle->capacities.level[jug] = g_rand_int_range (random, 2, (gint32) top + 1);
    }
  qsort (puzzle->capacities.level, requirements->n_jugs, sizeof (guint32), compare_descending);
  decant_moves_parse (has_tap ? "pour,fill,empty" : "pour", requirements->n_jugs, &puzzle->moves, NULL);
  puzzle->start = decant_puzzle_default_start (puzzle);
}

/* Jugs that are all multiples of one size are a smaller puzzle in other units. */
static gboolean
is_new (const Pool *pool, const DecantPuzzle *puzzle)
{
  guint64 divisor = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    divisor = decant_gcd (divisor, puzzle->capacities.level[jug]);
  return (divisor == 1 || puzzle->n_jugs == 1)
         && g_hash_table_add (pool->jugs_tried, g_bytes_new (&puzzle->capacities, sizeof puzzle->capacities));
}

/* For each node, its shortest ways from the start: 1, or 2 for more. */
static guint8 *
count_ways (DecantTree *tree, guint32 depth)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  guint8 *ways = g_new0 (guint8, decant_tree_count (tree));

  decant_tree_index (tree, decant_tree_count (tree), NULL);
  ways[0] = 1;
  for (DecantNode node = 0; node < decant_tree_depth_start (tree, depth); node++)
    for (guint i = 0; i < puzzle->moves.count; i++)
      {
        DecantState state = decant_tree_state (tree, node);
        DecantNode child = DECANT_NO_NODE;

        decant_puzzle_apply (puzzle, puzzle->moves.move[i], &state);
        child = decant_tree_find (tree, &state);
        if (child != DECANT_NO_NODE && decant_tree_depth (tree, child) > decant_tree_depth (tree, node))
          ways[child] = MIN (ways[child] + ways[node], 2);
      }
  return ways;
}

static GBytes *
list_moves (const DecantTree *tree, DecantNode node)
{
  guint32 depth = decant_tree_depth (tree, node);
  DecantMove *moves = g_new (DecantMove, depth);

  for (guint32 i = depth; i-- > 0; node = decant_tree_parent (tree, node))
    moves[i] = decant_tree_step (tree, node).move;
  return g_bytes_new_take (moves, depth * sizeof *moves);
}

/* @goal is first met at the last depth of @tree, among the nodes from @first up to @end. */
static void
consider (const Pool *pool, const DecantTree *tree, const guint8 *ways, DecantGoal goal, DecantNode first,
          DecantNode end, Choice *best)
{
  g_autoptr (GBytes) moves = NULL;
  const GArray *alike = NULL;
  guint n_alike = 0;
  guint n_ways = 0;

  for (DecantNode node = first; node < end && n_ways < (ways != NULL ? 2U : 1U); node++)
    {
      DecantState state = decant_tree_state (tree, node);

      if (!decant_goal_is_met (&goal, &state))
        continue;
      moves = moves != NULL ? moves : list_moves (tree, node);
      n_ways += ways != NULL ? ways[node] : 1;
    }
  if (n_ways != 1)
    return;
  alike = g_hash_table_lookup (pool->by_solution, moves);
  n_alike = alike != NULL ? alike->len : 0;
  if (n_alike >= best->n_alike)
    return;
  g_clear_pointer (&best->moves, g_bytes_unref);
  *best = (Choice){ goal, g_steal_pointer (&moves), n_alike };
}

static Choice
choose_goal (const Pool *pool, const DecantPuzzle *puzzle, gboolean takes_states)
{
  guint32 depth = pool->requirements->fewest_moves;
  g_autoptr (DecantTree) tree =
      decant_search (puzzle, &(DecantOptions){ .max_states = MAX_STATES, .n_depths = depth + 1 }, NULL);
  g_autoptr (DecantAmounts) amounts = NULL;
  g_autofree guint8 *ways = NULL;
  DecantNode first = decant_tree_depth_start (tree, depth);
  guint32 count = decant_tree_count (tree) - first;
  guint32 offset = g_rand_int (pool->random) / 2;
  Choice best = { .n_alike = G_MAXUINT };

  if (count == 0 || (pool->requirements->is_unique && decant_tree_result (tree)->cut != DECANT_CUT_DEPTH))
    return best;
  ways = pool->requirements->is_unique ? count_ways (tree, depth) : NULL;
  amounts = decant_amounts_new (tree, DECANT_NO_JUG);
  for (guint32 i = 0; i < amounts->count && best.n_alike > 0; i++)
    {
      DecantAmount entry = amounts->amounts[(offset + i) % amounts->count];

      if (entry.moves == depth)
        consider (pool, tree, ways, decant_goal_of_amount (puzzle->n_jugs, DECANT_NO_JUG, entry.amount),
                  first, first + count, &best);
    }
  for (guint32 i = 0; i < count && takes_states && best.n_alike > 0; i++)
    {
      DecantNode node = first + (offset + i) % count;
      DecantState state = decant_tree_state (tree, node);

      consider (pool, tree, ways, decant_goal_of_state (puzzle->n_jugs, &state), node, node + 1, &best);
    }
  return best;
}

static void
try_jugs (Pool *pool, guint attempt)
{
  DecantPuzzle puzzle;
  Choice choice = { 0 };

  choose_jugs (pool->requirements, pool->random, attempt, &puzzle);
  if (is_new (pool, &puzzle))
    choice = choose_goal (pool, &puzzle, attempt >= ATTEMPTS_FOR_AMOUNTS);
  if (choice.moves == NULL)
    return;
  if (choice.n_alike == 0)
    {
      g_ptr_array_add (pool->groups, g_array_new (FALSE, FALSE, sizeof puzzle));
      g_hash_table_insert (pool->by_solution, g_bytes_ref (choice.moves),
                           pool->groups->pdata[pool->groups->len - 1]);
    }
  puzzle.goal = choice.goal;
  g_array_append_val (g_hash_table_lookup (pool->by_solution, choice.moves), puzzle);
  g_bytes_unref (choice.moves);
  pool->count++;
}

/* The usual attempts look for a different solution for each puzzle; more only make up the number. */
static gboolean
wants_attempt (const Pool *pool, guint attempt)
{
  guint n_puzzles = pool->requirements->n_puzzles;

  if (attempt < DECANT_GENERATOR_ATTEMPTS)
    return pool->groups->len < n_puzzles;
  return pool->count > 0 && pool->count < n_puzzles
         && attempt < DECANT_GENERATOR_ATTEMPTS + 30 * (n_puzzles - 1);
}

/* One of each solution in turn, so that neighbours differ. */
static DecantSheet *
deal (const Pool *pool)
{
  guint n_puzzles = pool->requirements->n_puzzles;
  DecantSheet sheet = { *pool->requirements, g_new (DecantPuzzle, n_puzzles),
                        MIN (pool->groups->len, n_puzzles) };

  for (guint count = 0, turn = 0; count < n_puzzles; turn++)
    {
      const GArray *group = pool->groups->pdata[turn % pool->groups->len];

      if (turn / pool->groups->len < group->len)
        sheet.puzzles[count++] = g_array_index (group, DecantPuzzle, turn / pool->groups->len);
    }
  return g_memdup2 (&sheet, sizeof sheet);
}

DecantSheet *
decant_generate (const DecantRequirements *requirements, DecantJob *job, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (requirements->seed);
  g_autoptr (GHashTable) jugs_tried =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GHashTable) by_solution =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Pool pool = { requirements, random, jugs_tried, by_solution, groups };

  for (guint attempt = 0; wants_attempt (&pool, attempt); attempt++)
    {
      if (!decant_job_report (job, attempt, MAX (attempt + 1, DECANT_GENERATOR_ATTEMPTS)))
        break;
      try_jugs (&pool, attempt);
    }
  if (pool.count >= requirements->n_puzzles && !decant_job_is_cancelled (job))
    return deal (&pool);
  if (pool.count == 0)
    g_set_error (
        error, DECANT_ERROR, DECANT_ERROR_LIMIT,
        _ ("No such puzzle turned up in %u attempts. Ask for fewer moves or another number of jugs."),
        DECANT_GENERATOR_ATTEMPTS);
  else
    g_set_error (error, DECANT_ERROR, DECANT_ERROR_LIMIT,
                 _ ("No more different puzzles turned up after number %u. Ask for fewer."), pool.count);
  return NULL;
}

void
decant_sheet_free (DecantSheet *sheet)
{
  g_free (sheet->puzzles);
  g_free (sheet);
}

char *
decant_sheet_describe (const DecantSheet *sheet)
{
  return g_strdup_printf (_ ("Puzzles: %'u. Different solutions among them: %'u."),
                          sheet->requirements.n_puzzles, sheet->n_solutions);
}
