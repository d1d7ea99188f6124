/* A moment of a search as a lecture shows it: the tree so far, beside the puzzle, a sentence, the jugs and
 * the lineup. No part's place depends on the moment. */
#pragma once

#include "decant-lineup.h"

/* Owns nothing. */
typedef struct
{
  DecantSubject subject; /* the stage chooses what is selected */
  DecantLineup lineup;
  DecantMoment told; /* the census's moment, or the earlier one at which its node was taken */
  const char *title; /* may be NULL, like the next */
  const char *last_words;
} DecantStage;

/* How much a stage is magnified to fill @size. At 1920×1080 that makes its smallest type 24 pixels. */
double decant_stage_scale (DecantPoint size);

/* Returns a figure to paint at that scale. */
DecantFigure *decant_stage_compose (const DecantStage *stage, DecantPoint size);

char *decant_stage_narrate (const DecantStage *stage);
