#include "decant-narration.h"

#include <glib/gi18n.h>

#include "decant-words.h"

#define LISTED 12

char *
decant_narrate_progress (DecantJob *job, GTimeSpan elapsed)
{
  g_autofree char *memory = g_format_size_full (job->bytes, G_FORMAT_SIZE_IEC_UNITS);
  guint64 done = job->done;
  guint64 total = job->total;

  if (total > 0)
    return g_strdup_printf (_ ("Working… %u%%"), (guint) (100 * done / total));
  return g_strdup_printf (_ ("States: %'u · depth: %'u · %'u a second · %s"), (guint) done,
                          (guint) job->depth, (guint) (done * G_TIME_SPAN_SECOND / MAX (elapsed, 1)), memory);
}

static char *
narrate_move (const DecantTree *tree, DecantMoment moment, const DecantEvent *event, const char *state)
{
  g_autofree char *reached = decant_state_to_text (&event->state, decant_tree_puzzle (tree)->n_jugs, ' ');
  g_autofree char *action = NULL;
  const char *format = _ ("Node %u (%s): %s gives %s, already seen as node %u.");

  if (event->move.from == DECANT_OUTSIDE)
    action = g_strdup_printf (_ ("filling jug %u"), event->move.to + 1U);
  else if (event->move.to == DECANT_OUTSIDE)
    action = g_strdup_printf (_ ("emptying jug %u"), event->move.from + 1U);
  else
    action = g_strdup_printf (_ ("pouring %u→%u"), event->move.from + 1U, event->move.to + 1U);

  if (event->kind == DECANT_EVENT_NEW)
    format = _ ("Node %u (%s): %s gives %s, which is new: node %u.");
  else if (event->kind == DECANT_EVENT_BETTER)
    format = _ ("Node %u (%s): %s gives %s, a better way to node %u.");
  else if (event->kind == DECANT_EVENT_AGAIN)
    format = _ ("Node %u (%s): %s gives %s, node %u of an earlier round.");
  return g_strdup_printf (format, moment.node + 1, state, action, reached, event->reached + 1);
}

static char *
narrate_event (const DecantTree *tree, DecantMoment moment)
{
  DecantEvent event = decant_replay_event (tree, moment);
  DecantState levels = decant_tree_state (tree, moment.node);
  g_autofree char *state = decant_state_to_text (&levels, decant_tree_puzzle (tree)->n_jugs, ' ');
  gboolean deepens = decant_tree_options (tree)->algorithm == DECANT_IDDFS;
  guint number = moment.node + 1;

  switch (event.kind)
    {
    case DECANT_EVENT_BEGIN:
      return g_strdup_printf (_ ("The search begins with node 1 (%s)."), state);
    case DECANT_EVENT_TAKE:
      if (deepens && moment.node == 0)
        return g_strdup_printf (_ ("A round with depth limit %u begins at node 1 (%s)."), moment.depth_limit,
                                state);
      return g_strdup_printf (decant_replay_is_depth_first (tree) ? _ ("Node %u (%s) is entered.")
                                                                  : _ ("Node %u (%s) leaves the queue."),
                              number, state);
    case DECANT_EVENT_LEAVE:
      return g_strdup_printf (deepens && decant_tree_depth (tree, moment.node) == moment.depth_limit
                                  ? _ ("Node %u (%s) is at the depth limit, so the search backs up.")
                                  : _ ("Node %u (%s) has no moves left, so the search backs up."),
                              number, state);
    default:
      return narrate_move (tree, moment, &event, state);
    }
}

char *
decant_narrate_moment (const DecantTree *tree, DecantMoment moment)
{
  const DecantResult *result = decant_tree_result (tree);
  GString *text = g_string_new (NULL);
  const char *ending =
      result->cut != DECANT_CUT_NONE ? _ ("The search was cut short here.") : _ ("Nothing is left to try.");

  decant_words_append (text, narrate_event (tree, moment));
  if (decant_moment_equal (moment, decant_replay_end (tree)))
    decant_words_append (text,
                         g_strdup (result->outcome == DECANT_SOLVED ? _ ("It meets the goal.") : ending));
  return g_string_free (text, FALSE);
}

char *
decant_narrate_cost (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  DecantState state;

  if (!decant_replay_is_best_first (tree))
    return NULL;
  if (decant_tree_options (tree)->algorithm == DECANT_UCS)
    return g_strdup_printf ("g=%" G_GUINT64_FORMAT, decant_replay_cost (tree, moment, node));
  state = decant_tree_state (tree, node);
  return g_strdup_printf ("g=%" G_GUINT64_FORMAT " h=%u", decant_replay_cost (tree, moment, node),
                          decant_goal_estimate (&decant_tree_puzzle (tree)->goal, &state));
}

char *
decant_narrate_node (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  DecantState levels = decant_tree_state (tree, node);
  g_autofree char *state = decant_state_to_text (&levels, decant_tree_puzzle (tree)->n_jugs, ' ');
  g_autofree char *step =
      node > 0 ? decant_words_step (decant_tree_step (tree, node)) : g_strdup (_ ("Start"));
  g_autofree char *cost = decant_narrate_cost (tree, moment, node);
  g_autofree char *heading =
      g_strdup_printf (_ ("Node %u (%s), at depth %u"), node + 1, state, decant_tree_depth (tree, node));

  return g_strjoin ("\n", heading, step, cost, NULL);
}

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
narrate_spread (GString *text, const DecantSpread *spread, guint32 fewest)
{
  guint32 least = spread->moves[0];
  guint32 most = spread->moves[spread->count - 1];
  const char *format = spread->is_sample ? _ ("In a sample of %'u orders of the moves, depth-first search "
                                              "takes %'u to %'u moves, and is shortest in %'u.")
                                         : _ ("Across all %'u orders of the moves, depth-first search takes "
                                              "%'u to %'u moves, and is shortest in %'u.");

  if (most > fewest)
    decant_words_append (text, g_strdup_printf (format, spread->count, least, most,
                                                decant_spread_count_up_to (spread, fewest)));
  else
    decant_words_append (
        text, g_strdup_printf (
                  spread->is_sample
                      ? _ ("On this puzzle it is shortest in all of a sample of %'u orders of the moves.")
                      : _ ("On this puzzle it is shortest in all %'u orders of the moves."),
                  spread->count));
}

char *
decant_narrate_comparison (const DecantComparison *comparison)
{
  const DecantTrial *breadth = &comparison->trials[DECANT_BFS];
  const DecantTrial *depth = &comparison->trials[DECANT_DFS];
  GString *text = g_string_new (NULL);

  if (!breadth->is_done || !depth->is_done)
    g_string_append (text, _ ("Searching…"));
  else if (breadth->result.outcome == DECANT_SOLVED && breadth->result.moves == 0)
    g_string_append (text, _ ("The start already meets the goal."));
  else if (breadth->result.outcome == DECANT_SOLVED && depth->result.outcome == DECANT_SOLVED)
    {
      narrate_both_solved (text, breadth, depth);
      if (comparison->spread.is_done && comparison->spread.count > 1)
        narrate_spread (text, &comparison->spread, breadth->result.moves);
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
decant_trial_cell (const DecantComparison *comparison, DecantAlgorithm algorithm, guint column)
{
  const DecantTrial *trial = &comparison->trials[algorithm];

  if (column == 0)
    return g_strdup (decant_words_algorithm (algorithm));
  if (!trial->is_done)
    return g_strdup ("…");
  switch (column)
    {
    case 1:
      return describe_outcome (&trial->result);
    case 2:
      return trial->result.outcome == DECANT_SOLVED
                 ? g_strdup_printf ("%'" G_GUINT64_FORMAT, trial->result.moved)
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

char *
decant_narrate_reach (guint32 n_states, DecantCut cut)
{
  /* Translators: the first part is a cause, such as “Stopped at the memory limit”. */
  return cut != DECANT_CUT_NONE
             ? g_strdup_printf (_ ("%s. States reached by then: %'u."), decant_words_cut (cut), n_states)
             : g_strdup_printf (_ ("Reachable states: %'u."), n_states);
}

static GString *
list_hardest (const DecantAmounts *amounts)
{
  GString *list = g_string_new (NULL);

  for (guint32 i = decant_amounts_lower_bound (amounts, amounts->hardest.amount), listed = 0;
       listed < MIN (amounts->n_hardest, LISTED); i++)
    if (amounts->amounts[i].moves == amounts->hardest.moves)
      {
        decant_words_append_item (list, g_strdup_printf ("%u", amounts->amounts[i].amount));
        listed++;
      }
  if (amounts->n_hardest > LISTED)
    decant_words_append_item (list, g_strdup_printf (_ ("and %'u more"), amounts->n_hardest - LISTED));
  return list;
}

static GString *
list_missing (const DecantAmounts *amounts)
{
  GString *list = g_string_new (NULL);
  guint32 n_left = amounts->highest + 1 - amounts->count;

  for (guint32 i = 0, listed = 0; i <= amounts->count && listed < LISTED && n_left > 0; i++)
    {
      guint32 first = 0;
      guint32 last = 0;

      if (!decant_amounts_gap_before (amounts, i, &first, &last))
        continue;
      decant_words_append_item (list, first == last ? g_strdup_printf ("%u", first)
                                                    : g_strdup_printf ("%u–%u", first, last));
      n_left -= last + 1 - first;
      listed++;
    }
  if (n_left > 0)
    decant_words_append_item (list, g_strdup_printf (_ ("and %'u more"), n_left));
  return list;
}

char *
decant_narrate_amounts (const DecantAmounts *amounts)
{
  g_autoptr (GString) hardest = list_hardest (amounts);
  g_autoptr (GString) missing = list_missing (amounts);
  guint32 moves = amounts->hardest.moves;
  GString *text = g_string_new (NULL);
  gboolean is_partial = amounts->cut != DECANT_CUT_NONE;

  /* Translators: the first part is a cause, such as “Stopped at the memory limit”. */
  if (is_partial)
    g_string_printf (text, _ ("%s, so this is a partial result: there may be more amounts, and harder ones."),
                     decant_words_cut (amounts->cut));
  decant_words_append (text, g_strdup_printf (is_partial
                                                  ? ngettext ("%'u amount was found.",
                                                              "%'u amounts were found.", amounts->count)
                                                  : ngettext ("%'u amount can be measured.",
                                                              "%'u amounts can be measured.", amounts->count),
                                              amounts->count));
  if (amounts->count > 0)
    decant_words_append (
        text, g_strdup_printf (ngettext ("Hardest, at %'u move: %s.", "Hardest, at %'u moves: %s.", moves),
                               moves, hardest->str));
  if (missing->len == 0)
    decant_words_append (text, g_strdup_printf (_ ("That is every amount from 0 to %u."), amounts->highest));
  else
    decant_words_append (
        text,
        g_strdup_printf (is_partial ? _ ("Not found so far: %s.") : _ ("Unreachable: %s."), missing->str));
  return g_string_free (text, FALSE);
}

const char *
decant_narrate_nearest (const DecantNearest *nearest)
{
  if (nearest->cut != DECANT_CUT_NONE)
    return _ ("The nearest goals are not known, as not every state was searched.");
  return nearest->count > 0 ? _ ("Nearest goals that can be reached") : NULL;
}
