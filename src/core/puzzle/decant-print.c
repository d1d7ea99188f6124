#include "decant-print.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"

#define BRIEF_HEAD 8
#define BRIEF_TAIL 3

G_STATIC_ASSERT (DECANT_STATE_TEXT_SIZE >= MAX (DECANT_MAX_JUGS * 13 + 1, 2 * DECANT_NAME_SIZE + 3));

G_GNUC_PRINTF (1, 2) static DecantText print (const char *format, ...)
{
  DecantText printed;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (printed.text, sizeof printed.text, format, arguments);
  va_end (arguments);
  return printed;
}

char *
decant_write_rare_level (const DecantPuzzle *puzzle, char *text, guint32 level)
{
  if (level >= DECANT_NO_BRIM)
    return g_stpcpy (text, level == DECANT_WILDCARD ? "_" : "inf");
  return decant_write_decimal (text, level, puzzle->places);
}

DecantText
decant_print_decimal (guint64 number, guint places)
{
  DecantText printed;

  decant_write_decimal (printed.text, number, places);
  return printed;
}

/* Beside a decimal point, a locale's separator could be taken for one. */
DecantText
decant_print_amount (const DecantPuzzle *puzzle, guint64 amount, gboolean is_grouped)
{
  return is_grouped && puzzle->places == 0 ? print ("%'" G_GUINT64_FORMAT, amount)
                                           : decant_print_decimal (amount, puzzle->places);
}

DecantText
decant_print_capacity (const DecantPuzzle *puzzle, guint jug)
{
  return decant_puzzle_has_brim (puzzle, jug)
             ? decant_print_amount (puzzle, puzzle->capacities.level[jug], FALSE)
             : print ("∞");
}

DecantState
decant_widest_state (const DecantPuzzle *puzzle)
{
  guint32 one = decant_power_of_ten (puzzle->places);
  DecantState widest = { 0 };

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    widest.level[jug] = decant_puzzle_size (puzzle, jug) / one * one + one - 1;
  return widest;
}

DecantText
decant_print_state (const DecantPuzzle *puzzle, const DecantState *state)
{
  DecantText printed = { "(" };
  char *end = printed.text + 1;

  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    end = decant_write_level (puzzle, g_stpcpy (end, jug > 0 ? ", " : ""), state->level[jug]);
  g_stpcpy (end, ")");
  return printed;
}

DecantText
decant_print_jug (const DecantPuzzle *puzzle, guint jug, DecantJugWording wording)
{
  if (puzzle->names[jug][0] != '\0')
    return print ("%s", puzzle->names[jug]);
  if (wording == DECANT_JUG_ACTED_ON)
    /* Translators: after a verb or a preposition, as in “Pour 5 from jug 1”. A space that only a number needs
     * goes here. */
    return print (C_ ("object", "jug %u"), jug + 1);
  return print (wording == DECANT_JUG_FIRST ? _ ("Jug %u") : _ ("jug %u"), jug + 1);
}

/* Names often differ only at the end. */
static DecantText
shorten (const char *name)
{
  glong length = g_utf8_strlen (name, -1);

  if (length <= BRIEF_HEAD + 1 + BRIEF_TAIL)
    return print ("%s", name);
  return print ("%.*s…%s", (int) (g_utf8_offset_to_pointer (name, BRIEF_HEAD) - name), name,
                g_utf8_offset_to_pointer (name, length - BRIEF_TAIL));
}

static DecantText
print_end (const DecantPuzzle *puzzle, guint jug, gboolean is_brief)
{
  const char *name = puzzle->names[jug];

  if (name[0] == '\0')
    return print ("%u", jug + 1);
  for (guint other = 0; other < puzzle->n_jugs && is_brief; other++)
    is_brief = other == jug || !g_str_equal (shorten (name).text, shorten (puzzle->names[other]).text);
  return is_brief ? shorten (name) : print ("%s", name);
}

DecantText
decant_print_move (const DecantPuzzle *puzzle, DecantMove move, gboolean is_brief)
{
  guint jug = move.from == DECANT_OUTSIDE ? move.to : move.from;

  if (decant_move_kind (move) == DECANT_MOVE_POUR)
    return print ("%s→%s", print_end (puzzle, move.from, is_brief).text,
                  print_end (puzzle, move.to, is_brief).text);
  /* Translators: a short label on an edge of the tree, with the number of a jug. */
  if (puzzle->names[jug][0] == '\0')
    return print (move.from == DECANT_OUTSIDE ? _ ("fill %u") : _ ("empty %u"), jug + 1);
  /* Translators: the same, with the name of a jug. */
  return print (move.from == DECANT_OUTSIDE ? _ ("fill %s") : _ ("empty %s"),
                print_end (puzzle, jug, is_brief).text);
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
    return g_strdup_printf (_ ("Fill %s with %s from the tap"), DECANT_JUG_OBJECT (puzzle, step.move.to),
                            amount.text);
  if (step.move.to == DECANT_OUTSIDE)
    return g_strdup_printf (_ ("Empty %s from %s into the drain"), amount.text,
                            DECANT_JUG_OBJECT (puzzle, step.move.from));
  return g_strdup_printf (_ ("Pour %s from %s into %s"), amount.text,
                          DECANT_JUG_OBJECT (puzzle, step.move.from),
                          DECANT_JUG_OBJECT (puzzle, step.move.to));
}

char *
decant_words_barred (const DecantPuzzle *puzzle, DecantMove move)
{
  guint jug = move.from == DECANT_OUTSIDE ? move.to : move.from;

  if (decant_puzzle_permits (puzzle, move))
    return g_strdup_printf (_ ("This puzzle does not allow the move %s."), DECANT_MOVE (puzzle, move));
  return g_strdup_printf (decant_puzzle_only_receives (puzzle, jug)
                              ? _ ("%s only receives pours.")
                              : _ ("%s has no brim, so it cannot be filled."),
                          DECANT_JUG_TITLE (puzzle, jug));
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
