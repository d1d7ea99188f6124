/* The OPEN and CLOSED table in words. Every char * returned is the caller's. */
#pragma once

#include "decant-ledger.h"

typedef enum
{
  DECANT_LEDGER_STEP,
  DECANT_LEDGER_TAKEN,
  DECANT_LEDGER_CHILDREN,
  DECANT_LEDGER_OPEN,
  DECANT_LEDGER_CLOSED,
  DECANT_N_LEDGER_COLUMNS,
} DecantLedgerColumn;

const char *decant_ledger_heading (const DecantTree *tree, DecantLedgerColumn column);

/* A sentence on how to read the lists. */
const char *decant_ledger_key (const DecantTree *tree);

/* A list has @per_line nodes on a line. */
char *decant_ledger_cell (const DecantTree *tree, const DecantLedgerRow *row, DecantLedgerColumn column,
                          guint per_line);
