#include "decant-generator.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "decant-amounts.h"
#include "decant-error.h"
#include "decant-goal-kinds.h"
#include "decant-search.h"
#include "decant-solutions.h"

#define MAX_STATES 100000
#define GOALS_AN_ATTEMPT 4

/* A whole state makes a less charming goal than an amount, so it is a later resort. */
#define ATTEMPTS_FOR_AMOUNTS 300

static const DecantOptions options = { .max_states = MAX_STATES };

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
                  + attempt % ATTEMPTS_FOR_AMOUNTS * requirements->fewest_moves / 30;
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

static gboolean
is_as_required (const DecantRequirements *requirements, const DecantPuzzle *puzzle)
{
  g_autoptr (DecantTree) tree = requirements->is_unique ? decant_search (puzzle, &options, NULL) : NULL;
  g_autoptr (DecantSolutions) solutions = tree != NULL ? decant_solutions_new (tree, NULL) : NULL;

  return !requirements->is_unique
         || (solutions != NULL && g_str_equal (decant_solutions_count (solutions), "1"));
}

static gboolean
choose_amount (const DecantRequirements *requirements, GRand *random, const DecantTree *explored,
               DecantPuzzle *puzzle)
{
  g_autoptr (DecantAmounts) amounts = decant_amounts_new (explored, DECANT_NO_JUG);
  guint32 offset = g_rand_int (random) / 2;

  for (guint32 i = 0, tries = 0; i < amounts->count && tries < GOALS_AN_ATTEMPT; i++)
    {
      DecantAmount entry = amounts->amounts[(offset + i) % amounts->count];

      if (entry.moves != requirements->fewest_moves)
        continue;
      puzzle->goal = decant_goal_of_amount (puzzle->n_jugs, DECANT_NO_JUG, entry.amount);
      if (is_as_required (requirements, puzzle))
        return TRUE;
      tries++;
    }
  return FALSE;
}

static gboolean
choose_state (const DecantRequirements *requirements, GRand *random, const DecantTree *explored,
              DecantPuzzle *puzzle)
{
  gint32 first = (gint32) decant_tree_depth_start (explored, requirements->fewest_moves);
  gint32 end = (gint32) decant_tree_depth_start (explored, requirements->fewest_moves + 1);

  for (gint32 tries = 0; tries < MIN (end - first, GOALS_AN_ATTEMPT); tries++)
    {
      DecantState state = decant_tree_state (explored, g_rand_int_range (random, first, end));

      puzzle->goal = decant_goal_of_state (puzzle->n_jugs, &state);
      if (is_as_required (requirements, puzzle))
        return TRUE;
    }
  return FALSE;
}

gboolean
decant_generate (const DecantRequirements *requirements, GRand *random, DecantPuzzle *puzzle, DecantJob *job,
                 GError **error)
{
  for (guint attempt = 0;
       attempt < DECANT_GENERATOR_ATTEMPTS && decant_job_report (job, attempt, DECANT_GENERATOR_ATTEMPTS);
       attempt++)
    {
      g_autoptr (DecantTree) explored = NULL;

      choose_jugs (requirements, random, attempt, puzzle);
      explored = decant_search (puzzle, &options, NULL);
      if (choose_amount (requirements, random, explored, puzzle)
          || (attempt >= ATTEMPTS_FOR_AMOUNTS && choose_state (requirements, random, explored, puzzle)))
        return TRUE;
    }
  g_set_error (error, DECANT_ERROR, DECANT_ERROR_LIMIT,
               _ ("No such puzzle turned up in %u attempts. Ask for fewer moves or another number of jugs."),
               DECANT_GENERATOR_ATTEMPTS);
  return FALSE;
}
