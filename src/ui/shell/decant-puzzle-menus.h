/* The menus of examples and of recent files. Each is filled as it opens. */
#pragma once

#include <gtk/gtk.h>

#include "decant-filing.h"

/* Also adds win.example to @window. */
void decant_add_examples_menu (GtkApplicationWindow *window, GtkMenuButton *button, DecantFiling *filing);
void decant_add_recent_menu (GtkMenuButton *button);
