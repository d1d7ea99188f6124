/* The table of keys: what they do, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void decant_shortcuts_install (GtkApplication *application);
void decant_shortcuts_show (GtkWindow *parent);
