#include "decant-game.h"

#include <glib/gi18n.h>

#include "decant-costs.h"
#include "decant-search.h"
#include "decant-words.h"
#include "decant-work.h"

struct _DecantGame
{
  GObject parent_instance;
  DecantPuzzle puzzle;
  DecantOptions options;
  GArray *states;
  guint n_moves;
  char *message;
  DecantWork *search;
};

G_DEFINE_FINAL_TYPE (DecantGame, decant_game, G_TYPE_OBJECT)

typedef struct
{
  DecantPuzzle puzzle;
  DecantOptions options;
  guint n_played; /* in a game that is won; G_MAXUINT asks for a hint */
  guint64 cost;
} Question;

const DecantPuzzle *
decant_game_puzzle (DecantGame *self)
{
  return &self->puzzle;
}

const DecantState *
decant_game_state (DecantGame *self)
{
  return &g_array_index (self->states, DecantState, self->n_moves);
}

guint
decant_game_count_moves (DecantGame *self)
{
  return self->n_moves;
}

guint64
decant_game_cost (DecantGame *self)
{
  guint64 cost = 0;

  for (const DecantState *state = decant_game_state (self); state > (DecantState *) self->states->data;
       state--)
    cost += decant_puzzle_cost (&self->puzzle, decant_step_between (state - 1, state, self->puzzle.n_jugs));
  return cost;
}

gboolean
decant_game_is_won (DecantGame *self)
{
  return decant_goal_is_met (&self->puzzle.goal, decant_game_state (self));
}

const char *
decant_game_message (DecantGame *self)
{
  return self->message;
}

static void
say (DecantGame *self, char *message)
{
  decant_work_abandon (&self->search);
  g_free (self->message);
  self->message = message;
  g_signal_emit_by_name (self, "changed");
}

static char *
compare_with_best (const Question *question, const DecantResult *result)
{
  const DecantPuzzle *puzzle = &question->puzzle;
  guint n_played = question->n_played;
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("You did it in %u move.", "You did it in %u moves.", n_played), n_played);
  if (result->outcome == DECANT_SOLVED && puzzle->has_costs)
    decant_words_append (text, question->cost == result->cost
                                   ? g_strdup (_ ("No solution costs less!"))
                                   : g_strdup_printf (_ ("The least possible cost is %s."),
                                                      DECANT_COST (puzzle, result->cost)));
  else if (result->outcome == DECANT_SOLVED)
    decant_words_append (text, n_played == result->moves
                                   ? g_strdup (_ ("That is the fewest possible!"))
                                   : g_strdup_printf (_ ("The fewest possible is %u."), result->moves));
  return g_string_free (text, FALSE);
}

static char *
give_hint (DecantTree *tree)
{
  const DecantResult *result = decant_tree_result (tree);
  g_autofree char *step = NULL;
  g_autoptr (DecantPath) path = decant_path_new_solution (tree);

  if (result->outcome == DECANT_UNSOLVABLE)
    return g_strdup (_ ("The goal can no longer be reached from here."));
  if (path == NULL)
    return g_strdup (_ ("There is no hint: the search reached its limit first."));

  step = decant_words_step (decant_tree_puzzle (tree), decant_path_step (path, 1));
  return g_strdup_printf (_ ("Hint: %s."), step);
}

static gpointer
run_search (gpointer input, DecantJob *job, GError **error)
{
  const Question *question = input;
  g_autoptr (DecantTree) tree = decant_search (&question->puzzle, &question->options, job);

  return question->n_played == G_MAXUINT ? give_hint (tree)
                                         : compare_with_best (question, decant_tree_result (tree));
}

static void
on_searched (gpointer owner, gpointer result, const GError *error)
{
  say (owner, result);
}

static void
free_question (gpointer question)
{
  decant_budget_unref (((Question *) question)->options.budget);
  g_free (question);
}

static void
ask (DecantGame *self, const DecantState *from, guint n_played)
{
  static const DecantWorkKind kind = { run_search, on_searched, free_question, g_free };
  Question question = { self->puzzle, self->options, n_played, decant_game_cost (self) };

  question.puzzle.start = *from;
  decant_budget_ref (question.options.budget);
  say (self, g_strdup (_ ("Searching…")));
  decant_work_start (&self->search, &kind, g_memdup2 (&question, sizeof question), self);
}

static void
arrive (DecantGame *self, guint n_moves)
{
  self->n_moves = n_moves;
  if (decant_game_is_won (self))
    ask (self, &self->puzzle.start, n_moves);
  else if (n_moves == 0)
    say (self, g_strdup (_ ("Choose a jug and then another, or drag one onto the other.")));
  else
    say (self, decant_words_step (&self->puzzle,
                                  decant_step_between (decant_game_state (self) - 1, decant_game_state (self),
                                                       self->puzzle.n_jugs)));
}

void
decant_game_move (DecantGame *self, DecantMove move)
{
  const DecantPuzzle *puzzle = &self->puzzle;
  DecantState state = *decant_game_state (self);

  if (decant_game_is_won (self) || move.from == move.to)
    return;
  if (decant_moves_place (&puzzle->moves, move) == 0)
    say (self, decant_words_barred (puzzle, move));
  else if (decant_puzzle_pour (puzzle, move, &state) == 0)
    say (self, move.from != DECANT_OUTSIDE && state.level[move.from] == 0
                   ? g_strdup_printf (_ ("%s is empty."), DECANT_JUG_TITLE (puzzle, move.from))
                   : g_strdup_printf (_ ("%s is full."), DECANT_JUG_TITLE (puzzle, move.to)));
  else if (decant_puzzle_forbids (puzzle, &state))
    say (self, g_strdup_printf (_ ("That leads to %s, which is forbidden."), DECANT_STATE (puzzle, &state)));
  else if (decant_state_overflows (&state))
    say (self, g_strdup (decant_words_cut (DECANT_CUT_LEVEL)));
  else
    {
      g_array_set_size (self->states, self->n_moves + 1);
      g_array_append_val (self->states, state);
      arrive (self, self->n_moves + 1);
    }
}

gboolean
decant_game_can_step_history (DecantGame *self, gboolean forward)
{
  return forward ? self->n_moves + 1 < self->states->len : self->n_moves > 0;
}

void
decant_game_step_history (DecantGame *self, gboolean forward)
{
  if (decant_game_can_step_history (self, forward))
    arrive (self, forward ? self->n_moves + 1 : self->n_moves - 1);
}

void
decant_game_restart (DecantGame *self)
{
  arrive (self, 0);
}

void
decant_game_ask_hint (DecantGame *self)
{
  if (!decant_goal_exists (&self->puzzle.goal))
    say (self, decant_words_goal (&self->puzzle, &self->puzzle.goal));
  else if (!decant_game_is_won (self))
    ask (self, decant_game_state (self), G_MAXUINT);
}

DecantGame *
decant_game_new (const DecantPuzzle *puzzle, const DecantOptions *options)
{
  DecantGame *self = g_object_new (DECANT_TYPE_GAME, NULL);

  self->puzzle = *puzzle;
  self->options = decant_options_for_best (puzzle, *options);
  decant_budget_ref (options->budget);
  g_array_append_val (self->states, puzzle->start);
  decant_game_restart (self);
  return self;
}

static void
decant_game_finalize (GObject *object)
{
  DecantGame *self = DECANT_GAME (object);

  decant_work_abandon (&self->search);
  decant_budget_unref (self->options.budget);
  g_array_unref (self->states);
  g_free (self->message);
  G_OBJECT_CLASS (decant_game_parent_class)->finalize (object);
}

static void
decant_game_class_init (DecantGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_game_finalize;
  g_signal_new ("changed", DECANT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_game_init (DecantGame *self)
{
  self->states = g_array_new (FALSE, FALSE, sizeof (DecantState));
}
