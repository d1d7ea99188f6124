/* Follows a student's breadth-first order, letting each node try its moves in whatever order the work has. */
#include <glib/gi18n.h>

#include "decant-markers.h"
#include "decant-table.h"
#include "decant-words.h"

typedef struct
{
  const DecantAttempt *attempt;
  const DecantOptions *options;
  GHashTable *seen;
  guint count; /* of the states that are right */
  gboolean is_over;
  DecantState owed; /* a child that should have come next */
  guint owing;      /* its parent */

  /* By the places of two moves, from 0: some node tried the first before the second. */
  gboolean precedes[DECANT_MAX_MOVES][DECANT_MAX_MOVES];
} Follower;

static guint
hash_state (gconstpointer state)
{
  guint64 words[sizeof (DecantState) / sizeof (guint64)];

  return decant_table_hash (memcpy (words, state, sizeof words), G_N_ELEMENTS (words));
}

static gboolean
equal_states (gconstpointer a, gconstpointer b)
{
  return decant_state_equal (a, b);
}

static gboolean
ends_search (const Follower *follower, guint index, DecantGoalTest when)
{
  return follower->options->goal_test == when
         && decant_goal_is_met (&follower->attempt->puzzle->goal, &follower->attempt->states[index]);
}

/* Returns whether the work goes on with all the unseen children of the state at @head. */
static gboolean
follow_children (Follower *follower, guint head)
{
  const DecantAttempt *attempt = follower->attempt;
  const DecantMoves *moves = &attempt->puzzle->moves;
  DecantState children[DECANT_MAX_MOVES];
  guint places[DECANT_MAX_MOVES];
  guint n_left = 0;

  for (guint place = 0; place < moves->count; place++)
    {
      children[n_left] = attempt->states[head];
      places[n_left] = place;
      decant_puzzle_apply (attempt->puzzle, moves->move[place], &children[n_left]);
      n_left += !g_hash_table_contains (follower->seen, &children[n_left]);
    }
  while (n_left > 0 && !follower->is_over)
    {
      guint next = 0;

      while (next < n_left
             && (follower->count == attempt->count
                 || !decant_state_equal (&children[next], &attempt->states[follower->count])))
        next++;
      follower->owed = children[0];
      follower->owing = head;
      if (next == n_left)
        return FALSE;
      for (guint i = 0; i < n_left; i++)
        follower->precedes[places[next]][places[i]] |= i != next;
      children[next] = children[--n_left];
      places[next] = places[n_left];
      g_hash_table_add (follower->seen, (gpointer) &attempt->states[follower->count]);
      follower->is_over = ends_search (follower, follower->count++, DECANT_TEST_ON_GENERATE);
    }
  return TRUE;
}

static void
follow (Follower *follower)
{
  guint depth = 0;
  guint depth_end = 1;

  g_hash_table_add (follower->seen, (gpointer) follower->attempt->states);
  follower->is_over = ends_search (follower, 0, DECANT_TEST_ON_GENERATE);
  for (guint head = 0; !follower->is_over; head++)
    {
      if (head == depth_end)
        {
          depth++;
          depth_end = follower->count;
        }
      if (head == follower->count || depth + 1 == follower->options->n_depths
          || ends_search (follower, head, DECANT_TEST_ON_EXPAND))
        follower->is_over = TRUE;
      else if (!follow_children (follower, head))
        return;
    }
}

static gboolean
may_come_next (const Follower *follower, const gboolean *is_listed, guint place)
{
  for (guint other = 0; other < follower->attempt->puzzle->moves.count; other++)
    if (!is_listed[other] && follower->precedes[other][place])
      return FALSE;
  return !is_listed[place];
}

/* The order nearest to the puzzle's that all the nodes agree with; or NULL. */
static char *
describe_single_order (const Follower *follower)
{
  const DecantPuzzle *puzzle = follower->attempt->puzzle;
  g_autoptr (GString) list = g_string_new (NULL);
  gboolean is_listed[DECANT_MAX_MOVES] = { 0 };

  for (guint n_listed = 0; n_listed < puzzle->moves.count; n_listed++)
    {
      guint next = 0;

      while (next < puzzle->moves.count && !may_come_next (follower, is_listed, next))
        next++;
      if (next == puzzle->moves.count)
        return NULL;
      is_listed[next] = TRUE;
      decant_words_append_item (list, g_strdup (DECANT_MOVE (puzzle, puzzle->moves.move[next])));
    }
  return g_string_free (g_steal_pointer (&list), FALSE);
}

DecantCheck *
decant_check_reordered (const DecantAttempt *attempt, const DecantOptions *options, guint n_right)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_state, equal_states);
  g_autofree Follower *follower = g_new0 (Follower, 1);
  g_autofree char *order = NULL;

  follower->attempt = attempt;
  follower->options = options;
  follower->seen = seen;
  follower->count = 1;
  follow (follower);
  if (follower->count <= n_right)
    return NULL;
  if (follower->count < attempt->count)
    return decant_check_wrong_at (
        attempt, follower->count,
        follower->is_over
            ? g_strdup (_ ("The search has already ended."))
            : g_strdup_printf (_ ("In any order of the moves, a child of state %u comes next, such as %s."),
                               follower->owing + 1, DECANT_STATE (attempt->puzzle, &follower->owed)));
  if (!follower->is_over)
    return decant_check_new (
        DECANT_MARK_UNFINISHED, 0,
        g_strdup (_ ("Right so far under another order of the moves, but the search goes on.")));

  order = describe_single_order (follower);
  return decant_check_new (
      DECANT_MARK_REORDERED, n_right + 1,
      order != NULL
          ? g_strdup_printf (
              _ ("A right breadth-first order, but with the moves tried in another order: %s."), order)
          : g_strdup (_ (
              "A right breadth-first order, but the nodes do not all try their moves in the same order.")));
}
