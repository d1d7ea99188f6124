/* A search event by event, with its open and closed lists. */
#pragma once

#include "decant-ledger.h"

typedef struct
{
  const DecantTree *tree;
  DecantMoment moment;
  gboolean has_lists;  /* they are given when the node in hand changes */
  DecantLedger ledger; /* whose row holds them */
} DecantTrace;

/* Begins at the first moment. Returns FALSE without the memory. */
gboolean decant_trace_init (DecantTrace *trace, DecantTree *tree, DecantJob *job);
void decant_trace_clear (DecantTrace *trace);

/* Returns FALSE at the end. */
gboolean decant_trace_step (DecantTrace *trace);
