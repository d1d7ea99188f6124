/* A brief notice at the foot of a GtkOverlay. A new text takes the place of the old; Esc dismisses it.
 *
 * AdwToastOverlay would queue its toasts, and in libadwaita 1.2 it uses freed memory when one is
 * dismissed soon after it appears. */
#pragma once

#include <adwaita.h>

#define DECANT_TYPE_TOAST (decant_toast_get_type ())
G_DECLARE_FINAL_TYPE (DecantToast, decant_toast, DECANT, TOAST, AdwBin)

void decant_toast_show (DecantToast *self, const char *text);
void decant_toast_dismiss (DecantToast *self);
