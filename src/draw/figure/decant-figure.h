/* A picture of a tree that can be read in a pane: a list of pieces, each in its place. Its text belongs to
 * the thread that made it. */
#pragma once

#include "decant-card.h"
#include "decant-subject.h"

/* In the order of painting. */
typedef enum
{
  DECANT_PIECE_RULE,
  DECANT_PIECE_EDGE, /* its box runs from its start to its end, so the size may be negative */
  DECANT_PIECE_MARKED_EDGE,
  DECANT_PIECE_LOOP, /* like an edge, from the side of a card back to one with the same state */
  DECANT_PIECE_CARD,
  DECANT_PIECE_WEDGE,
  DECANT_PIECE_PILL,
  DECANT_PIECE_SAMPLE, /* of a look, in the legend */
  DECANT_PIECE_PROFILE,
  DECANT_PIECE_TEXT,
  DECANT_PIECE_JUGS, /* to scale, at the piece's state */
  DECANT_N_PIECE_KINDS,
} DecantPieceKind;

/* Tells apart the pieces about one node, or about one move from it. */
typedef enum
{
  DECANT_ROLE_CARD = 1,
  DECANT_ROLE_MOVE,
  DECANT_ROLE_NUMBER,
  DECANT_ROLE_EDGE,
  DECANT_ROLE_SECOND_EDGE,
  DECANT_ROLE_WEDGE,
  DECANT_ROLE_MORE,
  DECANT_ROLE_MORE_EDGE,
  DECANT_ROLE_GAP,
  DECANT_ROLE_GAP_EDGE,
  DECANT_ROLE_DEPTH,
  DECANT_ROLE_LOOP,
  DECANT_ROLE_WAITING,
} DecantRole;

static inline guint64
decant_key (DecantRole role, guint64 thing)
{
  return (guint64) role << 56 | thing;
}

/* What a click on a piece does with the piece's node. */
typedef enum
{
  DECANT_CLICK_NOTHING,
  DECANT_CLICK_SELECTS,
  DECANT_CLICK_TURNS_CHILDREN,
  DECANT_CLICK_TURNS_SKIPS,
  DECANT_CLICK_SEEKS_DEPTH,
} DecantClick;

typedef struct
{
  DecantPieceKind kind;
  guint64 key; /* the same thing has the same one in every figure; 0 for what does not glide */
  DecantBox box;
  double zoom;
  double fade; /* 0 for none, 1 for gone */
  DecantLook look;
  PangoLayout *text;
  DecantClick click;
  DecantNode node;
  guint32 n_hidden; /* the nodes that it stands for */

  /* For a card. */
  DecantState state;
  DecantMetrics metrics;
  char cost[64];
  gboolean is_blank;

  /* For an edge. */
  double bend; /* how far before its end it turns */
  gboolean is_crossing;
  gboolean is_straight;
} DecantPiece;

#define DECANT_PROFILE_BARS 48

/* The whole tree in small, by depth. */
typedef struct
{
  guint32 n_depths;
  guint n_bars;
  double heights[DECANT_PROFILE_BARS]; /* up to 1 */
  guint32 first_shown, last_shown, focus;
  guint32 goal; /* n_depths if there is none */
} DecantProfile;

typedef struct
{
  DecantTree *tree;
  GArray *pieces;
  gboolean is_whole;
  gboolean runs_down;
  DecantProfile profile;
} DecantFigure;

DecantFigure *decant_figure_new (DecantTree *tree);
void decant_figure_free (DecantFigure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantFigure, decant_figure_free)

static inline DecantPiece *
decant_figure_piece (const DecantFigure *figure, guint index)
{
  return &g_array_index (figure->pieces, DecantPiece, index);
}

/* Takes the piece's text. A zoom of 0 is 1. The pointer returned lasts until the next piece is added. */
DecantPiece *decant_figure_add (DecantFigure *figure, DecantPiece piece);

/* Takes @text, and puts its middle at @at's y; @align is 0 to begin at @at's x, 0.5 to centre and 1 to end.
 */
DecantPiece *decant_figure_add_text (DecantFigure *figure, PangoLayout *text, DecantPoint at, double align,
                                     double zoom);

/* Sets text at the size of labels, as printf() would. */
PangoLayout *decant_label_new (gboolean is_bold, const char *format, ...) G_GNUC_PRINTF (2, 3);

#define DECANT_PILL_HEIGHT 22.0
DecantPoint decant_pill_size (PangoLayout *text);

/* These return NULL if there is none: the piece that a click at a point is for, and the card of a node. */
const DecantPiece *decant_figure_pick (const DecantFigure *figure, double x, double y);
const DecantPiece *decant_figure_card (const DecantFigure *figure, DecantNode node);

/* Returns what stands @share of the way from one figure to another of the same tree. */
DecantFigure *decant_figure_blend (const DecantFigure *from, const DecantFigure *to, double share);
