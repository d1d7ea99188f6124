/* Marks a visiting order. */
#include <glib/gi18n.h>

#include "decant-markers.h"
#include "decant-words.h"

/* A search to a depth is the whole of what was asked for. */
static gboolean
is_unfinished (const DecantTree *tree)
{
  return decant_tree_result (tree)->cut != DECANT_CUT_NONE
         && decant_tree_result (tree)->cut != DECANT_CUT_DEPTH;
}

static char *
explain_order (const DecantAttempt *attempt, const DecantTree *tree, DecantNode node)
{
  DecantNode given = decant_tree_find (tree, &attempt->states[node]);
  DecantState state = decant_tree_state (tree, node);
  DecantText next = decant_print_state (attempt->puzzle, &state);
  DecantNode finder = decant_replay_parent (tree, DECANT_FIRST_MOMENT, node);
  DecantState before = decant_tree_state (tree, finder);
  DecantText move = decant_print_move (
      attempt->puzzle, decant_step_between (&before, &state, attempt->puzzle->n_jugs).move, FALSE);
  guint parent = finder + 1;

  if (given == DECANT_NO_NODE && is_unfinished (tree))
    return g_strdup_printf (
        _ ("It is not among the first %'u nodes. Next is %s, from node %u by the move %s."),
        decant_tree_count (tree), next.text, parent, move.text);
  if (given == DECANT_NO_NODE)
    return g_strdup_printf (_ ("The search never reaches it. Next is %s, from node %u by the move %s."),
                            next.text, parent, move.text);
  if (given < node && decant_tree_has_repeats (tree))
    return g_strdup_printf (_ ("Next is %s, from node %u by the move %s."), next.text, parent, move.text);
  if (given < node)
    return g_strdup_printf (_ ("It was already seen as node %u. Next is %s, from node %u by the move %s."),
                            given + 1, next.text, parent, move.text);
  return g_strdup_printf (_ ("It comes later, as node %u. Next is %s, from node %u by the move %s."),
                          given + 1, next.text, parent, move.text);
}

static DecantCheck *
mark_as_cut (const DecantTree *tree, guint count)
{
  return decant_check_new (DECANT_MARK_UNKNOWN, 0,
                           g_strdup_printf (_ ("Right as far as node %u. %s, the search went no further."),
                                            count, decant_words_cut (decant_tree_result (tree)->cut)));
}

/* Counts the first states of the work that are the nodes in the order of taking them. */
static guint
count_as_taken (const DecantAttempt *attempt, const DecantTree *tree, guint32 n_taken)
{
  for (guint i = 0; i < MIN (attempt->count, n_taken); i++)
    {
      DecantState state = decant_tree_state (tree, decant_replay_seek (tree, i + 1).node);

      if (!decant_state_equal (&state, &attempt->states[i]))
        return i;
    }
  return MIN (attempt->count, n_taken);
}

/* A ranking takes nodes in another order than it finds them, and courses ask for either. Returns NULL unless
 * the work follows that order past its first @n_found_right states. */
static DecantCheck *
check_order_of_taking (const DecantAttempt *attempt, const DecantTree *tree, guint n_found_right)
{
  DecantMoment end = decant_replay_end (tree);
  guint32 n_taken = decant_tree_count (tree) - decant_replay_frontier (tree, end, NULL, 0);
  guint n_right = count_as_taken (attempt, tree, n_taken);
  DecantState next;

  if (n_right <= n_found_right && !(n_right == attempt->count && n_right == n_taken))
    return NULL;
  if (n_right == n_taken && is_unfinished (tree))
    return mark_as_cut (tree, n_taken);
  if (n_right == attempt->count)
    return n_right == n_taken
               ? decant_check_new (
                   DECANT_MARK_RIGHT, 0,
                   g_strdup (_ ("Correct: that is the whole order in which nodes are taken.")))
               : decant_check_new (
                   DECANT_MARK_UNFINISHED, 0,
                   g_strdup (
                       _ ("Right so far, as the order in which nodes are taken, but the search goes on.")));
  if (n_right == n_taken)
    return decant_check_wrong_at (attempt, n_right, g_strdup (_ ("The search has already ended.")));
  next = decant_tree_state (tree, decant_replay_seek (tree, n_right + 1).node);
  return decant_check_wrong_at (
      attempt, n_right,
      g_strdup_printf (_ ("The node taken next is %s."), DECANT_STATE (attempt->puzzle, &next)));
}

static DecantCheck *
check_order_of_finding (const DecantAttempt *attempt, const DecantTree *tree)
{
  guint32 n_nodes = decant_tree_count (tree);
  gboolean is_cut = is_unfinished (tree);

  for (DecantNode node = 1; node < MIN (attempt->count, n_nodes); node++)
    {
      DecantState state = decant_tree_state (tree, node);

      if (!decant_state_equal (&state, &attempt->states[node]))
        return decant_check_wrong_at (attempt, node, explain_order (attempt, tree, node));
    }
  if (attempt->count < n_nodes && is_cut)
    return decant_check_new (
        DECANT_MARK_UNFINISHED, 0,
        g_strdup_printf (_ ("Right so far, but the search goes on after node %u."), attempt->count));
  if (attempt->count < n_nodes)
    return decant_check_new (
        DECANT_MARK_UNFINISHED, 0,
        g_strdup_printf (_ ("Right so far, but the search goes on after node %u, to node %u."),
                         attempt->count, n_nodes));
  if (is_cut)
    return mark_as_cut (tree, n_nodes);
  if (attempt->count > n_nodes)
    return decant_check_wrong_at (
        attempt, n_nodes, g_strdup_printf (_ ("The search has already ended, with node %u."), n_nodes));
  return decant_check_new (DECANT_MARK_RIGHT, 0, g_strdup (_ ("Correct: that is the whole visiting order.")));
}

DecantCheck *
decant_check_order (const DecantAttempt *attempt, const DecantTree *tree)
{
  g_autoptr (DecantCheck) as_found = check_order_of_finding (attempt, tree);
  guint n_right = as_found->place > 0 ? as_found->place - 1 : attempt->count;
  DecantCheck *otherwise = NULL;

  if (as_found->mark != DECANT_MARK_RIGHT && decant_tree_has_priorities (tree))
    otherwise = check_order_of_taking (attempt, tree, n_right);
  if (as_found->mark == DECANT_MARK_WRONG && decant_tree_is_breadth_first (tree)
      && !decant_tree_has_repeats (tree))
    otherwise = decant_check_reordered (attempt, decant_tree_options (tree), n_right);
  return otherwise != NULL ? otherwise : g_steal_pointer (&as_found);
}
