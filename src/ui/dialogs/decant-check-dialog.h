/* Check my work. */
#pragma once

#include <adwaita.h>

#include "decant-tree.h"

#define DECANT_TYPE_CHECK_DIALOG (decant_check_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DecantCheckDialog, decant_check_dialog, DECANT, CHECK_DIALOG, AdwWindow)

GtkWindow *decant_check_dialog_new (GtkWindow *parent, DecantTree *tree);
