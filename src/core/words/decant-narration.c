#include "decant-narration.h"

#include <glib/gi18n.h>

#include "decant-costs.h"
#include "decant-words.h"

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
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  g_autofree char *reached = g_strdup (DECANT_STATE (decant_tree_puzzle (tree), &event->state));
  g_autofree char *action = NULL;
  const char *format = _ ("Node %u %s: %s gives %s, already seen as node %u.");

  if (event->move.from == DECANT_OUTSIDE)
    action = g_strdup_printf (_ ("filling %s"), DECANT_JUG_OBJECT (puzzle, event->move.to));
  else if (event->move.to == DECANT_OUTSIDE)
    action = g_strdup_printf (_ ("emptying %s"), DECANT_JUG_OBJECT (puzzle, event->move.from));
  else
    action = g_strdup_printf (_ ("pouring %s"), DECANT_MOVE (puzzle, event->move));

  if (event->kind == DECANT_EVENT_NEW)
    format = _ ("Node %u %s: %s gives %s, which is new: node %u.");
  else if (event->kind == DECANT_EVENT_BETTER)
    format = _ ("Node %u %s: %s gives %s, a better way to node %u.");
  else if (event->kind == DECANT_EVENT_AGAIN)
    format = _ ("Node %u %s: %s gives %s, node %u of an earlier round.");
  return g_strdup_printf (format, moment.node + 1, state, action, reached, event->reached + 1);
}

static char *
narrate_event (const DecantTree *tree, DecantMoment moment)
{
  DecantEvent event = decant_replay_event (tree, moment);
  DecantState levels = decant_tree_state (tree, moment.node);
  g_autofree char *state = g_strdup (DECANT_STATE (decant_tree_puzzle (tree), &levels));
  guint32 limit = decant_moment_depth_limit (tree, moment);
  guint number = moment.node + 1;

  switch (event.kind)
    {
    case DECANT_EVENT_BEGIN:
      return g_strdup_printf (_ ("The search begins with node 1 %s."), state);
    case DECANT_EVENT_TAKE:
      if (decant_tree_deepens (tree) && moment.node == 0)
        return g_strdup_printf (_ ("A round with depth limit %u begins at node 1 %s."), limit, state);
      if (decant_tree_has_stack (tree))
        return g_strdup_printf (_ ("Node %u %s is entered."), number, state);
      return g_strdup_printf (decant_tree_pushes (tree) ? _ ("Node %u %s leaves the stack.")
                                                        : _ ("Node %u %s leaves the queue."),
                              number, state);
    case DECANT_EVENT_LEAVE:
      return g_strdup_printf (decant_moment_is_at_limit (tree, moment)
                                  ? _ ("Node %u %s is at the depth limit, so the search backs up.")
                                  : _ ("Node %u %s has no moves left, so the search backs up."),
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
  const char *ending = result->cut != DECANT_CUT_NONE && result->cut != DECANT_CUT_DEPTH
                           ? _ ("The search was cut short here.")
                           : _ ("Nothing is left to try.");

  decant_words_append (text, narrate_event (tree, moment));
  if (moment.step == DECANT_STEP_TAKE && !decant_tree_has_stack (tree)
      && decant_moment_is_at_limit (tree, moment) && moment.node != result->goal)
    decant_words_append (text, g_strdup (_ ("It is at the depth limit, so no move is tried.")));
  if (moment.step == DECANT_STEP_TAKE && moment.node == result->loop.again && moment.node != 0)
    decant_words_append (
        text,
        g_strdup_printf (_ ("That is the state of node %u, so from here the search goes round for ever."),
                         result->loop.first + 1));
  if (decant_moment_equal (moment, decant_replay_end (tree)))
    decant_words_append (text, g_strdup (result->goal != DECANT_NO_NODE ? _ ("It meets the goal.") : ending));
  return g_string_free (text, FALSE);
}

static char *
describe_ranking (const DecantTree *tree, guint64 cost, guint64 estimate)
{
  DecantRanking ranking = decant_tree_options (tree)->algorithm->ranking;
  GString *text = g_string_new (NULL);

  if (decant_tree_weighs_costs (tree))
    g_string_printf (text, "g=%s", DECANT_COST (decant_tree_puzzle (tree), cost));
  else if (ranking & DECANT_RANK_BY_LIQUID)
    g_string_printf (text, "g=%s", DECANT_AMOUNT (decant_tree_puzzle (tree), cost));
  else if (ranking & DECANT_RANK_BY_MOVES)
    g_string_printf (text, "g=%" G_GUINT64_FORMAT, cost);
  if (ranking & DECANT_RANK_BY_ESTIMATE)
    g_string_append_printf (text, "%sh=%s", text->len > 0 ? " " : "",
                            decant_tree_weighs_costs (tree)
                                ? DECANT_COST (decant_tree_puzzle (tree), estimate)
                                : decant_print_decimal (estimate, 0).text);
  return g_string_free (text, text->len == 0);
}

char *
decant_narrate_cost (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  DecantState state;

  if (!decant_tree_has_priorities (tree))
    return NULL;
  state = decant_tree_state (tree, node);
  return describe_ranking (tree, decant_replay_cost (tree, moment, node),
                           decant_tree_estimate (tree, &state));
}

/* No way is longer than the tree is deep. Nines make a decimal as long as it can be. */
char *
decant_narrate_longest_cost (const DecantTree *tree)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  guint64 most = decant_tree_result (tree)->depth + 1;
  g_autofree char *text = NULL;

  if (decant_tree_weighs_costs (tree))
    most *= decant_puzzle_greatest_cost (puzzle);
  else if (decant_tree_options (tree)->algorithm->ranking & DECANT_RANK_BY_LIQUID)
    most *= decant_puzzle_largest_size (puzzle);
  text = describe_ranking (tree, most / 10 * 10 + 9, decant_tree_estimate (tree, &puzzle->start));
  return text != NULL ? g_strconcat (text, "0", NULL) : NULL;
}

char *
decant_narrate_node (const DecantTree *tree, DecantMoment moment, DecantNode node)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  DecantNode parent = node > 0 ? decant_replay_parent (tree, moment, node) : 0;
  DecantState state = decant_tree_state (tree, node);
  DecantState before = decant_tree_state (tree, parent);
  g_autofree char *step =
      node > 0 ? decant_words_step (puzzle, decant_step_between (&before, &state, puzzle->n_jugs))
               : g_strdup (_ ("Start"));
  g_autofree char *cost = decant_narrate_cost (tree, moment, node);
  g_autofree char *heading =
      g_strdup_printf (_ ("Node %u %s, at depth %u"), node + 1, DECANT_STATE (puzzle, &state),
                       decant_tree_depth (tree, parent) + (node > 0));

  return g_strjoin ("\n", heading, step, cost, NULL);
}

char *
decant_narrate_place (const DecantCensus *census, DecantNode node)
{
  g_autofree char *about =
      decant_narrate_node (decant_census_tree (census), decant_census_moment (census), node);
  GString *text = g_string_new (about);
  guint32 below = decant_census_below (census, node);
  DecantNode family[DECANT_MAX_MOVES];
  guint count = node > 0 ? decant_census_children (census, decant_census_parent (census, node), family) : 0;

  for (guint i = 0; i < count; i++)
    if (family[i] == node)
      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Child %u of %u of node %u"), i + 1, count,
                              decant_census_parent (census, node) + 1);
  g_string_append_printf (g_string_append_c (text, '\n'),
                          ngettext ("%'u node below", "%'u nodes below", below), below);
  return g_string_free (text, FALSE);
}

char *
decant_narrate_frontier (const DecantTree *tree, DecantMoment moment, guint32 size)
{
  DecantRanking ranking = decant_tree_options (tree)->algorithm->ranking;
  guint32 limit = decant_moment_depth_limit (tree, moment);
  GString *text = g_string_new (NULL);

  if (decant_tree_has_stack (tree))
    g_string_printf (text, _ ("Path (%'u), deepest first"), size);
  else if (ranking & (DECANT_RANK_BY_LIQUID | DECANT_RANK_BY_ESTIMATE))
    g_string_printf (text, _ ("Queue (%'u), least %s first"), size,
                     ranking & DECANT_RANK_BY_MOVES    ? "g+h"
                     : ranking & DECANT_RANK_BY_LIQUID ? "g"
                                                       : "h");
  else
    g_string_printf (
        text, decant_tree_pushes (tree) ? _ ("Stack (%'u), top first") : _ ("Queue (%'u), next first"), size);
  if (limit != G_MAXUINT32)
    g_string_append_printf (g_string_append (text, " · "), _ ("Depth limit %'u"), limit);
  return g_string_free (text, FALSE);
}
