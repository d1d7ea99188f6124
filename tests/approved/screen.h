/* What the X display shows, and what a screen reader would be told of it. */
#pragma once

#include <gtk/gtk.h>

/* The dialog that was opened last, or else the main window. */
GtkWindow *top_window (void);

/* Finds a mapped widget of the top window by its accessible name, label, tooltip or type. */
GtkWidget *find_named (const char *name);

graphene_rect_t locate (GtkWidget *widget);

/* Gives the top window the keyboard, as a window manager would. */
void focus_top_window (void);

/* Has all of the window painted again. Painting only a part can leave a pixel different at its edge. */
void expose (GtkWindow *window);

cairo_surface_t *photograph (void);
char *transcribe (void);
