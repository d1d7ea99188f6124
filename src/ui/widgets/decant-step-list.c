#include "decant-step-list.h"

#include <glib/gi18n.h>

#include "decant-print.h"
#include "decant-words.h"

/* A longer state goes under its step, not beside it. */
#define SHORT_STATE 9

static void
fill_step (gpointer owner, guint32 moves, DecantRow *row)
{
  const DecantStepList *list = owner;
  DecantState state = decant_path_state (list->path, moves);

  row->cells[0] = g_strdup_printf ("%u", moves);
  row->cells[1] = decant_words_path_step (list->path, moves);
  row->cells[2] = decant_state_to_text (decant_tree_puzzle (list->path->tree), &state, ' ');
  if (!list->has_short_states)
    {
      g_autofree char *step = row->cells[1];
      g_autofree char *levels = g_steal_pointer (&row->cells[2]);

      row->cells[1] = g_strjoin ("\n", step, levels, NULL);
    }
}

static guint32
most_moved (const DecantPuzzle *puzzle, DecantMove move)
{
  DecantState widest = decant_widest_state (puzzle);

  return MIN (move.from != DECANT_OUTSIDE ? widest.level[move.from] : G_MAXUINT32,
              move.to != DECANT_OUTSIDE ? widest.level[move.to] : G_MAXUINT32);
}

static char *
longest_step (const DecantPuzzle *puzzle)
{
  char *longest = g_strdup (_ ("Start"));

  for (guint i = 0; i < puzzle->moves.count; i++)
    {
      g_autofree char *step = decant_words_step (
          puzzle, (DecantStep){ puzzle->moves.move[i], most_moved (puzzle, puzzle->moves.move[i]) });

      if (strlen (step) <= strlen (longest))
        continue;
      g_free (longest);
      longest = g_steal_pointer (&step);
    }
  return longest;
}

void
decant_step_list_show (DecantStepList *list, const DecantPuzzle *puzzle, const DecantPath *path)
{
  g_autofree char *number = g_strdup_printf ("%u", path != NULL ? path->n_steps : 0);
  g_autofree char *state =
      decant_state_to_text (puzzle, (DecantState[]){ decant_widest_state (puzzle) }, ' ');
  g_autofree char *step = longest_step (puzzle);
  g_autofree char *both = g_strjoin ("\n", step, state, NULL);
  gboolean is_short = strlen (state) <= SHORT_STATE;
  const DecantColumn columns[] = {
    { .sample = number, .is_number = TRUE, .is_lesser = TRUE },
    { .sample = is_short ? step : both, .wraps = TRUE },
    { .sample = is_short ? state : NULL, .is_number = TRUE },
  };

  decant_path_set (&list->path, (DecantPath *) path);
  list->has_short_states = is_short;
  decant_row_list_reset (list->rows, path != NULL ? path->n_steps + 1 : 0, columns, G_N_ELEMENTS (columns));
}

void
decant_step_list_setup (DecantStepList *list, DecantRowList *rows)
{
  list->rows = rows;
  decant_row_list_setup (rows, _ ("Steps"), DECANT_LIST_PLAIN, fill_step, list);
}
