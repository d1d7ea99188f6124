/* Makes up a puzzle. It emits "created" with its DecantSpec, and whether to play it. */
#pragma once

#include <adwaita.h>

#include "decant-spec.h"

#define DECANT_TYPE_GENERATE_DIALOG (decant_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DecantGenerateDialog, decant_generate_dialog, DECANT, GENERATE_DIALOG, AdwWindow)

GtkWindow *decant_generate_dialog_new (GtkWindow *parent);
