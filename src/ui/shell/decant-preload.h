/* Has a second core scan the icon theme while the main thread starts up.
 *
 * GTK begins a scan in a thread. libadwaita then adds a path to the theme, which waits for that scan,
 * throws it away, and leaves another to the main thread. */
#pragma once

#include <adwaita.h>

/* Call before AdwApplication's start-up. It reads libadwaita's style sheet during the first scan. */
void decant_preload_styles (void);

/* Call after it. The second scan then runs while the window is built. */
void decant_preload_icons (void);
