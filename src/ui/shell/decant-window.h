/* The main window. */
#pragma once

#include <adwaita.h>

#include "decant-recovery.h"

#define DECANT_TYPE_WINDOW (decant_window_get_type ())
G_DECLARE_FINAL_TYPE (DecantWindow, decant_window, DECANT, WINDOW, AdwApplicationWindow)

DecantWindow *decant_window_new (GtkApplication *application);

/* Shows a puzzle of no file. A large one is searched only if @solves. */
void decant_window_start (DecantWindow *self, const DecantSpec *spec, gboolean solves);

/* @overrides, which may be NULL, are applied as an edit to the file’s first puzzle. */
void decant_window_open (DecantWindow *self, GFile *file, const DecantSpec *overrides);

/* Shows the work that @recovery holds, in a window that has been started. */
void decant_window_recover (DecantWindow *self, DecantRecovery *recovery);

/* NULL for a puzzle of no file. */
GFile *decant_window_file (DecantWindow *self);

/* Keeps all that should come back at the next start, as the program is about to end unasked. */
gboolean decant_window_keep (DecantWindow *self, GError **error);
