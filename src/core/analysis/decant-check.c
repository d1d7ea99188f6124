#include "decant-check.h"

#include <glib/gi18n.h>

#include "decant-search.h"
#include "decant-sequence.h"
#include "decant-solutions.h"
#include "decant-words.h"

/* An order is searched this far past the work, to say where a state that came too early belongs. */
#define STATES_AHEAD 100000

typedef struct
{
  const DecantPuzzle *puzzle;
  DecantOptions options;
  const DecantState *states;
  guint count;
} Work;

static DecantCheck *
new_check (DecantMark mark, guint place, char *message)
{
  return g_memdup2 (&(DecantCheck){ mark, place, message }, sizeof (DecantCheck));
}

void
decant_check_free (DecantCheck *check)
{
  g_free (check->message);
  g_free (check);
}

static char *
state_text (const Work *work, const DecantState *state)
{
  return g_strdup (DECANT_STATE (work->puzzle, state));
}

/* Takes @reason. */
static DecantCheck *
wrong_at (const Work *work, guint index, char *reason)
{
  g_autofree char *owned = reason;
  g_autofree char *state = state_text (work, &work->states[index]);

  /* Translators: the last part is a whole sentence, with the reason. */
  return new_check (DECANT_MARK_WRONG, index + 1,
                    g_strdup_printf (_ ("State %u %s is wrong. %s"), index + 1, state, owned));
}

/* Returns why no move leads from @before to @after, or NULL if one does. */
static char *
find_fault (const Work *work, const DecantState *before, const DecantState *after)
{
  const DecantPuzzle *puzzle = work->puzzle;
  DecantMove move = decant_step_between (before, after, puzzle->n_jugs).move;
  g_autofree char *from = NULL;
  g_autofree char *label = NULL;
  g_autofree char *proper_text = NULL;
  DecantState proper = *before;
  guint changed = 0;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      if (after->level[jug] > puzzle->capacities.level[jug])
        return g_strdup_printf (_ ("%s holds at most %s."), DECANT_JUG_TITLE (puzzle, jug),
                                DECANT_AMOUNT (puzzle, puzzle->capacities.level[jug]));
      changed += before->level[jug] != after->level[jug];
    }
  if (changed == 0)
    return g_strdup (_ ("It repeats the state before it, and a move must change something."));
  decant_puzzle_apply (puzzle, move, &proper);
  if (decant_moves_place (&puzzle->moves, move) != 0 && decant_state_equal (&proper, after))
    return NULL;

  from = state_text (work, before);
  label = g_strdup (decant_print_move (work->puzzle, move).text);
  proper_text = state_text (work, &proper);
  if (changed > 1U + (decant_move_kind (move) == DECANT_MOVE_POUR))
    return g_strdup_printf (_ ("It takes more than one move to get there from %s."), from);
  if (decant_puzzle_keeps_total (puzzle) && decant_state_total (before) != decant_state_total (after))
    return g_strdup_printf (_ ("Pouring keeps the total, but here it goes from %s to %s."),
                            DECANT_AMOUNT (puzzle, decant_state_total (before)),
                            DECANT_AMOUNT (puzzle, decant_state_total (after)));
  if (decant_moves_place (&puzzle->moves, move) == 0)
    return g_strdup_printf (_ ("This puzzle does not allow the move %s."), label);
  return g_strdup_printf (_ ("A move goes on until a jug is empty or full, so from %s the move %s gives %s."),
                          from, label, proper_text);
}

static DecantCheck *
check_length (const Work *work, DecantJob *job)
{
  DecantOptions options = { .max_states = work->options.max_states,
                            .max_memory = work->options.max_memory,
                            .budget = work->options.budget };
  g_autoptr (DecantTree) tree = decant_search (work->puzzle, &options, job);
  const DecantResult *result = decant_tree_result (tree);
  g_autoptr (DecantSolutions) solutions = NULL;
  g_autoptr (GString) message = g_string_new (NULL);
  g_autofree char *state = NULL;
  guint moves = work->count - 1;
  guint stray = 1;

  if (result->outcome == DECANT_SOLVED && moves == result->moves)
    return new_check (
        DECANT_MARK_RIGHT, 0,
        g_strdup_printf (ngettext ("Correct: %u legal move, and no solution is shorter.",
                                   "Correct: %u legal moves, and no solution is shorter.", moves),
                         moves));

  /* Translators: the last part is a cause, such as “Stopped at the state limit”. */
  if (result->outcome != DECANT_SOLVED)
    return new_check (
        DECANT_MARK_UNKNOWN, 0,
        g_strdup_printf (
            _ ("This is a legal solution. %s, the search could not tell whether it is shortest."),
            decant_words_cut (result->cut)));

  g_string_printf (message,
                   ngettext ("Legal, but not shortest: %u move, where the fewest is %u.",
                             "Legal, but not shortest: %u moves, where the fewest is %u.", moves),
                   moves, result->moves);
  solutions = decant_solutions_new (tree, job);
  if (solutions == NULL)
    return new_check (DECANT_MARK_LONGER, 0, g_strdup (message->str));

  while (decant_solutions_pass (solutions, &work->states[stray], stray))
    stray++;
  state = state_text (work, &work->states[stray]);
  decant_words_append (message, g_strdup_printf (_ ("The detour begins at state %u %s."), stray + 1, state));
  return new_check (DECANT_MARK_LONGER, stray + 1, g_strdup (message->str));
}

static DecantCheck *
check_solution (const Work *work, DecantJob *job)
{
  g_autofree char *last = state_text (work, &work->states[work->count - 1]);

  for (guint i = 1; i < work->count; i++)
    {
      char *fault = find_fault (work, &work->states[i - 1], &work->states[i]);

      if (fault != NULL)
        return wrong_at (work, i, fault);
    }
  if (!decant_goal_exists (&work->puzzle->goal))
    return new_check (DECANT_MARK_RIGHT, 0,
                      g_strdup (_ ("Every move is legal. The puzzle has no goal to reach.")));
  if (!decant_goal_is_met (&work->puzzle->goal, &work->states[work->count - 1]))
    return new_check (
        DECANT_MARK_UNFINISHED, 0,
        g_strdup_printf (_ ("Every move is legal, but the last state, %s, does not meet the goal."), last));
  return check_length (work, job);
}

static DecantTree *
search_past_work (const Work *work, DecantJob *job)
{
  DecantOptions options = work->options;

  options.max_states = decant_options_max_states (&options);
  if (options.max_states == 0 || options.max_states > work->count + STATES_AHEAD)
    options.max_states = work->count + STATES_AHEAD;
  return decant_search (work->puzzle, &options, job);
}

/* A search to a depth is the whole of what was asked for. */
static gboolean
is_unfinished (const DecantTree *tree)
{
  return decant_tree_result (tree)->cut != DECANT_CUT_NONE
         && decant_tree_result (tree)->cut != DECANT_CUT_DEPTH;
}

static char *
explain_order (const Work *work, const DecantTree *tree, DecantNode node)
{
  DecantNode given = decant_tree_find (tree, &work->states[node]);
  DecantState state = decant_tree_state (tree, node);
  g_autofree char *text = state_text (work, &state);
  DecantNode finder = decant_replay_parent (tree, DECANT_FIRST_MOMENT, node);
  DecantState before = decant_tree_state (tree, finder);
  g_autofree char *label = g_strdup (
      decant_print_move (work->puzzle, decant_step_between (&before, &state, work->puzzle->n_jugs).move)
          .text);
  guint parent = finder + 1;

  if (given == DECANT_NO_NODE && is_unfinished (tree))
    return g_strdup_printf (
        _ ("It is not among the first %'u nodes. Next is %s, from node %u by the move %s."),
        decant_tree_count (tree), text, parent, label);
  if (given == DECANT_NO_NODE)
    return g_strdup_printf (_ ("The search never reaches it. Next is %s, from node %u by the move %s."), text,
                            parent, label);
  if (given < node && decant_tree_has_repeats (tree))
    return g_strdup_printf (_ ("Next is %s, from node %u by the move %s."), text, parent, label);
  if (given < node)
    return g_strdup_printf (_ ("It was already seen as node %u. Next is %s, from node %u by the move %s."),
                            given + 1, text, parent, label);
  return g_strdup_printf (_ ("It comes later, as node %u. Next is %s, from node %u by the move %s."),
                          given + 1, text, parent, label);
}

static DecantCheck *
mark_as_cut (const DecantTree *tree, guint count)
{
  return new_check (DECANT_MARK_UNKNOWN, 0,
                    g_strdup_printf (_ ("Right as far as node %u. %s, the search went no further."), count,
                                     decant_words_cut (decant_tree_result (tree)->cut)));
}

/* Counts the first states of the work that are the nodes in the order of taking them. */
static guint
count_as_taken (const Work *work, const DecantTree *tree, guint32 n_taken)
{
  for (guint i = 0; i < MIN (work->count, n_taken); i++)
    {
      DecantState state = decant_tree_state (tree, decant_replay_seek (tree, i + 1).node);

      if (!decant_state_equal (&state, &work->states[i]))
        return i;
    }
  return MIN (work->count, n_taken);
}

/* A ranking takes nodes in another order than it finds them, and courses ask for either. Returns NULL unless
 * the work follows that order past its first @n_found_right states. */
static DecantCheck *
check_order_of_taking (const Work *work, const DecantTree *tree, guint n_found_right)
{
  DecantMoment end = decant_replay_end (tree);
  guint32 n_taken = decant_tree_count (tree) - decant_replay_frontier (tree, end, NULL, 0);
  guint n_right = decant_tree_has_priorities (tree) ? count_as_taken (work, tree, n_taken) : 0;
  DecantState next;

  if (n_right <= n_found_right && !(n_right == work->count && n_right == n_taken))
    return NULL;
  if (n_right == n_taken && is_unfinished (tree))
    return mark_as_cut (tree, n_taken);
  if (n_right == work->count)
    return n_right == n_taken
               ? new_check (DECANT_MARK_RIGHT, 0,
                            g_strdup (_ ("Correct: that is the whole order in which nodes are taken.")))
               : new_check (
                   DECANT_MARK_UNFINISHED, 0,
                   g_strdup (
                       _ ("Right so far, as the order in which nodes are taken, but the search goes on.")));
  if (n_right == n_taken)
    return wrong_at (work, n_right, g_strdup (_ ("The search has already ended.")));
  next = decant_tree_state (tree, decant_replay_seek (tree, n_right + 1).node);
  return wrong_at (work, n_right,
                   g_strdup_printf (_ ("The node taken next is %s."), DECANT_STATE (work->puzzle, &next)));
}

static DecantCheck *
check_order_of_finding (const Work *work, const DecantTree *tree)
{
  guint32 n_nodes = decant_tree_count (tree);
  gboolean is_cut = is_unfinished (tree);

  for (DecantNode node = 1; node < MIN (work->count, n_nodes); node++)
    {
      DecantState state = decant_tree_state (tree, node);

      if (!decant_state_equal (&state, &work->states[node]))
        return wrong_at (work, node, explain_order (work, tree, node));
    }
  if (work->count < n_nodes && is_cut)
    return new_check (
        DECANT_MARK_UNFINISHED, 0,
        g_strdup_printf (_ ("Right so far, but the search goes on after node %u."), work->count));
  if (work->count < n_nodes)
    return new_check (DECANT_MARK_UNFINISHED, 0,
                      g_strdup_printf (_ ("Right so far, but the search goes on after node %u, to node %u."),
                                       work->count, n_nodes));
  if (is_cut)
    return mark_as_cut (tree, n_nodes);
  if (work->count > n_nodes)
    return wrong_at (work, n_nodes,
                     g_strdup_printf (_ ("The search has already ended, with node %u."), n_nodes));
  return new_check (DECANT_MARK_RIGHT, 0, g_strdup (_ ("Correct: that is the whole visiting order.")));
}

static DecantCheck *
check_order (const Work *work, DecantJob *job)
{
  g_autoptr (DecantTree) tree = search_past_work (work, job);
  g_autoptr (DecantCheck) as_found = check_order_of_finding (work, tree);
  DecantCheck *as_taken =
      as_found->mark != DECANT_MARK_RIGHT
          ? check_order_of_taking (work, tree, as_found->place > 0 ? as_found->place - 1 : work->count)
          : NULL;

  return as_taken != NULL ? as_taken : g_steal_pointer (&as_found);
}

DecantCheck *
decant_check (const DecantPuzzle *puzzle, const DecantOptions *options, DecantCheckKind kind,
              const char *text, DecantJob *job, GError **error)
{
  g_autoptr (GArray) states = decant_sequence_parse (text, puzzle, error);
  Work work = { puzzle, *options };
  g_autofree char *start = state_text (&work, &work.puzzle->start);

  if (states == NULL)
    return NULL;
  work.states = (const DecantState *) states->data;
  work.count = states->len;

  if (!decant_state_equal (&work.states[0], &work.puzzle->start))
    return wrong_at (&work, 0, g_strdup_printf (_ ("The first state must be the start, %s."), start));
  return kind == DECANT_CHECK_ORDER ? check_order (&work, job) : check_solution (&work, job);
}
