/* How a puzzle's amounts, jugs, states and moves are written. Nothing else prints them. */
#pragma once

#include "decant-digits.h"
#include "decant-puzzle.h"

/* Room for 16 levels of eleven characters with their separators and brackets, or for two names. */
#define DECANT_STATE_TEXT_SIZE 216

/* For a decimal, and for what is not a number: "inf" and "_". */
char *decant_write_rare_level (const DecantPuzzle *puzzle, char *text, guint32 level);

/* For long lists. They return the end of what they wrote, and need not add a terminator. */
static inline char *
decant_write_level (const DecantPuzzle *puzzle, char *text, guint32 level)
{
  return G_LIKELY (puzzle->places == 0 && level < DECANT_NO_BRIM)
             ? decant_write_number (text, level)
             : decant_write_rare_level (puzzle, text, level);
}

static inline char *
decant_write_state (const DecantPuzzle *puzzle, char *text, const DecantState *state, char separator)
{
  for (guint jug = 0; jug < puzzle->n_jugs; jug++)
    {
      text = decant_write_level (puzzle, text, state->level[jug]);
      *text++ = separator;
    }
  return text - (puzzle->n_jugs > 0);
}

typedef struct
{
  char text[DECANT_STATE_TEXT_SIZE];
} DecantText;

/* Where a jug stands in a sentence. Translations spell and space its number to suit. */
typedef enum
{
  DECANT_JUG_PLAIN,
  DECANT_JUG_FIRST,
  DECANT_JUG_ACTED_ON,
} DecantJugWording;

DecantText decant_print_decimal (guint64 number, guint places);
DecantText decant_print_amount (const DecantPuzzle *puzzle, guint64 amount, gboolean is_grouped);
DecantText decant_print_state (const DecantPuzzle *puzzle, const DecantState *state);
DecantText decant_print_jug (const DecantPuzzle *puzzle, guint jug, DecantJugWording wording);
DecantText decant_print_move (const DecantPuzzle *puzzle, DecantMove move, gboolean is_brief);

/* "8", or "∞". */
DecantText decant_print_capacity (const DecantPuzzle *puzzle, guint jug);

/* Levels that are written as long as any that the jugs come to. */
DecantState decant_widest_state (const DecantPuzzle *puzzle);

/* These strings last until the end of the statement: "4", "(8, 0, 0)", "jug 1", "Jug 1", and "1→2" or
 * "fill 1". A jug that has a name goes by it; a brief move, for a picture, shortens long ones. */
#define DECANT_AMOUNT(puzzle, amount) decant_print_amount (puzzle, amount, FALSE).text
#define DECANT_STATE(puzzle, state) decant_print_state (puzzle, state).text
#define DECANT_JUG(puzzle, jug) decant_print_jug (puzzle, jug, DECANT_JUG_PLAIN).text
#define DECANT_JUG_TITLE(puzzle, jug) decant_print_jug (puzzle, jug, DECANT_JUG_FIRST).text
#define DECANT_JUG_OBJECT(puzzle, jug) decant_print_jug (puzzle, jug, DECANT_JUG_ACTED_ON).text
#define DECANT_MOVE(puzzle, move) decant_print_move (puzzle, move, FALSE).text
#define DECANT_BRIEF_MOVE(puzzle, move) decant_print_move (puzzle, move, TRUE).text

/* The bare levels, for tables and files. In a sentence “4 0” would look like forty: use DECANT_STATE. */
char *decant_state_to_text (const DecantPuzzle *puzzle, const DecantState *state, char separator);

/* "Pour 5 from jug 1 into jug 2" */
char *decant_words_step (const DecantPuzzle *puzzle, DecantStep step);

/* Why @move is not among the puzzle's. */
char *decant_words_barred (const DecantPuzzle *puzzle, DecantMove move);

/* "total:4", as it is read; and a sentence. */
char *decant_goal_to_text (const DecantPuzzle *puzzle, const DecantGoal *goal);
char *decant_words_goal (const DecantPuzzle *puzzle, const DecantGoal *goal);
