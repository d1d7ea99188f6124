#include "decant-comparison-table.h"

#include <glib/gi18n.h>

#include "decant-costs.h"
#include "decant-words.h"

#define NOTHING "–"
#define EXCEPTION_MARK "†"
#define DERIVED_MARK "*"

gboolean
decant_comparison_has_column (const DecantComparison *comparison, DecantTrialColumn column)
{
  if (column == DECANT_TRIAL_COST)
    return comparison->puzzle.has_costs && decant_comparison_has_column (comparison, DECANT_TRIAL_MOVED);
  if (column != DECANT_TRIAL_TIME && column != DECANT_TRIAL_MOVED)
    return TRUE;
  for (const DecantTrial *trial = comparison->trials; trial < comparison->trials + decant_n_algorithms;
       trial++)
    if (column == DECANT_TRIAL_TIME ? decant_trial_is_timed (trial)
                                    : trial->is_done && trial->result.outcome == DECANT_SOLVED)
      return TRUE;
  return FALSE;
}

char *
decant_trial_heading (DecantTrialColumn column)
{
  static const char *const headings[DECANT_N_TRIAL_COLUMNS] = {
    N_ ("Algorithm"),        N_ ("Moves"),     N_ ("Cost"),
    N_ ("Liquid moved"),     N_ ("Generated"), N_ ("Expanded"),
    N_ ("Largest frontier"), N_ ("Time")
  };
  char *heading = g_strdup (_ (headings[column]));
  char *space = strrchr (heading, ' ');

  if (space != NULL)
    *space = '\n';
  return heading;
}

static const char *
name_cut (DecantCut cut)
{
  switch (cut)
    {
    case DECANT_CUT_STATES:
      return C_ ("outcome", "State limit");
    case DECANT_CUT_MEMORY:
      return C_ ("outcome", "Memory limit");
    case DECANT_CUT_REPEATS:
      return C_ ("outcome", "Work limit");
    case DECANT_CUT_TIME:
      return C_ ("outcome", "Time limit");
    case DECANT_CUT_DEPTH:
      return C_ ("outcome", "Depth limit");
    case DECANT_CUT_LEVEL:
      return C_ ("outcome", "Level limit");
    default:
      return _ ("Stopped");
    }
}

static char *
describe_outcome (const DecantResult *result)
{
  if (result->loop.again != 0)
    return g_strdup (C_ ("outcome", "Loops"));
  switch (result->outcome)
    {
    case DECANT_SOLVED:
      return g_strdup_printf ("%'u", result->moves);
    case DECANT_UNSOLVABLE:
      return g_strdup (_ ("No solution"));
    case DECANT_EXPLORED:
      return g_strdup (NOTHING);
    default:
      return g_strdup (name_cut (result->cut));
    }
}

static char *
describe_time (const DecantTrial *trial)
{
  g_autofree char *time = g_strdup_printf (_ ("%'.*f ms"), 0, trial->seconds * 1000);

  return decant_trial_is_timed (trial) ? g_strconcat (trial->is_derived ? DERIVED_MARK : "", time, NULL)
                                       : g_strdup (NOTHING);
}

char *
decant_trial_cell (const DecantComparison *comparison, guint algorithm, DecantTrialColumn column)
{
  const DecantTrial *trial = &comparison->trials[algorithm];

  if (column == DECANT_TRIAL_NAME)
    return g_strconcat (
        _ (decant_algorithms[algorithm].name),
        decant_comparison_is_exception (comparison, &decant_algorithms[algorithm]) ? " " EXCEPTION_MARK : "",
        NULL);
  if (!trial->is_done)
    return g_strdup ("…");
  switch (column)
    {
    case DECANT_TRIAL_MOVES:
      return describe_outcome (&trial->result);
    case DECANT_TRIAL_COST:
      return g_strdup (trial->result.outcome == DECANT_SOLVED
                           ? DECANT_COST (&comparison->puzzle, trial->result.cost)
                           : NOTHING);
    case DECANT_TRIAL_MOVED:
      return trial->result.outcome == DECANT_SOLVED
                 ? g_strdup (decant_print_amount (&comparison->puzzle, trial->result.moved, TRUE).text)
                 : g_strdup (NOTHING);
    case DECANT_TRIAL_GENERATED:
      return g_strdup_printf ("%'" G_GUINT64_FORMAT, trial->result.generated);
    case DECANT_TRIAL_EXPANDED:
      return g_strdup_printf ("%'" G_GUINT64_FORMAT, trial->result.expanded);
    case DECANT_TRIAL_FRONTIER:
      return g_strdup_printf ("%'u", trial->result.largest_frontier);
    default:
      return describe_time (trial);
    }
}

char *
decant_comparison_footnote (const DecantComparison *comparison)
{
  const DecantOptions *options = &comparison->options;
  GString *text = g_string_new (NULL);

  if (options->n_depths != 0)
    g_string_printf (text, _ ("No search goes beyond depth %'u."), options->n_depths - 1);
  if (options->seen != DECANT_SEEN_ALL)
    decant_words_append (
        text, g_strdup_printf (
                  options->seen == DECANT_SEEN_PATH
                      ? _ ("Searches marked %s skip every state seen; the rest, only those on their way.")
                      : _ ("Searches marked %s skip every state seen; the rest skip none."),
                  EXCEPTION_MARK));
  for (guint i = 0; i < decant_n_algorithms; i++)
    if (decant_trial_is_timed (&comparison->trials[i]) && comparison->trials[i].is_derived)
      decant_words_append (text, g_strdup_printf (_ ("The time marked %s is that of counting the rounds from "
                                                     "the breadth-first tree, not of running them."),
                                                  DERIVED_MARK));
  return g_string_free (text, text->len == 0);
}
