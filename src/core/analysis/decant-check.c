#include "decant-check.h"

#include <glib/gi18n.h>

#include "decant-sequence.h"
#include "decant-solutions.h"
#include "decant-words.h"

typedef struct
{
  DecantTree *tree;
  const DecantPuzzle *puzzle;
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
  return decant_state_to_text (state, work->puzzle->n_jugs, ' ');
}

/* Takes @reason. */
static DecantCheck *
wrong_at (const Work *work, guint index, char *reason)
{
  g_autofree char *owned = reason;
  g_autofree char *state = state_text (work, &work->states[index]);

  /* Translators: the last part is a whole sentence, with the reason. */
  return new_check (DECANT_MARK_WRONG, index + 1,
                    g_strdup_printf (_ ("State %u (%s) is wrong. %s"), index + 1, state, owned));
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
        return g_strdup_printf (_ ("Jug %u holds at most %u."), jug + 1, puzzle->capacities.level[jug]);
      changed += before->level[jug] != after->level[jug];
    }
  if (changed == 0)
    return g_strdup (_ ("It repeats the state before it, and a move must change something."));
  decant_move_apply (move, &puzzle->capacities, &proper);
  if (decant_moves_place (&puzzle->moves, move) != 0 && decant_state_equal (&proper, after))
    return NULL;

  from = state_text (work, before);
  label = decant_words_move_label (move);
  proper_text = state_text (work, &proper);
  if (changed > 1U + (decant_move_kind (move) == DECANT_MOVE_POUR))
    return g_strdup_printf (_ ("It takes more than one move to get there from %s."), from);
  if (decant_puzzle_keeps_total (puzzle) && decant_state_total (before) != decant_state_total (after))
    return g_strdup_printf (_ ("Pouring keeps the total, but here it goes from %llu to %llu."),
                            (unsigned long long) decant_state_total (before),
                            (unsigned long long) decant_state_total (after));
  if (decant_moves_place (&puzzle->moves, move) == 0)
    return g_strdup_printf (_ ("This puzzle does not allow the move %s."), label);
  return g_strdup_printf (_ ("A move goes on until a jug is empty or full, so from %s the move %s gives %s."),
                          from, label, proper_text);
}

static DecantCheck *
check_length (const Work *work, DecantJob *job)
{
  g_autoptr (DecantTree) tree = decant_ensure_breadth_first (work->tree, job);
  const DecantResult *result = decant_tree_result (tree);
  g_autoptr (DecantSolutions) solutions = NULL;
  g_autofree char *state = NULL;
  guint moves = work->count - 1;
  guint stray = 1;

  if (result->outcome == DECANT_SOLVED && moves == result->moves)
    return new_check (
        DECANT_MARK_RIGHT, 0,
        g_strdup_printf (ngettext ("Correct: %u legal move, and no solution is shorter.",
                                   "Correct: %u legal moves, and no solution is shorter.", moves),
                         moves));

  solutions = result->outcome == DECANT_SOLVED ? decant_solutions_new (tree, job) : NULL;
  if (solutions == NULL)
    return new_check (
        DECANT_MARK_UNKNOWN, 0,
        g_strdup (
            _ ("This is a legal solution. The search stopped before it could tell whether it is shortest.")));

  while (decant_solutions_pass (solutions, &work->states[stray], stray))
    stray++;
  state = state_text (work, &work->states[stray]);
  return new_check (
      DECANT_MARK_LONGER, stray + 1,
      g_strdup_printf (
          ngettext (
              "Legal, but not shortest: %u move, where the fewest is %u. The detour begins at state %u (%s).",
              "Legal, but not shortest: %u moves, where the fewest is %u. The detour begins at state %u "
              "(%s).",
              moves),
          moves, result->moves, stray + 1, state));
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
  if (work->puzzle->goal.kind == DECANT_GOAL_NONE)
    return new_check (DECANT_MARK_RIGHT, 0,
                      g_strdup (_ ("Every move is legal. The puzzle has no goal to reach.")));
  if (!decant_goal_is_met (&work->puzzle->goal, &work->states[work->count - 1]))
    return new_check (
        DECANT_MARK_UNFINISHED, 0,
        g_strdup_printf (_ ("Every move is legal, but the last state (%s) does not meet the goal."), last));
  return check_length (work, job);
}

static char *
explain_order (const Work *work, DecantNode node)
{
  DecantNode given = decant_tree_find (work->tree, &work->states[node]);
  DecantState state = decant_tree_state (work->tree, node);
  g_autofree char *text = state_text (work, &state);
  g_autofree char *label = decant_words_move_label (decant_tree_step (work->tree, node).move);
  guint parent = decant_tree_parent (work->tree, node) + 1;

  if (given == DECANT_NO_NODE)
    return g_strdup_printf (_ ("The search never reaches it. Next is %s, from node %u by the move %s."), text,
                            parent, label);
  if (given < node)
    return g_strdup_printf (_ ("It was already seen as node %u. Next is %s, from node %u by the move %s."),
                            given + 1, text, parent, label);
  return g_strdup_printf (_ ("It comes later, as node %u. Next is %s, from node %u by the move %s."),
                          given + 1, text, parent, label);
}

static DecantCheck *
check_order (const Work *work)
{
  guint32 n_nodes = decant_tree_count (work->tree);
  gboolean is_cut = decant_tree_result (work->tree)->cut != DECANT_CUT_NONE;

  for (DecantNode node = 1; node < MIN (work->count, n_nodes); node++)
    {
      DecantState state = decant_tree_state (work->tree, node);

      if (!decant_state_equal (&state, &work->states[node]))
        return wrong_at (work, node, explain_order (work, node));
    }
  if (work->count < n_nodes)
    return new_check (DECANT_MARK_UNFINISHED, 0,
                      g_strdup_printf (_ ("Right so far, but the search goes on after node %u, to node %u."),
                                       work->count, n_nodes));
  if (is_cut)
    return new_check (
        DECANT_MARK_UNKNOWN, 0,
        g_strdup_printf (_ ("Right as far as node %u, where the search stopped early."), n_nodes));
  if (work->count > n_nodes)
    return wrong_at (work, n_nodes,
                     g_strdup_printf (_ ("The search has already ended, with node %u."), n_nodes));
  return new_check (DECANT_MARK_RIGHT, 0, g_strdup (_ ("Correct: that is the whole visiting order.")));
}

DecantCheck *
decant_check (DecantTree *tree, DecantCheckKind kind, const char *text, DecantJob *job, GError **error)
{
  g_autoptr (GArray) states = decant_sequence_parse (text, decant_tree_puzzle (tree), error);
  Work work = { tree, decant_tree_puzzle (tree), NULL, 0 };
  g_autofree char *start = state_text (&work, &work.puzzle->start);

  if (states == NULL)
    return NULL;
  work.states = (const DecantState *) states->data;
  work.count = states->len;

  if (!decant_state_equal (&work.states[0], &work.puzzle->start))
    return wrong_at (&work, 0, g_strdup_printf (_ ("The first state must be the start, %s."), start));
  return kind == DECANT_CHECK_ORDER ? check_order (&work) : check_solution (&work, job);
}
