/* What comes back at the next start: the window's size, the last puzzle and the recent files. */
#pragma once

#include <gtk/gtk.h>

#include "decant-document.h"

void decant_settings_restore_size (GtkWindow *window);

/* Poisson's puzzle, the first time. */
DecantSpec *decant_settings_last_puzzle (void);
void decant_settings_remember (GtkWindow *window, DecantDocument *document);

/* URIs, latest first. */
GStrv decant_settings_recent (void);
void decant_settings_add_recent (GFile *file);
