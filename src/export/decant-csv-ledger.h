/* The OPEN and CLOSED table as CSV. */
#pragma once

#include "decant-ledger.h"
#include "decant-writer.h"

/* @puzzle is a field, already quoted. @ledger is NULL for a puzzle that shows only its summary. */
void decant_csv_write_ledger (DecantWriter *writer, const char *puzzle, const DecantTree *tree,
                              DecantLedger *ledger);
