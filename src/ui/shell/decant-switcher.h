/* The page switcher of the header bar. With less room it becomes narrow, and then gives way to the title and
 * a bar. It is like AdwViewSwitcherTitle, but builds those two only when they are needed, as they would be
 * a quarter of the window's widgets. */
#pragma once

#include <adwaita.h>

#define DECANT_TYPE_SWITCHER (decant_switcher_get_type ())
G_DECLARE_FINAL_TYPE (DecantSwitcher, decant_switcher, DECANT, SWITCHER, AdwBin)

void decant_switcher_follow (DecantSwitcher *self, AdwViewStack *pages, AdwViewSwitcherBar *bar);

/* While it is off, there is only the title. */
void decant_switcher_set_enabled (DecantSwitcher *self, gboolean is_enabled);
