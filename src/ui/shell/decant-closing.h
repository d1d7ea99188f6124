/* A window's dialogs, when the window is to close. */
#pragma once

#include <gtk/gtk.h>

/* Whether one of them is in the middle of an export. */
gboolean decant_is_exporting (GtkWindow *window);

/* Cancels them all, GTK's own too, which would otherwise outlive the window. */
void decant_close_dialogs (GtkWindow *window);
