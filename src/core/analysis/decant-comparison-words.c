#include "decant-comparison-words.h"

#include <glib/gi18n.h>

#include "decant-words.h"

static void
narrate_both_solved (GString *text, const DecantTrial *breadth, const DecantTrial *depth)
{
  guint32 moves = depth->result.moves;

  decant_words_append (text, g_strdup (_ ("Breadth-first search finishes each depth before the next, so its "
                                          "first solution is always a shortest one.")));
  if (moves > breadth->result.moves)
    decant_words_append (text, g_strdup_printf (ngettext ("Depth-first search follows one branch as far as "
                                                          "it goes, and here takes %'u move against %'u.",
                                                          "Depth-first search follows one branch as far as "
                                                          "it goes, and here takes %'u moves against %'u.",
                                                          moves),
                                                moves, breadth->result.moves));
  else
    decant_words_append (
        text,
        g_strdup (_ ("Depth-first search happens to find a shortest one too, but it cannot know that.")));

  if (depth->n_nodes < breadth->n_nodes)
    decant_words_append (text, g_strdup_printf (_ ("It does visit fewer nodes: %'u against %'u."),
                                                depth->n_nodes, breadth->n_nodes));
  else
    decant_words_append (text, g_strdup_printf (_ ("Nor does it visit fewer nodes: %'u against %'u."),
                                                depth->n_nodes, breadth->n_nodes));
}

static void
narrate_orders (GString *text, const DecantOrderTrials *orders, guint32 fewest)
{
  guint32 least = orders->moves[0];
  guint32 most = orders->moves[orders->count - 1];
  const char *format = orders->is_sample ? _ ("In a sample of %'u orders of the moves, depth-first search "
                                              "takes %'u to %'u moves, and is shortest in %'u.")
                                         : _ ("Across all %'u orders of the moves, depth-first search takes "
                                              "%'u to %'u moves, and is shortest in %'u.");

  if (most > fewest)
    decant_words_append (text, g_strdup_printf (format, orders->count, least, most,
                                                decant_order_trials_count_up_to (orders, fewest)));
  else
    decant_words_append (
        text, g_strdup_printf (
                  orders->is_sample
                      ? _ ("On this puzzle it is shortest in all of a sample of %'u orders of the moves.")
                      : _ ("On this puzzle it is shortest in all %'u orders of the moves."),
                  orders->count));
}

char *
decant_narrate_comparison (const DecantComparison *comparison)
{
  const DecantTrial *breadth = decant_comparison_trial (comparison, DECANT_BFS);
  const DecantTrial *depth = decant_comparison_trial (comparison, DECANT_DFS);
  GString *text = g_string_new (NULL);

  if (!breadth->is_done || !depth->is_done)
    g_string_append (text, _ ("Searching…"));
  else if (breadth->result.outcome == DECANT_SOLVED && breadth->result.moves == 0)
    g_string_append (text, _ ("The start already meets the goal."));
  else if (breadth->result.outcome == DECANT_SOLVED && depth->result.outcome == DECANT_SOLVED)
    {
      narrate_both_solved (text, breadth, depth);
      if (comparison->orders.is_done && comparison->orders.count > 1)
        narrate_orders (text, &comparison->orders, breadth->result.moves);
    }
  else if (breadth->result.outcome == DECANT_SOLVED)
    g_string_printf (text,
                     _ ("Breadth-first search found a shortest solution at depth %'u. Depth-first search "
                        "went down to depth %'u, and was stopped before it found any."),
                     breadth->result.moves, depth->result.depth);
  else if (depth->result.outcome == DECANT_SOLVED)
    g_string_printf (text,
                     _ ("Here depth-first search has the edge: it found a solution at depth %'u, which may "
                        "be far from shortest, while breadth-first search was stopped first."),
                     depth->result.moves);
  else if (breadth->result.cut != DECANT_CUT_NONE || depth->result.cut != DECANT_CUT_NONE)
    g_string_append (
        text,
        _ ("Neither search found a solution, and not both ran to the end, so these figures settle nothing."));
  else
    g_string_printf (
        text,
        _ ("With no solution to find, both searches visit every reachable state. Breadth-first search "
           "reaches each by a shortest way and goes to depth %'u; depth-first search goes to depth %'u."),
        breadth->result.depth, depth->result.depth);
  return g_string_free (text, FALSE);
}

const char *
decant_trial_heading (guint column)
{
  static const char *const headings[DECANT_N_TRIAL_COLUMNS] = { N_ ("Algorithm"),    N_ ("Moves"),
                                                                N_ ("Liquid moved"), N_ ("Generated"),
                                                                N_ ("Expanded"),     N_ ("Largest frontier"),
                                                                N_ ("Time") };

  return _ (headings[column]);
}

static char *
describe_outcome (const DecantResult *result)
{
  switch (result->outcome)
    {
    case DECANT_SOLVED:
      return g_strdup_printf ("%'u", result->moves);
    case DECANT_UNSOLVABLE:
      return g_strdup (_ ("No solution"));
    case DECANT_EXPLORED:
      return g_strdup ("–");
    default:
      return g_strdup (decant_words_cut (result->cut));
    }
}

char *
decant_trial_cell (const DecantComparison *comparison, guint algorithm, guint column)
{
  const DecantTrial *trial = &comparison->trials[algorithm];

  if (column == 0)
    return g_strdup (_ (decant_algorithms[algorithm].name));
  if (!trial->is_done)
    return g_strdup ("…");
  switch (column)
    {
    case 1:
      return describe_outcome (&trial->result);
    case 2:
      return trial->result.outcome == DECANT_SOLVED
                 ? g_strdup (decant_print_amount (&comparison->puzzle, trial->result.moved, TRUE).text)
                 : g_strdup ("–");
    case 3:
      return g_strdup_printf ("%'" G_GUINT64_FORMAT, trial->result.generated);
    case 4:
      return g_strdup_printf ("%'" G_GUINT64_FORMAT, trial->result.expanded);
    case 5:
      return g_strdup_printf ("%'u", trial->result.largest_frontier);
    default:
      return g_strdup_printf (_ ("%'.*f ms"), trial->seconds < 0.01 ? 3 : 0, trial->seconds * 1000);
    }
}
