/* The visiting order, a row at a time. */
#pragma once

#include "decant-report.h"

/* The start has no parent, and so no step. */
typedef struct
{
  DecantNode node;
  DecantNode parent;
  guint32 depth;
  DecantStep step;
  DecantState state;
  DecantState parent_state;
  guint32 count; /* of rows */
} DecantOrderRow;

/* Returns the place before the first row of the order, as far as it is known at the report's moment. */
DecantOrderRow decant_order_begin (const DecantReport *report);
gboolean decant_order_next (const DecantReport *report, DecantOrderRow *row);
