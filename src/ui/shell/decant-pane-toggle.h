/* The header bar's button that shows or hides a side pane. */
#pragma once

#include <adwaita.h>

/* An icon is enough beside a pane in sight. One that has folded away goes by its @name. */
void decant_pane_toggle_attach (GtkToggleButton *button, AdwFlap *flap, const char *name);
