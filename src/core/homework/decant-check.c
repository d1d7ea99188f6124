#include "decant-check.h"

#include "decant-markers.h"
#include "decant-reading.h"
#include "decant-search.h"

/* An order is searched this far past the work, to say where a state that came too early belongs. */
#define STATES_AHEAD 100000

struct _DecantChecker
{
  DecantPuzzle puzzle;
  DecantOptions options;
  DecantCheckKind kind;
  DecantTree *tree;
  guint longest_order; /* that the tree is enough for */
  DecantSolutions *solutions;
  gboolean has_counted;
};

DecantChecker *
decant_checker_new (const DecantPuzzle *puzzle, const DecantOptions *options, DecantCheckKind kind)
{
  return g_memdup2 (&(DecantChecker){ *puzzle, *options, kind }, sizeof (DecantChecker));
}

void
decant_checker_free (DecantChecker *checker)
{
  g_clear_pointer (&checker->solutions, decant_solutions_unref);
  g_clear_pointer (&checker->tree, decant_tree_unref);
  g_free (checker);
}

static DecantCheck *
mark_solution (DecantChecker *checker, const DecantAttempt *attempt, DecantJob *job)
{
  DecantCheck *check = decant_check_moves (attempt);
  DecantOptions options = decant_options_for_best (&checker->puzzle, checker->options);

  if (check != NULL)
    return check;

  if (checker->tree == NULL)
    checker->tree = decant_search (&checker->puzzle, &options, job);
  if (!checker->has_counted && !checker->puzzle.has_costs
      && decant_tree_result (checker->tree)->outcome == DECANT_SOLVED
      && decant_tree_result (checker->tree)->moves + 1 < attempt->count)
    {
      checker->solutions = decant_solutions_new (checker->tree, job);
      checker->has_counted = TRUE;
    }
  return decant_check_length (attempt, checker->tree, checker->solutions);
}

static DecantCheck *
mark_order (DecantChecker *checker, const DecantAttempt *attempt, DecantJob *job)
{
  DecantOptions options = checker->options;
  guint32 own_limit = decant_state_limit (&checker->puzzle, &options);

  if (attempt->count > checker->longest_order)
    {
      options.max_states =
          MIN (own_limit != 0 ? own_limit : DECANT_MAX_STATES, attempt->count + STATES_AHEAD);
      g_clear_pointer (&checker->tree, decant_tree_unref);
      checker->tree = decant_search (&checker->puzzle, &options, job);
      checker->longest_order = attempt->count + STATES_AHEAD / 2;
    }
  return decant_check_order (attempt, checker->tree);
}

DecantCheck *
decant_checker_mark (DecantChecker *checker, const char *text, DecantJob *job)
{
  g_autoptr (GError) error = NULL;
  guint line = 0;
  GArray *read = decant_read_work (text, &checker->puzzle, checker->kind, &line, &error);
  g_autofree DecantState *states = read != NULL ? g_new (DecantState, read->len) : NULL;
  DecantCheck *check = NULL;

  if (read == NULL)
    {
      check = decant_check_new (DECANT_MARK_UNREADABLE, 0, g_strdup (error->message));
      check->line = line;
      return check;
    }
  for (guint i = 0; i < read->len; i++)
    states[i] = g_array_index (read, DecantWritten, i).state;
  check = (checker->kind == DECANT_CHECK_ORDER ? mark_order : mark_solution) (
      checker, &(DecantAttempt){ &checker->puzzle, states, read->len }, job);
  check->read = read;
  check->line = check->place > 0 ? g_array_index (read, DecantWritten, check->place - 1).line : 0;
  return check;
}

DecantCheck *
decant_check (const DecantPuzzle *puzzle, const DecantOptions *options, DecantCheckKind kind,
              const char *text, DecantJob *job)
{
  g_autoptr (DecantChecker) checker = decant_checker_new (puzzle, options, kind);

  return decant_checker_mark (checker, text, job);
}
