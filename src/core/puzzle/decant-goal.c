#include "decant-goal.h"

#include <glib/gi18n.h>

#include "decant-parse.h"

DecantGoal
decant_goal_of_amount (DecantGoalKind kind, guint n_jugs, guint64 amount, guint needed)
{
  DecantGoal goal = { kind, n_jugs, kind == DECANT_GOAL_SEVERAL ? needed : 1, amount, { 0 } };
  gboolean per_jug = kind == DECANT_GOAL_AMOUNT || kind == DECANT_GOAL_SEVERAL;

  for (guint jug = 0; jug < n_jugs; jug++)
    goal.wanted[jug] = per_jug ? amount : DECANT_ANY_LEVEL;
  return goal;
}

DecantGoal
decant_goal_of_levels (guint n_jugs, const guint64 *wanted)
{
  DecantGoal goal = { .kind = DECANT_GOAL_STATE, .n_jugs = n_jugs };

  for (guint jug = 0; jug < n_jugs; jug++)
    {
      goal.wanted[jug] = wanted[jug];
      goal.needed += wanted[jug] != DECANT_ANY_LEVEL;
    }
  return goal;
}

DecantGoal
decant_goal_of_state (guint n_jugs, const DecantState *state)
{
  guint64 wanted[DECANT_MAX_JUGS];

  for (guint jug = 0; jug < n_jugs; jug++)
    wanted[jug] = state->level[jug];
  return decant_goal_of_levels (n_jugs, wanted);
}

DecantGoal
decant_goal_of_one_jug (guint n_jugs, guint jug, guint64 level)
{
  guint64 wanted[DECANT_MAX_JUGS];

  for (guint i = 0; i < n_jugs; i++)
    wanted[i] = i == jug ? level : DECANT_ANY_LEVEL;
  return decant_goal_of_levels (n_jugs, wanted);
}

guint
decant_goal_estimate (const DecantGoal *goal, const DecantState *state)
{
  guint right = 0;

  if (goal->kind == DECANT_GOAL_TOTAL)
    return decant_state_total (state) != goal->amount;

  for (guint jug = 0; jug < goal->n_jugs; jug++)
    right += state->level[jug] == goal->wanted[jug];

  /* A move changes at most two jugs. */
  return right >= goal->needed ? 0 : (goal->needed - right + 1) / 2;
}

static gboolean
is_wildcard (const char *item)
{
  return item[0] != '\0' && item[1] == '\0' && strchr ("_*?", item[0]) != NULL;
}

static gboolean
parse_levels (GStrv items, guint n_jugs, DecantGoal *goal, GError **error)
{
  guint64 wanted[DECANT_MAX_JUGS];

  if (!decant_parse_check_length (g_strv_length (items), n_jugs, error))
    return FALSE;

  for (guint jug = 0; jug < n_jugs; jug++)
    {
      wanted[jug] = DECANT_ANY_LEVEL;
      if (!is_wildcard (items[jug])
          && !decant_parse_number (items[jug], 0, DECANT_MAX_GOAL_AMOUNT, &wanted[jug], error))
        return decant_blame (error, _ ("Jug %u"), jug + 1);
    }
  *goal = decant_goal_of_levels (n_jugs, wanted);
  return TRUE;
}

static gboolean
parse_amount (const char *text, DecantGoalKind kind, guint needed, guint n_jugs, DecantGoal *goal,
              GError **error)
{
  guint64 amount = 0;

  if (!decant_parse_number (text, 0, DECANT_MAX_GOAL_AMOUNT, &amount, error))
    return FALSE;
  *goal = decant_goal_of_amount (kind, n_jugs, amount, needed);
  return TRUE;
}

gboolean
decant_goal_parse (const char *text, guint n_jugs, DecantGoal *goal, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_auto (GStrv) total = g_regex_split_simple ("^total\\s*[:=]?", plain, 0, 0);
  g_auto (GStrv) several = g_regex_split_simple ("(?<=\\d)\\s*(?:x|×)", plain, 0, 0);
  g_auto (GStrv) items = NULL;
  guint64 needed = 0;

  if (plain[0] == '\0' || g_str_equal (plain, "none"))
    {
      *goal = decant_goal_of_amount (DECANT_GOAL_NONE, n_jugs, 0, 0);
      return TRUE;
    }
  if (g_strv_length (total) == 2)
    return parse_amount (total[1], DECANT_GOAL_TOTAL, 0, n_jugs, goal, error);
  if (g_strv_length (several) == 2)
    return decant_parse_number (several[0], 1, DECANT_MAX_CAPACITY, &needed, error)
           && parse_amount (several[1], DECANT_GOAL_SEVERAL, needed, n_jugs, goal, error);

  items = decant_parse_list (plain, error);
  if (items == NULL)
    return FALSE;
  if (g_strv_length (items) == 1 && !is_wildcard (items[0]))
    return parse_amount (items[0], DECANT_GOAL_AMOUNT, 0, n_jugs, goal, error);
  return parse_levels (items, n_jugs, goal, error);
}

char *
decant_goal_to_text (const DecantGoal *goal)
{
  GString *text = g_string_new (NULL);

  switch (goal->kind)
    {
    case DECANT_GOAL_NONE:
      g_string_append (text, "none");
      break;
    case DECANT_GOAL_TOTAL:
      g_string_printf (text, "total:%" G_GUINT64_FORMAT, goal->amount);
      break;
    case DECANT_GOAL_SEVERAL:
      g_string_printf (text, "%ux%" G_GUINT64_FORMAT, goal->needed, goal->amount);
      break;
    case DECANT_GOAL_AMOUNT:
      g_string_printf (text, "%" G_GUINT64_FORMAT, goal->amount);
      break;
    case DECANT_GOAL_STATE:
      for (guint jug = 0; jug < goal->n_jugs; jug++)
        {
          if (jug > 0)
            g_string_append_c (text, ',');
          if (goal->wanted[jug] == DECANT_ANY_LEVEL)
            g_string_append_c (text, '_');
          else
            g_string_append_printf (text, "%" G_GUINT64_FORMAT, goal->wanted[jug]);
        }
      break;
    }
  return g_string_free (text, FALSE);
}
