/* Small helpers that all the widgets share. */
#pragma once

#include <adwaita.h>

#include "decant-file.h"
#include "decant-notices.h"
#include "decant-palette.h"

#define DECANT_RESOURCE(name) "/io/github/decant/Decant/" name

/* Calls @handler with @self as its first argument, for as long as @self lives. */
#define decant_follow(source, signal, handler, self)                                                         \
  g_signal_connect_object ((source), (signal), G_CALLBACK (handler), (self), G_CONNECT_SWAPPED)

/* The colours of the system's current style. */
DecantPalette decant_system_palette (void);
void decant_redraw_on_style_change (GtkWidget *widget);

/* Returns @controller. */
gpointer decant_add_controller (gpointer widget, gpointer controller);
void decant_add_shortcut (gpointer widget, GtkShortcutScope scope, const char *key, GtkShortcutFunc action,
                          gpointer data);

void decant_set_accessible_name (gpointer widget, const char *name);

/* Names a control for screen readers and in its tooltip. */
void decant_name_control (gpointer widget, const char *name);

/* The focus lands on a button inside a drop-down, which GTK leaves unnamed or names by its value. */
void decant_name_drop_down (GtkDropDown *drop_down, const char *name);

void decant_drop_down_append (GtkDropDown *drop_down, const char *label);

void decant_set_css_class (gpointer widget, const char *name, gboolean is_set);
void decant_mark_invalid (gpointer field, gboolean is_invalid);

/* Shows @text, which it frees, or hides the label if that is NULL. */
void decant_label_take (GtkLabel *label, char *text);

/* Returns a menu label that shows @text as it is. */
char *decant_menu_label (const char *text);

/* Returns a context to draw all of @widget with, for the caller to destroy. */
cairo_t *decant_snapshot_cairo (GtkWidget *widget, GtkSnapshot *snapshot);
