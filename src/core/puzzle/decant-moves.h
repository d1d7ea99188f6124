/* The moves that a puzzle allows, in the order they are tried. */
#pragma once

#include "decant-rules.h"

typedef enum
{
  DECANT_MOVE_POUR,
  DECANT_MOVE_FILL,
  DECANT_MOVE_EMPTY,
  DECANT_N_MOVE_KINDS,
} DecantMoveKind;

typedef struct
{
  guint count;
  DecantMove move[DECANT_MAX_MOVES];
  guint16 place[DECANT_MAX_JUGS + 1][DECANT_MAX_JUGS + 1]; /* from 1; 0 where not allowed */
} DecantMoves;

/* "pour", "fill", "empty" and NULL. */
extern const char *const decant_move_kind_ids[];

/* The longest name, "empty16", and its terminator. */
#define DECANT_MOVE_NAME_SIZE 8

static inline DecantMoveKind
decant_move_kind (DecantMove move)
{
  if (move.from == DECANT_OUTSIDE)
    return DECANT_MOVE_FILL;
  return move.to == DECANT_OUTSIDE ? DECANT_MOVE_EMPTY : DECANT_MOVE_POUR;
}

/* Returns the place of @move in the order, from 1, or 0 if it is not allowed. */
static inline guint
decant_moves_place (const DecantMoves *moves, DecantMove move)
{
  return moves->place[move.from][move.to];
}

/* Writes "1-2", "fill1" or "empty1" with a terminator, and returns where the terminator is. */
char *decant_move_write_name (DecantMove move, char *name);

/* These append; a move that is there already keeps its place. */
void decant_moves_add (DecantMoves *moves, DecantMove move);
void decant_moves_add_kind (DecantMoves *moves, DecantMoveKind kind, guint n_jugs);

guint decant_moves_count_kind (const DecantMoves *moves, DecantMoveKind kind);

/* Makes "1 → 2" into "1-2" and "fill 1" into "fill1", so that spaces only separate moves. */
char *decant_moves_close_up (const char *text);

/* Reads "pour,fill,empty", "fill2,2-1" or "none". NULL and blank text mean "pour". */
gboolean decant_moves_parse (const char *text, guint n_jugs, DecantMoves *moves, GError **error);

/* Names a kind where it has all the @possible moves of it. Sets @only_kinds, if given, to whether no single
 * move is named. */
char *decant_moves_to_text (const DecantMoves *moves, const DecantMoves *possible, gboolean *only_kinds);
