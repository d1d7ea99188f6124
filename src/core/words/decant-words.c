#include "decant-words.h"

#include <glib/gi18n.h>

void
decant_words_append (GString *text, char *sentence)
{
  /* Translators: two sentences in a row. */
  g_autofree char *joined =
      text->len > 0 ? g_strdup_printf (C_ ("sentences", "%s %s"), text->str, sentence) : g_strdup (sentence);

  g_string_assign (text, joined);
  g_free (sentence);
}

void
decant_words_append_item (GString *list, char *item)
{
  /* Translators: between the items of a list. */
  g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "", item);
  g_free (item);
}

char *
decant_words_move_label (DecantMove move)
{
  /* Translators: a short label on an edge of the tree; the number is a jug. */
  if (move.from == DECANT_OUTSIDE)
    return g_strdup_printf (_ ("fill %u"), move.to + 1U);
  if (move.to == DECANT_OUTSIDE)
    return g_strdup_printf (_ ("empty %u"), move.from + 1U);
  return g_strdup_printf ("%u→%u", move.from + 1U, move.to + 1U);
}

char *
decant_words_step (DecantStep step)
{
  if (step.move.from == DECANT_OUTSIDE)
    return g_strdup_printf (_ ("Fill jug %u with %u from the tap"), step.move.to + 1U, step.amount);
  if (step.move.to == DECANT_OUTSIDE)
    return g_strdup_printf (_ ("Empty %u from jug %u into the drain"), step.amount, step.move.from + 1U);
  return g_strdup_printf (_ ("Pour %u from jug %u into jug %u"), step.amount, step.move.from + 1U,
                          step.move.to + 1U);
}

const char *
decant_words_algorithm (DecantAlgorithm algorithm)
{
  static const char *const names[] = { N_ ("Breadth-first"), N_ ("Depth-first"), N_ ("Iterative deepening"),
                                       N_ ("Uniform cost"), N_ ("A*") };

  return _ (names[algorithm]);
}

static char *
describe_levels (const DecantGoal *goal)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint jug = 0; jug < goal->n_jugs; jug++)
    if (goal->wanted[jug] != DECANT_ANY_LEVEL)
      decant_words_append_item (
          list, g_strdup_printf (_ ("jug %u holds %llu"), jug + 1, (unsigned long long) goal->wanted[jug]));
  /* Translators: a list of “jug 1 holds 4”. */
  return list->len > 0 ? g_strdup_printf (_ ("Goal: %s."), list->str)
                       : g_strdup (_ ("Goal: any state at all."));
}

char *
decant_words_goal (const DecantGoal *goal)
{
  unsigned long long amount = goal->amount;

  switch (goal->kind)
    {
    case DECANT_GOAL_AMOUNT:
      return g_strdup_printf (_ ("Goal: some jug holds %llu."), amount);
    case DECANT_GOAL_SEVERAL:
      return g_strdup_printf (ngettext ("Goal: at least %u jug holds %llu.",
                                        "Goal: at least %u jugs hold %llu each.", goal->needed),
                              goal->needed, amount);
    case DECANT_GOAL_TOTAL:
      return g_strdup_printf (_ ("Goal: the jugs together hold %llu."), amount);
    case DECANT_GOAL_STATE:
      return describe_levels (goal);
    default:
      return g_strdup (_ ("No goal: explore every reachable state."));
    }
}

static char *
describe_rules (const DecantPuzzle *puzzle)
{
  static const char *const with_pours[2][2] = {
    { N_ ("There is no tap and no drain."), N_ ("A jug may be emptied, but there is no tap.") },
    { N_ ("A jug may be filled from a tap, but there is no drain."),
      N_ ("A jug may be filled from a tap or emptied into a drain.") },
  };
  g_autoptr (GString) list = g_string_new (NULL);
  guint counts[DECANT_N_MOVE_KINDS];
  gboolean is_plain = TRUE;

  for (guint kind = 0; kind < DECANT_N_MOVE_KINDS; kind++)
    {
      counts[kind] = decant_moves_count_kind (&puzzle->moves, kind);
      is_plain &= counts[kind] == decant_move_kind_size (kind, puzzle->n_jugs)
                  || (counts[kind] == 0 && kind != DECANT_MOVE_POUR);
    }
  if (is_plain)
    return g_strdup (_ (with_pours[counts[DECANT_MOVE_FILL] > 0][counts[DECANT_MOVE_EMPTY] > 0]));

  for (guint i = 0; i < puzzle->moves.count; i++)
    decant_words_append_item (list, decant_words_move_label (puzzle->moves.move[i]));
  return list->len > 0 ? g_strdup_printf (_ ("Only these moves are allowed: %s."), list->str)
                       : g_strdup (_ ("No moves are allowed."));
}

static GString *
list_levels (const DecantState *state, guint n_jugs)
{
  GString *list = g_string_new (NULL);

  for (guint jug = 0; jug < n_jugs; jug++)
    decant_words_append_item (list, g_strdup_printf ("%u", state->level[jug]));
  return list;
}

char *
decant_words_puzzle (const DecantPuzzle *puzzle)
{
  g_autoptr (GString) capacities = list_levels (&puzzle->capacities, puzzle->n_jugs);
  g_autoptr (GString) start = list_levels (&puzzle->start, puzzle->n_jugs);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("A jug of %s starts with %s.", "Jugs of %s start with %s.", puzzle->n_jugs),
                   capacities->str, start->str);
  decant_words_append (text, decant_words_goal (&puzzle->goal));
  if (decant_moves_count_kind (&puzzle->moves, DECANT_MOVE_POUR) > 0)
    decant_words_append (text, g_strdup (_ ("A pour goes on until one jug is empty or the other is full.")));
  decant_words_append (text, describe_rules (puzzle));
  return g_string_free (text, FALSE);
}

const char *
decant_words_cut (DecantCut cut)
{
  switch (cut)
    {
    case DECANT_CUT_STATES:
      return _ ("Stopped at the state limit");
    case DECANT_CUT_MEMORY:
      return _ ("Stopped at the memory limit");
    case DECANT_CUT_REPEATS:
      return _ ("Stopped at the limit on repeated work");
    case DECANT_CUT_TIME:
      return _ ("Stopped at the time limit");
    default:
      return _ ("Stopped");
    }
}

char *
decant_words_verdict (const DecantTree *tree)
{
  const DecantResult *result = decant_tree_result (tree);
  guint32 count = decant_tree_count (tree);

  switch (result->outcome)
    {
    case DECANT_SOLVED:
      return g_strdup_printf (ngettext ("Solved in %u move", "Solved in %u moves", result->moves),
                              result->moves);
    case DECANT_UNSOLVABLE:
      return g_strdup (_ ("No solution"));
    case DECANT_EXPLORED:
      return g_strdup_printf (ngettext ("Explored %'u state", "Explored %'u states", count), count);
    default:
      return g_strdup (decant_words_cut (result->cut));
    }
}

static char *
describe_proof (const DecantTree *tree)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  unsigned long long total = decant_state_total (&puzzle->start);
  guint32 count = decant_tree_count (tree);

  switch (decant_tree_result (tree)->proof)
    {
    case DECANT_PROOF_TOO_LARGE:
      return g_strdup (_ ("The goal exceeds the jugs: it asks for more than they can hold."));
    case DECANT_PROOF_TOO_LITTLE_LIQUID:
      return g_strdup_printf (
          _ ("Pouring keeps the total, and there is no tap: the goal needs more than the %llu in the jugs."),
          total);
    case DECANT_PROOF_TOO_MUCH_LIQUID:
      return g_strdup_printf (_ ("Pouring keeps the total, and there is no drain: the goal has no room for "
                                 "all the %llu in the jugs."),
                              total);
    case DECANT_PROOF_DIVISOR:
      return g_strdup_printf (_ ("Every level stays a multiple of %u, as all capacities and start levels "
                                 "are, but the goal is not one."),
                              decant_puzzle_divisor (puzzle));
    case DECANT_PROOF_BOUNDARY:
      return g_strdup (_ ("After any move some jug is empty or full, and in this goal none is."));
    default:
      return g_strdup_printf (ngettext ("Only %'u state can be reached, and it does not meet the goal.",
                                        "All %'u reachable states were visited, and none meets the goal.",
                                        count),
                              count);
    }
}

static char *
describe_solution (const DecantTree *tree, const DecantPath *solution)
{
  const DecantResult *result = decant_tree_result (tree);
  unsigned long long moved = solution != NULL ? solution->moved : result->moved;

  if (result->moves == 0)
    return g_strdup (_ ("The start already meets the goal."));
  switch (decant_tree_options (tree)->algorithm)
    {
    case DECANT_DFS:
      return g_strdup_printf (_ ("Liquid moved: %'llu. Depth-first search takes the first solution it finds, "
                                 "so there may be a shorter one."),
                              moved);
    case DECANT_UCS:
      return g_strdup_printf (
          _ ("Liquid moved: %'llu. No solution moves less, though one may take fewer moves."), moved);
    default:
      return g_strdup_printf (_ ("Liquid moved: %'llu. No solution takes fewer moves."), moved);
    }
}

char *
decant_words_reason (const DecantTree *tree, const DecantPath *solution)
{
  switch (decant_tree_result (tree)->outcome)
    {
    case DECANT_SOLVED:
      return describe_solution (tree, solution);
    case DECANT_UNSOLVABLE:
      return describe_proof (tree);
    case DECANT_EXPLORED:
      return g_strdup (_ ("That is every state that can be reached."));
    default:
      return g_strdup (decant_tree_puzzle (tree)->goal.kind == DECANT_GOAL_NONE
                           ? _ ("More states may be reachable.")
                           : _ ("Whether there is a solution is not known."));
    }
}

char *
decant_words_effort (const DecantTree *tree)
{
  const DecantResult *result = decant_tree_result (tree);
  guint32 count = decant_tree_count (tree);
  GString *text = g_string_new (NULL);

  /* Translators: the first part is an algorithm, such as “Breadth-first”. */
  g_string_printf (text,
                   ngettext ("%s search visited %'u state, to depth %'u.",
                             "%s search visited %'u states, to depth %'u.", count),
                   decant_words_algorithm (decant_tree_options (tree)->algorithm), count, result->depth);
  if (result->cut == DECANT_CUT_PROVED)
    decant_words_append (text, g_strdup (_ ("The tree ends there, as the proof needs no more.")));
  /* Translators: the first part is a cause, such as “Stopped at the state limit”. */
  else if (result->outcome == DECANT_UNSOLVABLE && result->cut != DECANT_CUT_NONE)
    decant_words_append (text,
                         g_strdup_printf (_ ("%s, so the tree ends there."), decant_words_cut (result->cut)));
  return g_string_free (text, FALSE);
}
