/* Asking for a file. */
#pragma once

#include <gtk/gtk.h>

/* @file is NULL if the person cancelled. */
typedef void (*DecantFileChosen) (gpointer owner, GFile *file);

/* Asks for a file to open or, given a @suggested_name, to save. @chosen is not called if @owner, an
 * object, is gone. */
void decant_choose_file (GtkWindow *parent, const char *title, const char *suggested_name,
                         gboolean of_puzzles, DecantFileChosen chosen, gpointer owner);

void decant_choose_folder (GtkWindow *parent, const char *title, DecantFileChosen chosen, gpointer owner);
