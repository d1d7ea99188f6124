#include "decant-words.h"

#include <glib/gi18n.h>

#include "decant-costs.h"

#define LISTED_MOVES 6

static guint
rank_of (DecantMove move)
{
  return move.from * (DECANT_OUTSIDE + 1) + move.to;
}

/* Counts the moves from @first on, if they are all those of one kind in their natural order; otherwise 1. */
static guint
count_natural_run (const DecantPuzzle *puzzle, const DecantMoves *possible, guint first)
{
  const DecantMove *moves = puzzle->moves.move + first;
  guint size = decant_moves_count_kind (possible, decant_move_kind (*moves));

  for (guint i = 1; i < size; i++)
    if (first + i == puzzle->moves.count || decant_move_kind (moves[i]) != decant_move_kind (*moves)
        || rank_of (moves[i]) < rank_of (moves[i - 1]))
      return 1;
  return size;
}

static char *
describe_order (const DecantPuzzle *puzzle, const DecantMoves *possible)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint first = 0, run = 0; first < puzzle->moves.count; first += run)
    {
      run = count_natural_run (puzzle, possible, first);
      for (guint i = 0; i < run; i++)
        if (run <= LISTED_MOVES || i <= 2 || i + 1 == run)
          decant_words_append_item (list,
                                    g_strdup (run > LISTED_MOVES && i == 2
                                                  ? "…"
                                                  : DECANT_MOVE (puzzle, puzzle->moves.move[first + i])));
    }
  return g_strdup_printf (_ ("Moves are tried in this order: %s."), list->str);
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
  DecantMoves possible = decant_puzzle_possible_moves (puzzle);
  guint counts[DECANT_N_MOVE_KINDS];
  gboolean is_plain = TRUE;

  for (guint kind = 0; kind < DECANT_N_MOVE_KINDS; kind++)
    {
      counts[kind] = decant_moves_count_kind (&puzzle->moves, kind);
      is_plain &= counts[kind] == decant_moves_count_kind (&possible, kind)
                  || (counts[kind] == 0 && kind != DECANT_MOVE_POUR);
    }
  if (is_plain)
    {
      g_string_assign (list, _ (with_pours[counts[DECANT_MOVE_FILL] > 0][counts[DECANT_MOVE_EMPTY] > 0]));
      if (puzzle->moves.count > 1)
        decant_words_append (list, describe_order (puzzle, &possible));
      return g_string_free (g_steal_pointer (&list), FALSE);
    }

  for (guint i = 0; i < puzzle->moves.count; i++)
    decant_words_append_item (list, g_strdup (DECANT_MOVE (puzzle, puzzle->moves.move[i])));
  return list->len > 0 ? g_strdup_printf (
             _ ("Only these moves are allowed, and are tried in this order: %s."), list->str)
                       : g_strdup (_ ("No moves are allowed."));
}

char *
decant_words_capacities (const DecantPuzzle *puzzle)
{
  GString *list = g_string_new (NULL);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    /* Translators: a capacity, and the name of its jug. */
    decant_words_append_item (
        list, g_strdup_printf (puzzle->names[jug][0] != '\0' ? C_ ("named jug", "%s (%s)") : "%s%s",
                               decant_print_capacity (puzzle, jug).text, puzzle->names[jug]));
  return g_string_free (list, FALSE);
}

static char *
describe_jugs (const DecantPuzzle *puzzle)
{
  g_autofree char *capacities = decant_words_capacities (puzzle);
  g_autoptr (GString) start = g_string_new (NULL);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    decant_words_append_item (start, g_strdup (DECANT_AMOUNT (puzzle, puzzle->start.level[jug])));
  return g_strdup_printf (
      ngettext ("A jug of %s starts with %s.", "Jugs of %s start with %s.", puzzle->n_jugs), capacities,
      start->str);
}

char *
decant_words_more_rules (const DecantPuzzle *puzzle)
{
  g_autoptr (GString) receivers = g_string_new (NULL);
  g_autoptr (GString) forbidden = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    if (decant_puzzle_only_receives (puzzle, jug))
      decant_words_append_item (receivers, g_strdup (DECANT_JUG (puzzle, jug)));
  for (guint i = 0; i < puzzle->n_forbidden; i++)
    decant_words_append_item (forbidden, g_strdup (DECANT_STATE (puzzle, &puzzle->forbidden[i])));

  if (receivers->len > 0)
    decant_words_append (text, g_strdup_printf (_ ("These only receive pours: %s."), receivers->str));
  if (forbidden->len > 0)
    decant_words_append (text, g_strdup_printf (_ ("No move may lead to %s."), forbidden->str));
  if (puzzle->has_costs && puzzle->moves.count > 0)
    decant_words_append (text, decant_words_costs (puzzle));
  return g_string_free (text, text->len == 0);
}

char *
decant_words_task (const DecantPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  decant_words_append (text, describe_jugs (puzzle));
  decant_words_append (text, decant_words_goal (puzzle, &puzzle->goal));
  decant_words_append (text, decant_words_more_rules (puzzle));
  return g_string_free (text, FALSE);
}

char *
decant_words_puzzle (const DecantPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  decant_words_append (text, decant_words_task (puzzle));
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
    case DECANT_CUT_DEPTH:
      return _ ("Stopped at the depth limit");
    case DECANT_CUT_LEVEL:
      return _ ("Stopped at the limit on a jug’s level");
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
      return g_strdup_printf (decant_tree_has_repeats (tree)
                                  ? ngettext ("Explored %'u node", "Explored %'u nodes", count)
                                  : ngettext ("Explored %'u state", "Explored %'u states", count),
                              count);
    default:
      return g_strdup (decant_words_cut (result->cut));
    }
}

static char *
describe_proof (const DecantTree *tree)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  const DecantProof *proof = decant_tree_result (tree)->proof;
  guint32 count = decant_tree_count (tree);

  if (proof != NULL)
    return g_strdup_printf (_ (proof->reason),
                            DECANT_AMOUNT (puzzle, proof->figure != NULL ? proof->figure (puzzle) : 0));
  if (decant_tree_has_repeats (tree))
    return g_strdup (_ ("Every way was followed to its end, and none meets the goal."));
  return g_strdup_printf (ngettext ("Only %'u state can be reached, and it does not meet the goal.",
                                    "All %'u reachable states were visited, and none meets the goal.", count),
                          count);
}

static char *
describe_cost (const DecantTree *tree, guint64 cost, const char *moved)
{
  const char *claim =
      _ ("Cost: %s. Liquid moved: %s. This search ignores costs; uniform cost search finds the cheapest.");

  if (decant_tree_weighs_costs (tree))
    claim = decant_tree_result (tree)->depth != decant_tree_depth_limit (tree)
                ? _ ("Cost: %s. Liquid moved: %s. No solution costs less.")
                : _ ("Cost: %s. Liquid moved: %s. There may be a cheaper one beyond the depth limit.");
  else if (decant_tree_options (tree)->algorithm->promises & DECANT_PROMISE_FEWEST_MOVES)
    claim = _ ("Cost: %s. Liquid moved: %s. No solution takes fewer moves, but uniform cost search may find "
               "a cheaper one.");
  return g_strdup_printf (claim, DECANT_COST (decant_tree_puzzle (tree), cost), moved);
}

static char *
describe_solution (const DecantTree *tree, const DecantPath *solution)
{
  const DecantResult *result = decant_tree_result (tree);
  const DecantAlgorithm *algorithm = decant_tree_options (tree)->algorithm;
  DecantText moved = decant_print_amount (decant_tree_puzzle (tree),
                                          solution != NULL ? solution->moved : result->moved, TRUE);

  if (result->moves == 0)
    return g_strdup (_ ("The start already meets the goal."));
  if (decant_tree_puzzle (tree)->has_costs)
    return describe_cost (tree, solution != NULL ? solution->cost : result->cost, moved.text);
  if (algorithm->promises & DECANT_PROMISE_FEWEST_MOVES)
    return g_strdup_printf (_ ("Liquid moved: %s. No solution takes fewer moves."), moved.text);
  if (algorithm->promises & DECANT_PROMISE_LEAST_LIQUID && result->depth != decant_tree_depth_limit (tree))
    return g_strdup_printf (_ ("Liquid moved: %s. No solution moves less, though one may take fewer moves."),
                            moved.text);
  /* Translators: the second part is an algorithm, such as “Depth-first”. */
  return g_strdup_printf (
      _ ("Liquid moved: %s. %s search takes the first solution it finds, so there may be a shorter one."),
      moved.text, _ (algorithm->name));
}

static char *
describe_loop (const DecantTree *tree)
{
  DecantLoop loop = decant_tree_result (tree)->loop;
  DecantState state = decant_tree_state (tree, loop.first);
  guint32 length = decant_tree_depth (tree, loop.again) - decant_tree_depth (tree, loop.first);

  return g_strdup_printf (
      ngettext (
          "The search goes round for ever: node %u %s comes back as node %u, and so on after every %u move.",
          "The search goes round for ever: node %u %s comes back as node %u, and so on after every %u moves.",
          length),
      loop.first + 1, DECANT_STATE (decant_tree_puzzle (tree), &state), loop.again + 1, length);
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
      if (decant_tree_result (tree)->loop.again != 0)
        return describe_loop (tree);
      return g_strdup (
          !decant_goal_exists (&decant_tree_puzzle (tree)->goal)
              ? (decant_puzzle_is_endless (decant_tree_puzzle (tree))
                     ? _ ("With a tap and a vessel that has no brim, the states may never run out.")
                     : _ ("More states may be reachable."))
              : _ ("Whether there is a solution is not known."));
    }
}

char *
decant_words_estimate (const DecantTree *tree)
{
  DecantRanking ranking = decant_tree_options (tree)->algorithm->ranking;
  GString *text = NULL;

  if (!(ranking & DECANT_RANK_BY_ESTIMATE))
    return NULL;
  text = g_string_new (_ ("Its estimate h of the moves left counts on each move putting two jugs right."));
  if (decant_tree_weighs_costs (tree))
    decant_words_append (text, g_strdup (_ ("Each of those moves is given the least cost of any.")));
  if (ranking & DECANT_RANK_BY_MOVES)
    decant_words_append (text, g_strdup (_ ("On equal g+h, the lesser h goes first.")));
  return g_string_free (text, FALSE);
}

char *
decant_words_effort (const DecantTree *tree)
{
  const DecantResult *result = decant_tree_result (tree);
  guint32 count = decant_tree_count (tree);

  GString *text = g_string_new (NULL);

  /* Translators: the first part is an algorithm, such as “Breadth-first”. */
  g_string_printf (text,
                   decant_tree_has_repeats (tree)
                       ? ngettext ("%s search visited %'u node, to depth %'u.",
                                   "%s search visited %'u nodes, to depth %'u.", count)
                       : ngettext ("%s search visited %'u state, to depth %'u.",
                                   "%s search visited %'u states, to depth %'u.", count),
                   _ (decant_tree_options (tree)->algorithm->name), count, result->depth);
  if (decant_tree_has_repeats (tree))
    decant_words_append (text, g_strdup (decant_tree_options (tree)->seen == DECANT_SEEN_PATH
                                             ? _ ("It skipped only the states on its current way.")
                                             : _ ("It skipped no state as seen.")));

  if (decant_result_is_computed (result))
    decant_words_append (
        text, g_strdup (_ ("The tree ends there; the rest of the solution comes from arithmetic.")));
  else if (result->cut == DECANT_CUT_PROVED)
    decant_words_append (text, g_strdup (_ ("The tree ends there, as the proof needs no more.")));
  /* Translators: the first part is a cause, such as “Stopped at the state limit”. */
  else if (result->outcome == DECANT_UNSOLVABLE && result->cut != DECANT_CUT_NONE)
    decant_words_append (text,
                         g_strdup_printf (_ ("%s, so the tree ends there."), decant_words_cut (result->cut)));
  return g_string_free (text, FALSE);
}

char *
decant_words_path_step (const DecantPath *path, guint32 number)
{
  return number > 0 ? decant_words_step (decant_tree_puzzle (path->tree), decant_path_step (path, number))
                    : g_strdup (_ ("Start"));
}
