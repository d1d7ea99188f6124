/* A window's side of DecantFiling: its actions, questions and notices, dropping, and keeping the
 * session from ending over unsaved changes. */
#pragma once

#include <gtk/gtk.h>

#include "decant-filing.h"

#define DECANT_TYPE_FILE_ACTIONS (decant_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (DecantFileActions, decant_file_actions, DECANT, FILE_ACTIONS, GObject)

/* Adds win.open, win.open-recent, win.save and win.save-as. It must not outlive @window. */
DecantFileActions *decant_file_actions_new (GtkApplicationWindow *window, DecantFiling *filing);
