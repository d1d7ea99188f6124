/* Reorders moves and switches them off. It emits "changed". */
#pragma once

#include <adwaita.h>

#include "decant-move-order.h"

#define DECANT_TYPE_MOVES_DIALOG (decant_moves_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DecantMovesDialog, decant_moves_dialog, DECANT, MOVES_DIALOG, AdwWindow)

/* Edits @order in place, which must last as long as @parent. */
GtkWindow *decant_moves_dialog_new (GtkWindow *parent, DecantMoveOrder *order, const DecantPuzzle *puzzle);
