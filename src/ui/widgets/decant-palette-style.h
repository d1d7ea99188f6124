/* Gives rows the palette's colours, so that the solution looks the same in lists as in pictures. */
#pragma once

/* Call once. It then follows the system's style. */
void decant_palette_style_install (void);
