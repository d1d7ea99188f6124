/* Puts the parts of a tree into a figure, whichever way depth runs. */
#pragma once

#include "decant-figure.h"

/* A place in pixels before zooming: among a node's siblings, and in the direction of depth. */
typedef struct
{
  double across;
  double along;
} DecantPlace;

/* The widest of each kind of text that a tree needs. */
typedef struct
{
  double move;
  double number;
  double wedge;
  double depth;
  guint32 first_depth;
} DecantWidths;

/* The ruler spells out what its numbers are at @first_depth. */
DecantWidths decant_widths_measure (const DecantTree *tree, guint32 first_depth);

typedef struct
{
  DecantFigure *figure;
  const DecantSubject *subject;
  DecantMetrics metrics;
  gboolean runs_down;

  double pitch;    /* across, from one card to the next */
  double overhang; /* what the outermost cards need beyond their pitch, on each side */
  double length;   /* of a card, along */
  double before;   /* from where the edges turn to the card that they enter */
  double after;    /* from a card to where its edges turn */
  double ruler;    /* the strip across where depths are written */

  guint32 first_depth;

  DecantBox area;
  DecantPlace offset; /* in the area, after zooming */
  double zoom;
} DecantGrid;

/* The margin before the first card and after the last, along. */
#define DECANT_GRID_MARGIN 14.0

DecantGrid decant_grid_new (const DecantSubject *subject, DecantBox area, const DecantMetrics *metrics,
                            DecantWidths widths, gboolean runs_down, gboolean has_wedges);

static inline double
decant_grid_row_pitch (const DecantGrid *grid)
{
  return grid->length + grid->before + grid->after;
}

/* The size of the area, without the ruler. */
DecantPlace decant_grid_room (const DecantGrid *grid);

/* The thing that a skipped move is; a node is its own number. */
static inline guint64
decant_skip_thing (const DecantPuzzle *puzzle, DecantNode parent, DecantMove move)
{
  return (guint64) decant_moves_place (&puzzle->moves, move) << 32 | parent;
}

/* A box of @size, before zooming, with its middle at @place. */
DecantBox decant_grid_box (const DecantGrid *grid, DecantPlace place, DecantPoint size);

/* @move, which may be NULL, is written on the edge into the card, in the colour of @edge_look. */
void decant_grid_add_card (const DecantGrid *grid, guint64 thing, DecantPlace place, const DecantCard *card,
                           const DecantMove *move, DecantLook edge_look);

/* From and to the borders of what it joins. */
DecantPiece *decant_grid_add_edge (const DecantGrid *grid, guint64 key, DecantPlace from, DecantPlace to,
                                   DecantLook look);

/* After whatever ends at @place. */
DecantPiece *decant_grid_add_wedge (const DecantGrid *grid, DecantNode node, DecantPlace place, guint32 count,
                                    gboolean holds_goal);

void decant_grid_add_depth (const DecantGrid *grid, double along, guint32 depth);

/* Leaves between the rows of a grid that runs down only what the moves need. */
void decant_grid_tighten (DecantGrid *grid);
