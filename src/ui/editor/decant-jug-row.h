/* One jug in the editor: its number, capacity and start level, and behind the number its name and role. */
#pragma once

#include <gtk/gtk.h>

#include "decant-puzzle.h"

/* It emits "changed". */
#define DECANT_TYPE_JUG_ROW (decant_jug_row_get_type ())
G_DECLARE_FINAL_TYPE (DecantJugRow, decant_jug_row, DECANT, JUG_ROW, GObject)

/* Puts its widgets in @grid, below the headings. They keep their text while the jug is left out. */
DecantJugRow *decant_jug_row_new (GtkGrid *grid, guint jug);

void decant_jug_row_set_visible (DecantJugRow *self, gboolean is_visible);

/* A row past the puzzle's last jug is made as new. */
void decant_jug_row_show (DecantJugRow *self, const DecantPuzzle *puzzle);

/* Adds the fields that hold amounts. */
void decant_jug_row_list_fields (DecantJugRow *self, GPtrArray *fields);

/* Reads the jug into @puzzle, whose places are set, and shows the fault if there is one. */
gboolean decant_jug_row_read (DecantJugRow *self, DecantPuzzle *puzzle, GError **error);

/* The name and the role as they are typed, right or wrong; and putting that back. */
char *decant_jug_row_typing (DecantJugRow *self);
void decant_jug_row_retype (DecantJugRow *self, const char *typing);
