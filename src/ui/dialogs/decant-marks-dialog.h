/* A class's marks, as a table that can be saved. */
#pragma once

#include <adwaita.h>

#define DECANT_TYPE_MARKS_DIALOG (decant_marks_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DecantMarksDialog, decant_marks_dialog, DECANT, MARKS_DIALOG, AdwWindow)

/* Takes @marks, an array of DecantMarked. */
GtkWindow *decant_marks_dialog_new (GtkWindow *parent, GArray *marks);
