/* The queue, stack or path of a moment as a row of cards under a heading. Blending two such figures shows
 * nodes join and leave. */
#pragma once

#include "decant-figure.h"

/* No more than this many are ever drawn; the rest are counted. */
#define DECANT_LINEUP_MOST 32

/* The room around a card for being selected. */
#define DECANT_LINEUP_RING 6.0

typedef struct
{
  DecantMoment moment;
  guint32 size;
  DecantNode nodes[DECANT_LINEUP_MOST]; /* the next first */
} DecantLineup;

/* For a queue by priority this scans the nodes found, so in a large tree it is work for a thread. */
DecantLineup decant_lineup_at (const DecantTree *tree, DecantMoment moment);

double decant_lineup_height (const DecantTree *tree, double width);

/* From the top left of @area, in as many rows as that has room for; the heading is the first piece added. The
 * card of @selected, which may be DECANT_NO_NODE, stands out. */
void decant_lineup_add (DecantFigure *figure, const DecantLineup *lineup, DecantNode selected,
                        DecantBox area);
