/* The OPEN and CLOSED table as aligned text. */
#pragma once

#include "decant-ledger.h"
#include "decant-writer.h"

void decant_text_write_ledger (DecantWriter *writer, DecantLedger *ledger);
