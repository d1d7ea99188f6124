/* The OPEN and CLOSED table, as far as the timeline has come. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_LEDGER_VIEW (decant_ledger_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantLedgerView, decant_ledger_view, DECANT, LEDGER_VIEW, GtkWidget)

void decant_ledger_view_follow (DecantLedgerView *self, DecantSession *session);
