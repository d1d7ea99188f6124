#include "decant-print.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF (1, 2) static DecantText print (const char *format, ...)
{
  DecantText printed;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (printed.text, sizeof printed.text, format, arguments);
  va_end (arguments);
  return printed;
}

DecantText
decant_print_amount (const DecantPuzzle *puzzle, guint64 amount, gboolean is_grouped)
{
  return print (is_grouped ? "%'" G_GUINT64_FORMAT : "%" G_GUINT64_FORMAT, amount);
}

DecantText
decant_print_state (const DecantPuzzle *puzzle, const DecantState *state)
{
  DecantText printed = { "(" };
  char *end = printed.text + 1;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    end = decant_write_level (puzzle, g_stpcpy (end, jug > 0 ? ", " : ""), state->level[jug]);
  *end = ')';
  return printed;
}

DecantText
decant_print_jug (const DecantPuzzle *puzzle, guint jug, gboolean is_title)
{
  return print (is_title ? _ ("Jug %u") : _ ("jug %u"), jug + 1);
}

DecantText
decant_print_move (const DecantPuzzle *puzzle, DecantMove move)
{
  /* Translators: a short label on an edge of the tree; the number is a jug. */
  if (move.from == DECANT_OUTSIDE)
    return print (_ ("fill %u"), move.to + 1U);
  if (move.to == DECANT_OUTSIDE)
    return print (_ ("empty %u"), move.from + 1U);
  return print ("%u→%u", move.from + 1U, move.to + 1U);
}

char *
decant_state_to_text (const DecantPuzzle *puzzle, const DecantState *state, char separator)
{
  char text[DECANT_STATE_TEXT_SIZE];

  return g_strndup (text, decant_write_state (puzzle, text, state, separator) - text);
}

char *
decant_words_step (const DecantPuzzle *puzzle, DecantStep step)
{
  DecantText amount = decant_print_amount (puzzle, step.amount, FALSE);

  /* Translators: an amount and a jug, such as “jug 1”, or two jugs. */
  if (step.move.from == DECANT_OUTSIDE)
    return g_strdup_printf (_ ("Fill %s with %s from the tap"), DECANT_JUG (puzzle, step.move.to),
                            amount.text);
  if (step.move.to == DECANT_OUTSIDE)
    return g_strdup_printf (_ ("Empty %s from %s into the drain"), amount.text,
                            DECANT_JUG (puzzle, step.move.from));
  return g_strdup_printf (_ ("Pour %s from %s into %s"), amount.text, DECANT_JUG (puzzle, step.move.from),
                          DECANT_JUG (puzzle, step.move.to));
}

char *
decant_goal_to_text (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return goal->kind->print (puzzle, goal);
}

char *
decant_words_goal (const DecantPuzzle *puzzle, const DecantGoal *goal)
{
  return goal->kind->describe (puzzle, goal);
}
