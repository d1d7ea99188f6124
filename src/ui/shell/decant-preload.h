/* Gives a second core the fonts and the icon theme while the main thread starts up.
 *
 * GTK begins to scan the theme in a thread. libadwaita then adds a path to it, which waits for that scan,
 * throws it away, and leaves another to the main thread. */
#pragma once

#include <adwaita.h>

/* The painters' fonts load while the display opens, and the style sheet during the first scan. */
void decant_preload_before_startup (void);

/* The second scan runs while the window is built. */
void decant_preload_after_startup (void);
