/* Spin buttons that keep what is typed. A plain GtkSpinButton silently clamps and rounds it, so these
 * are read by their text, with the core's parser. */
#pragma once

#include <gtk/gtk.h>

/* Given a @placeholder, the field may be left blank. */
void decant_spin_init (GtkSpinButton *spin, guint64 min, guint64 max, const char *placeholder);

/* Makes it a field for an amount. Its values and steps are then counted in the last of @places. */
void decant_spin_set_places (GtkSpinButton *spin, guint places);

void decant_spin_set (GtkSpinButton *spin, guint64 value);

/* Marks the field as right or wrong. A blank that is allowed leaves @value as it is. */
gboolean decant_spin_read (GtkSpinButton *spin, guint64 *value, GError **error);
