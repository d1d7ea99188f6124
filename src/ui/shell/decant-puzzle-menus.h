/* The menu of examples, and the main menu with its recent files. Each is filled as it opens. */
#pragma once

#include <gtk/gtk.h>

#include "decant-filing.h"

/* Also adds win.example to @window. */
void decant_add_examples_menu (GtkApplicationWindow *window, GtkMenuButton *button, DecantFiling *filing);
void decant_add_main_menu (GtkMenuButton *button);
