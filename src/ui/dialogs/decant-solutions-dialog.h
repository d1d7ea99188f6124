/* Lists every solution that repeats no state, with the steps of the chosen one. */
#pragma once

#include <adwaita.h>

#include "decant-tree.h"

#define DECANT_TYPE_SOLUTIONS_DIALOG (decant_solutions_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DecantSolutionsDialog, decant_solutions_dialog, DECANT, SOLUTIONS_DIALOG, AdwWindow)

GtkWindow *decant_solutions_dialog_new (GtkWindow *parent, DecantTree *tree);
