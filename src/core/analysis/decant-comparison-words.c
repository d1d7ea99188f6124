#include "decant-comparison-words.h"

#include <glib/gi18n.h>

#include "decant-costs.h"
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
narrate_breadth_solved (GString *text, const DecantResult *breadth, const DecantResult *depth)
{
  decant_words_append (
      text,
      g_strdup_printf (
          decant_result_is_computed (breadth)
              ? _ ("Arithmetic shows that breadth-first search would find a shortest solution at depth %'u.")
              : _ ("Breadth-first search found a shortest solution at depth %'u."),
          breadth->moves));
  /* Only the memory of states can hide a solution that is within the limit. */
  if (depth->cut == DECANT_CUT_DEPTH)
    decant_words_append (
        text, g_strdup (_ ("Depth-first search finds none within the depth limit: it meets a state by a long "
                           "way first, and skips it when a shorter way leads there.")));
  else if (depth->loop.again == 0)
    decant_words_append (
        text, g_strdup_printf (
                  _ ("Depth-first search went down to depth %'u, and was stopped before it found any."),
                  depth->depth));
}

static char *
describe_neither_solved (const DecantComparison *comparison, const DecantResult *breadth,
                         const DecantResult *depth)
{
  if (breadth->cut == DECANT_CUT_NONE && depth->cut == DECANT_CUT_NONE)
    return comparison->options.seen != DECANT_SEEN_ALL
               ? g_strdup (_ ("With no solution to find, both searches follow every way to its end."))
               : g_strdup_printf (_ ("With no solution to find, both searches visit every reachable state. "
                                     "Breadth-first search "
                                     "reaches each by a shortest way and goes to depth %'u; depth-first "
                                     "search goes to depth %'u."),
                                  breadth->depth, depth->depth);
  if (!decant_goal_exists (&comparison->puzzle.goal))
    return g_strdup (_ ("There is no goal to find, and not both searches ran to the end."));
  if (breadth->outcome == DECANT_UNSOLVABLE || depth->outcome == DECANT_UNSOLVABLE)
    return g_strdup (_ ("There is no solution to find, and not both searches ran to the end."));
  if (breadth->cut == DECANT_CUT_DEPTH)
    return g_strdup (_ ("Breadth-first search shows that there is no solution within the depth limit. There "
                        "may be one beyond it."));
  return g_strdup (_ ("Breadth-first and depth-first search were both stopped before they found a solution, "
                      "so neither shows whether there is one."));
}

static char *
describe_loop (const DecantTree *tree, gboolean is_supposed)
{
  DecantLoop loop = decant_tree_result (tree)->loop;
  DecantState state = decant_tree_state (tree, loop.first);
  guint32 length = decant_tree_depth (tree, loop.again) - decant_tree_depth (tree, loop.first);

  return g_strdup_printf (is_supposed ? ngettext ("If it did not remember states, depth-first search would "
                                                  "go round for ever, back to %s after every %'u move.",
                                                  "If it did not remember states, depth-first search would "
                                                  "go round for ever, back to %s after every %'u moves.",
                                                  length)
                                      : ngettext ("As it does not remember states, depth-first search goes "
                                                  "round for ever, back to %s after every %'u move.",
                                                  "As it does not remember states, depth-first search goes "
                                                  "round for ever, back to %s after every %'u moves.",
                                                  length),
                          DECANT_STATE (decant_tree_puzzle (tree), &state), length);
}

static char *
describe_lengths (const DecantOrderTrials *orders, guint32 fewest)
{
  guint32 least = orders->moves[0];
  guint32 most = orders->moves[orders->count - 1];

  if (most == fewest)
    return g_strdup (_ ("Every solution that it finds is a shortest one."));
  if (least == most)
    return g_strdup_printf (
        ngettext ("Every solution that it finds takes %'u move, so it is never shortest.",
                  "Every solution that it finds takes %'u moves, so it is never shortest.", most),
        most);
  if (least > fewest)
    return g_strdup_printf (_ ("Its solutions take %'u to %'u moves, so it is never shortest."), least, most);
  return g_strdup_printf (_ ("Its solutions take %'u to %'u moves, and it is shortest in %'u."), least, most,
                          decant_order_trials_count_up_to (orders, fewest));
}

static void
narrate_orders (GString *text, const DecantOrderTrials *orders, guint32 fewest)
{
  guint n_tried = decant_order_trials_count_tried (orders);

  if (n_tried < 2)
    return;
  decant_words_append (
      text, g_strdup_printf (orders->is_sample ? _ ("It was also run in a sample of %'u orders of the moves.")
                                               : _ ("It was also run in all %'u orders of the moves."),
                             n_tried));
  if (orders->n_loops == n_tried)
    decant_words_append (text, g_strdup (_ ("It loops in every one.")));
  else if (orders->n_loops > 0)
    decant_words_append (text, g_strdup_printf (_ ("It loops in %'u of them."), orders->n_loops));
  if (orders->n_stopped > 0)
    decant_words_append (text, g_strdup_printf (_ ("In %'u of them it finds no solution within the limits."),
                                                orders->n_stopped));
  if (orders->count > 0)
    decant_words_append (text, describe_lengths (orders, fewest));
}

static char *
describe_cheapest (const DecantComparison *comparison, const DecantResult *breadth)
{
  const DecantTrial *uniform = decant_comparison_trial (comparison, DECANT_UCS);

  if (!uniform->is_done || uniform->result.outcome != DECANT_SOLVED || uniform->result.cost >= breadth->cost)
    return NULL;
  return g_strdup_printf (_ ("Shortest is not cheapest: uniform cost search pays %s against %s."),
                          DECANT_COST (&comparison->puzzle, uniform->result.cost),
                          DECANT_COST (&comparison->puzzle, breadth->cost));
}

char *
decant_narrate_comparison (const DecantComparison *comparison)
{
  const DecantTrial *breadth = decant_comparison_trial (comparison, DECANT_BFS);
  const DecantTrial *depth = decant_comparison_trial (comparison, DECANT_DFS);
  GString *text = NULL;

  if (!breadth->is_done || !depth->is_done)
    return g_strdup (_ ("Searching…"));
  if (breadth->result.outcome == DECANT_SOLVED && breadth->result.moves == 0)
    return g_strdup (_ ("The start already meets the goal."));

  text = g_string_new (NULL);
  if (breadth->result.outcome == DECANT_SOLVED && depth->result.outcome == DECANT_SOLVED)
    narrate_both_solved (text, breadth, depth);
  else if (breadth->result.outcome == DECANT_SOLVED)
    narrate_breadth_solved (text, &breadth->result, &depth->result);
  else if (depth->result.outcome == DECANT_SOLVED)
    g_string_printf (text,
                     _ ("Here depth-first search has the edge: it found a solution at depth %'u, which may "
                        "be far from shortest, while breadth-first search was stopped first."),
                     depth->result.moves);
  else
    decant_words_append (text, describe_neither_solved (comparison, &breadth->result, &depth->result));

  decant_words_append (text, describe_cheapest (comparison, &breadth->result));
  if (depth->result.loop.again != 0)
    decant_words_append (text, describe_loop (depth->tree, FALSE));
  if (breadth->result.outcome == DECANT_SOLVED && comparison->orders.is_done)
    narrate_orders (text, &comparison->orders, breadth->result.moves);
  if (comparison->forgetful.is_done && comparison->forgetful.tree != NULL)
    decant_words_append (text, describe_loop (comparison->forgetful.tree, TRUE));
  return g_string_free (text, FALSE);
}
