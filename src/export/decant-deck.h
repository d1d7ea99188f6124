/* Which moments of a search get a slide. */
#pragma once

#include "decant-replay.h"

#define DECANT_MOST_SLIDES 500

typedef enum
{
  DECANT_SLIDES_NONE,
  DECANT_SLIDES_NODES,
  DECANT_SLIDES_MOVES,
} DecantSlides;

/* The slide of a node that leaves a queue tells of that, and shows the node's children too. */
typedef struct
{
  DecantMoment told;
  DecantMoment shown;
} DecantSlide;

/* Returns the slides up to where a node at @depth would first be expanded; G_MAXUINT32 is for all. Too many
 * are refused, with a depth that fits. */
GArray *decant_deck_list (const DecantTree *tree, DecantSlides kind, guint32 depth, GError **error);
