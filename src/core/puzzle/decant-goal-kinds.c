#include "decant-goal-kinds.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "decant-decimal.h"
#include "decant-goal-any.h"
#include "decant-levels.h"
#include "decant-list.h"
#include "decant-parse.h"
#include "decant-phrases.h"
#include "decant-print.h"

/* The first three kinds all read: at least so many jugs are at their wanted level. */
static guint
estimate_levels (const DecantGoal *goal, const DecantState *state)
{
  guint right = 0;

  for (guint jug = 0; jug < goal->n_jugs; jug++)
    right += state->level[jug] == goal->wanted[jug];

  /* A move changes at most two jugs. */
  return right >= goal->needed ? 0 : (goal->needed - right + 1) / 2;
}

static gboolean
meets_levels (const DecantGoal *goal, const DecantState *state)
{
  return estimate_levels (goal, state) == 0;
}

static void
filter_levels (const DecantGoal *goal, DecantPrefilter *filter)
{
  filter->needed = goal->needed;
  memcpy (filter->wanted, goal->wanted, sizeof goal->wanted);
}

static guint64
sum_of_smallest (guint64 *amounts, guint count, guint how_many)
{
  guint64 sum = 0;

  qsort (amounts, count, sizeof *amounts, decant_compare_amounts);
  for (guint i = 0; i < how_many; i++)
    sum += amounts[i];
  return sum;
}

static void
demand_levels (const DecantPuzzle *puzzle, DecantDemand *demand)
{
  const DecantGoal *goal = &puzzle->goal;
  guint64 levels[DECANT_MAX_JUGS];
  guint64 rooms[DECANT_MAX_JUGS];
  guint fitting = 0;

  demand->leaves_none_empty_or_full = goal->needed == puzzle->n_jugs;
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      guint64 wanted = goal->wanted[jug];

      demand->leaves_none_empty_or_full &= wanted > 0 && wanted < decant_puzzle_room (puzzle, jug);
      if (wanted > decant_puzzle_room (puzzle, jug))
        continue;
      demand->divisor = decant_gcd (demand->divisor, wanted);
      levels[fitting] = wanted;
      rooms[fitting++] = decant_puzzle_room (puzzle, jug) - wanted;
    }
  demand->exceeds_jugs = fitting < goal->needed;
  demand->least_total = sum_of_smallest (levels, fitting, MIN (fitting, goal->needed));
  demand->most_total -= sum_of_smallest (rooms, fitting, MIN (fitting, goal->needed));
}

static guint
miss_amount (const DecantGoal *goal, const DecantState *state, gint64 misses[DECANT_MAX_JUGS])
{
  guint count = 0;

  for (guint jug = 0; jug < goal->n_jugs; jug++)
    {
      guint holding = 1;

      for (guint other = 0; other < jug && holding < goal->needed; other++)
        holding += state->level[other] == state->level[jug];
      if (goal->wanted[jug] != DECANT_ANY_LEVEL && holding >= goal->needed)
        misses[count++] = state->level[jug] - (gint64) goal->amount;
    }
  return count;
}

static guint
miss_levels (const DecantGoal *goal, const DecantState *state, gint64 misses[DECANT_MAX_JUGS])
{
  if (goal->needed == 1)
    return miss_amount (goal, state, misses);
  misses[0] = 0;
  for (guint jug = 0; jug < goal->n_jugs; jug++)
    if (goal->wanted[jug] != DECANT_ANY_LEVEL)
      misses[0] += ABS ((gint64) goal->wanted[jug] - state->level[jug]);
  return 1;
}

static void
fit_levels (const DecantGoal *goal, const DecantState *state, guint64 wanted[DECANT_MAX_JUGS])
{
  for (guint jug = 0; jug < goal->n_jugs; jug++)
    wanted[jug] = goal->wanted[jug] != DECANT_ANY_LEVEL ? state->level[jug] : DECANT_ANY_LEVEL;
}

static guint64
largest_wanted_jug (const DecantPuzzle *puzzle)
{
  guint64 most = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (puzzle->goal.wanted[jug] != DECANT_ANY_LEVEL)
      most = MAX (most, decant_puzzle_room (puzzle, jug));
  return puzzle->goal.kind->parts & DECANT_GOAL_HAS_LEVELS && puzzle->goal.needed > 1 ? DECANT_ANY_LEVEL
                                                                                      : most;
}

static gboolean
parse_amount (const char *text, guint places, DecantGoal *goal, GError **error)
{
  g_auto (GStrv) items = decant_parse_list (text, NULL);

  if (items == NULL || g_strv_length (items) != 1 || decant_is_wildcard (items[0]))
    return FALSE;
  decant_parse_decimal (items[0], places, DECANT_MAX_GOAL_AMOUNT, &goal->amount, error);
  return TRUE;
}

static char *
print_amount (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup (DECANT_AMOUNT (puzzle, goal->amount));
}

static char *
describe_amount (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup_printf (_ ("Goal: some jug holds %s."), DECANT_AMOUNT (puzzle, goal->amount));
}

static gboolean
parse_levels (const char *text, guint places, DecantGoal *goal, GError **error)
{
  g_auto (GStrv) items = decant_parse_list (text, error);
  gboolean is_read = items != NULL && decant_parse_check_length (g_strv_length (items), goal->n_jugs, error);

  for (guint jug = 0; is_read && jug < goal->n_jugs; jug++)
    {
      goal->wanted[jug] = DECANT_ANY_LEVEL;
      is_read =
          decant_is_wildcard (items[jug])
          || decant_parse_decimal (items[jug], places, DECANT_MAX_GOAL_AMOUNT, &goal->wanted[jug], error)
          || decant_blame (error, _ ("Jug %u"), jug + 1);
    }
  return items == NULL || g_strv_length (items) != 1 || decant_is_wildcard (items[0]);
}

static char *
print_levels (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  GString *text = g_string_new (NULL);

  for (guint jug = 0; jug < goal->n_jugs; jug++)
    g_string_append_printf (
        text, "%s%s", jug > 0 ? "," : "",
        goal->wanted[jug] == DECANT_ANY_LEVEL ? "_" : DECANT_AMOUNT (puzzle, goal->wanted[jug]));
  return g_string_free (text, FALSE);
}

static char *
describe_levels (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint jug = 0; jug < goal->n_jugs; jug++)
    if (goal->wanted[jug] != DECANT_ANY_LEVEL)
      decant_words_append_clause (list, g_strdup_printf (_ ("%s holds %s"), DECANT_JUG (puzzle, jug),
                                                         DECANT_AMOUNT (puzzle, goal->wanted[jug])));
  /* Translators: a list of “jug 1 holds 4”. */
  return list->len > 0 ? g_strdup_printf (_ ("Goal: %s."), list->str)
                       : g_strdup (_ ("Goal: any state at all."));
}

static gboolean
parse_several (const char *text, guint places, DecantGoal *goal, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("(?<=\\d)\\s*(?:x|×)", text, 0, 0);
  guint64 needed = 0;

  if (g_strv_length (parts) == 2 && decant_parse_number (parts[0], 1, DECANT_MAX_CAPACITY, &needed, error))
    decant_parse_decimal (parts[1], places, DECANT_MAX_GOAL_AMOUNT, &goal->amount, error);
  goal->needed = needed;
  return g_strv_length (parts) == 2;
}

static char *
print_several (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup_printf ("%ux%s", goal->needed, DECANT_AMOUNT (puzzle, goal->amount));
}

static char *
describe_several (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup_printf (
      ngettext ("Goal: at least %u jug holds %s.", "Goal: at least %u jugs hold %s each.", goal->needed),
      goal->needed, DECANT_AMOUNT (puzzle, goal->amount));
}

/* For any kind that is written as its id and an amount. */
static gboolean
parse_named (const char *text, guint places, DecantGoal *goal, GError **error)
{
  if (!g_str_has_prefix (text, goal->kind->id))
    return FALSE;
  text += strlen (goal->kind->id);
  text += strspn (text, " \n");
  decant_parse_decimal (text + (*text == ':' || *text == '='), places, DECANT_MAX_GOAL_AMOUNT, &goal->amount,
                        error);
  return TRUE;
}

static char *
print_named (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup_printf ("%s:%s", goal->kind->id, DECANT_AMOUNT (puzzle, goal->amount));
}

static char *
describe_total (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup_printf (_ ("Goal: the jugs together hold %s."), DECANT_AMOUNT (puzzle, goal->amount));
}

static gboolean
meets_total (const DecantGoal *goal, const DecantState *state)
{
  return decant_state_total (state) == goal->amount;
}

static void
filter_total (const DecantGoal *goal, DecantPrefilter *filter)
{
  filter->total = goal->amount;
}

static void
demand_total (const DecantPuzzle *puzzle, DecantDemand *demand)
{
  guint64 total = puzzle->goal.amount;

  *demand = (DecantDemand){ total > decant_puzzle_total_room (puzzle), total, total, total };
}

static guint
miss_total (const DecantGoal *goal, const DecantState *state, gint64 misses[DECANT_MAX_JUGS])
{
  misses[0] = (gint64) (decant_state_total (state) - goal->amount);
  return 1;
}

static gboolean
parse_none (const char *text, guint places, DecantGoal *goal, GError **error)
{
  return text[0] == '\0' || g_str_equal (text, "none");
}

static char *
print_none (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup ("none");
}

static char *
describe_none (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return g_strdup (_ ("No goal: explore every reachable state."));
}

const DecantGoalKind decant_goal_kinds[] = {
  { "amount", N_ ("Any jug holds"), "4", DECANT_GOAL_HAS_AMOUNT, parse_amount, print_amount, describe_amount,
    meets_levels, estimate_levels, filter_levels, demand_levels, miss_amount, largest_wanted_jug },
  { "levels", N_ ("Chosen jugs hold"), "_,4,_", DECANT_GOAL_HAS_LEVELS, parse_levels, print_levels,
    describe_levels, meets_levels, estimate_levels, filter_levels, demand_levels, miss_levels,
    largest_wanted_jug, fit_levels },
  { "several", N_ ("Several jugs each hold"), "2x4", DECANT_GOAL_HAS_AMOUNT | DECANT_GOAL_HAS_COUNT,
    parse_several, print_several, describe_several, meets_levels, estimate_levels, filter_levels,
    demand_levels, miss_amount, largest_wanted_jug },
  { "any", N_ ("Different jugs hold"), "any:4,1", DECANT_GOAL_HAS_COUNT | DECANT_GOAL_HAS_LIST,
    decant_any_parse, decant_any_print, decant_any_describe, decant_any_is_met, decant_any_estimate,
    decant_any_prefilter, decant_any_demand, decant_any_misses, NULL, decant_any_fit },
  { "total", N_ ("All jugs together hold"), "total:4", DECANT_GOAL_HAS_AMOUNT, parse_named, print_named,
    describe_total, meets_total, NULL, filter_total, demand_total, miss_total, decant_puzzle_total_room },
  { "none", N_ ("No goal: explore"), "none", 0, parse_none, print_none, describe_none },
  { NULL },
};

static const DecantGoalKind *
kind_named (const char *id)
{
  const DecantGoalKind *kind = decant_goal_kinds;

  while (!g_str_equal (kind->id, id))
    kind++;
  return kind;
}

DecantGoal
decant_goal_of_amount (guint n_jugs, guint jug, guint64 amount)
{
  guint64 wanted[DECANT_MAX_JUGS];

  for (guint i = 0; i < n_jugs; i++)
    wanted[i] = i == jug ? amount : DECANT_ANY_LEVEL;
  return decant_goal_make (kind_named (jug == DECANT_NO_JUG ? "amount" : "levels"), n_jugs, amount, 1,
                           wanted);
}

DecantGoal
decant_goal_of_state (guint n_jugs, const DecantState *state)
{
  guint64 wanted[DECANT_MAX_JUGS];

  for (guint jug = 0; jug < n_jugs; jug++)
    wanted[jug] = state->level[jug] != DECANT_WILDCARD ? state->level[jug] : DECANT_ANY_LEVEL;
  return decant_goal_make (kind_named ("levels"), n_jugs, 0, 0, wanted);
}

DecantGoal
decant_goal_none (guint n_jugs)
{
  return decant_goal_make (kind_named ("none"), n_jugs, 0, 0, (guint64[DECANT_MAX_JUGS]){ 0 });
}

/* The first rows take almost any text, so they are asked last. */
gboolean
decant_goal_parse (const char *text, guint n_jugs, guint places, DecantGoal *goal, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  const DecantGoalKind *kind = decant_goal_kinds + G_N_ELEMENTS (decant_goal_kinds) - 1;
  DecantGoal read = { NULL, n_jugs };
  GError *fault = NULL;

  g_return_val_if_fail (n_jugs <= DECANT_MAX_JUGS, FALSE);

  do
    {
      g_clear_error (&fault);
      read.kind = --kind;
    }
  while (!kind->parse (plain, places, &read, &fault) && kind > decant_goal_kinds);
  if (fault != NULL)
    g_propagate_error (error, fault);
  else
    *goal = decant_goal_make (kind, n_jugs, read.amount, read.needed, read.wanted);
  return fault == NULL;
}
