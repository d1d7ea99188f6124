/* The drawing of one node: its number, its state and its small jugs. */
#pragma once

#include "decant-pen.h"
#include "decant-tree.h"

/* No text is smaller. */
#define DECANT_LABEL_SIZE 12.0
#define DECANT_LABEL_HEIGHT 16.0

/* All the cards of a tree have one size, which fits its longest number, state and move. */
typedef struct
{
  double width;
  double height;
  gboolean is_compact; /* each level stands on its own gauge, in place of under a small jug */
  double badge_width;  /* 0 if the number is not on the card */
  double cell_width[DECANT_MAX_JUGS];
  guint max_digits;   /* a longer level keeps only its last ones; 0 for all */
  double cost_height; /* of the line for what ucs and astar know of a node; otherwise 0 */
  guint jugs_a_line;
  double column_pitch;
  double row_pitch;
} DecantMetrics;

typedef struct
{
  gboolean is_compact;
  gboolean has_badge;
  guint n_lines; /* 0 for as few as keep it from growing very wide */
  guint max_digits;
} DecantCardStyle;

DecantMetrics decant_metrics_new (const DecantTree *tree, DecantCardStyle style);

/* The width of the longest label of a move. */
double decant_widest_move (const DecantPuzzle *puzzle);

/* Each look differs from the others in its outline as well as its colour. */
typedef enum
{
  DECANT_LOOK_START = 1 << 0,
  DECANT_LOOK_GOAL = 1 << 1,
  DECANT_LOOK_SOLUTION = 1 << 2,
  DECANT_LOOK_QUEUED = 1 << 3,
  DECANT_LOOK_GHOST = 1 << 4,
  DECANT_LOOK_SELECTED = 1 << 5,
  DECANT_N_LOOKS = 1 << 6,
} DecantLook;

/* A @gap of 0 is a solid line. */
typedef struct
{
  DecantColor color;
  double width;
  double dash;
  double gap;
} DecantStroke;

DecantStroke decant_card_stroke (const DecantPalette *palette, DecantLook look);
DecantStroke decant_edge_stroke (const DecantPalette *palette, DecantLook look, gboolean is_crossing);

typedef struct
{
  DecantLook look;
  DecantNode node; /* or the one that a ghost repeats; DECANT_NO_NODE shows no number */
  DecantState state;
  const char *cost; /* may be NULL */
  gboolean has_jugs;
  gboolean is_blank; /* lines to write on, in place of the state */
} DecantCard;

void decant_card_paint (cairo_t *cr, const DecantPalette *palette, const DecantMetrics *metrics,
                        const DecantPuzzle *puzzle, const DecantCard *card, DecantBox box);

/* Just the outline and its fill, as a legend shows it. */
void decant_card_paint_frame (cairo_t *cr, const DecantPalette *palette, DecantLook look, DecantBox box,
                              double badge_width);
