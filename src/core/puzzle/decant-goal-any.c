#include "decant-goal-any.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "decant-decimal.h"
#include "decant-list.h"
#include "decant-parse.h"
#include "decant-phrases.h"
#include "decant-print.h"

gboolean
decant_any_parse (const char *text, guint places, DecantGoal *goal, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^any\\s*[:=]?", text, 0, 0);
  g_auto (GStrv) items = g_strv_length (parts) == 2 ? decant_parse_list (parts[1], error) : NULL;

  if (items == NULL)
    return g_strv_length (parts) == 2;
  goal->needed = g_strv_length (items);
  if (goal->needed == 0 || goal->needed > DECANT_MAX_JUGS)
    decant_refuse (error, _ ("“any” takes from 1 to %u amounts, as in any:4,1"), DECANT_MAX_JUGS);
  else
    for (guint i = 0;
         i < goal->needed
         && decant_parse_decimal (items[i], places, DECANT_MAX_GOAL_AMOUNT, &goal->wanted[i], error);)
      i++;
  return TRUE;
}

char *
decant_any_print (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  GString *text = g_string_new ("any");

  for (guint i = 0; i < goal->needed; i++)
    g_string_append_printf (text, "%c%s", i > 0 ? ',' : ':', DECANT_AMOUNT (puzzle, goal->wanted[i]));
  return g_string_free (text, FALSE);
}

char *
decant_any_describe (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < goal->needed; i++)
    decant_words_append_item (list, g_strdup (DECANT_AMOUNT (puzzle, goal->wanted[i])));
  return g_strdup_printf (goal->needed == 1 ? _ ("Goal: some jug holds %s.")
                                            : _ ("Goal: different jugs hold %s, whichever they are."),
                          list->str);
}

/* A move changes at most two jugs. */
guint
decant_any_estimate (const DecantGoal *goal, const DecantState *state)
{
  guint n_missing = goal->needed;
  guint taken = 0;

  for (guint i = 0; i < goal->needed; i++)
    for (guint jug = 0; jug < goal->n_jugs; jug++)
      if (state->level[jug] == goal->wanted[i] && !(taken >> jug & 1))
        {
          taken |= 1U << jug;
          n_missing--;
          break;
        }
  return (n_missing + 1) / 2;
}

gboolean
decant_any_is_met (const DecantGoal *goal, const DecantState *state)
{
  return decant_any_estimate (goal, state) == 0;
}

static void
sort_amounts (const DecantGoal *goal, guint64 amounts[DECANT_MAX_JUGS])
{
  qsort (memcpy (amounts, goal->wanted, sizeof goal->wanted), goal->needed, sizeof *amounts,
         decant_compare_amounts);
}

/* By the largest amount, as empty jugs are common. */
void
decant_any_prefilter (const DecantGoal *goal, DecantPrefilter *filter)
{
  guint64 amounts[DECANT_MAX_JUGS];

  sort_amounts (goal, amounts);
  for (guint jug = 0; jug < goal->n_jugs; jug++)
    filter->wanted[jug] = amounts[goal->needed - 1];
  for (guint i = 0; i < goal->needed; i++)
    filter->needed += amounts[i] == amounts[goal->needed - 1];
}

/* Each amount takes the smallest free jug that holds it, which leaves the most room in the others. */
void
decant_any_demand (const DecantPuzzle *puzzle, DecantDemand *demand)
{
  const DecantGoal *goal = &puzzle->goal;
  guint64 amounts[DECANT_MAX_JUGS];
  guint64 rooms[DECANT_MAX_JUGS];
  guint next = 0;

  sort_amounts (goal, amounts);
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    rooms[jug] = decant_puzzle_room (puzzle, jug);
  qsort (rooms, puzzle->n_jugs, sizeof *rooms, decant_compare_amounts);

  demand->leaves_none_empty_or_full = goal->needed == puzzle->n_jugs && amounts[0] > 0;
  for (guint i = 0; i < goal->needed && !demand->exceeds_jugs; i++)
    {
      while (next < puzzle->n_jugs && rooms[next] < amounts[i])
        next++;
      demand->exceeds_jugs = next == puzzle->n_jugs;
      demand->most_total -= demand->exceeds_jugs ? 0 : rooms[next++] - amounts[i];
      demand->least_total += amounts[i];
      demand->divisor = decant_gcd (demand->divisor, amounts[i]);
      for (guint jug = 0; jug < puzzle->n_jugs; jug++)
        demand->leaves_none_empty_or_full &= rooms[jug] != amounts[i];
    }
}

static guint64
distance (guint64 a, guint64 b)
{
  return MAX (a, b) - MIN (a, b);
}

/* Gives each amount a level of its own, with the least difference in all, and returns that. Sorted amounts
 * take sorted levels, so only the levels to pass over are to be chosen. */
static guint64
match (const DecantGoal *goal, const DecantState *state, guint64 matched[DECANT_MAX_JUGS])
{
  guint64 least[DECANT_MAX_JUGS + 1][DECANT_MAX_JUGS + 1]; /* for so many amounts among so many levels */
  guint64 amounts[DECANT_MAX_JUGS];
  guint64 levels[DECANT_MAX_JUGS];

  sort_amounts (goal, amounts);
  for (guint jug = 0; jug < goal->n_jugs; jug++)
    levels[jug] = state->level[jug];
  qsort (levels, goal->n_jugs, sizeof *levels, decant_compare_amounts);
  memset (least[0], 0, sizeof least[0]);
  for (guint i = 1; i <= goal->needed; i++)
    for (guint n = i; n <= goal->n_jugs; n++)
      least[i][n] = MIN (least[i - 1][n - 1] + distance (amounts[i - 1], levels[n - 1]),
                         n > i ? least[i][n - 1] : G_MAXUINT64);
  for (guint i = goal->needed, n = goal->n_jugs; i > 0; n--)
    if (n == i || least[i][n] < least[i][n - 1])
      matched[--i] = levels[n - 1];
  return least[goal->needed][goal->n_jugs];
}

guint
decant_any_misses (const DecantGoal *goal, const DecantState *state, gint64 misses[DECANT_MAX_JUGS])
{
  guint64 matched[DECANT_MAX_JUGS];

  if (goal->needed > goal->n_jugs)
    return 0;
  misses[0] = (gint64) match (goal, state, matched);
  return 1;
}

void
decant_any_fit (const DecantGoal *goal, const DecantState *state, guint64 wanted[DECANT_MAX_JUGS])
{
  guint64 matched[DECANT_MAX_JUGS] = { 0 };

  match (goal, state, matched);
  for (guint i = 0; i < goal->needed; i++)
    {
      guint rank = 0;

      for (guint other = 0; other < goal->needed; other++)
        rank +=
            goal->wanted[other] < goal->wanted[i] || (goal->wanted[other] == goal->wanted[i] && other < i);
      wanted[i] = matched[rank];
    }
}
