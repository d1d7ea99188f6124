#include "decant-palette.h"

#include <math.h>

static DecantColor
hex (guint rgb)
{
  return (DecantColor){ (rgb >> 16) / 255.0, ((rgb >> 8) & 255) / 255.0, (rgb & 255) / 255.0 };
}

guint
decant_color_to_hex (DecantColor color)
{
  return lround (color.red * 255) << 16 | lround (color.green * 255) << 8 | lround (color.blue * 255);
}

DecantPalette
decant_palette_get (gboolean dark, gboolean high_contrast)
{
  DecantPalette palette = { hex (0xffffff), hex (0x241f31), hex (0x4a4850), hex (0x8b8a87), hex (0x62a0ea),
                            hex (0x1c71d8), hex (0x1b8553), hex (0xe66100), hex (0x33475e) };

  if (dark)
    palette = (DecantPalette){ hex (0x1e1e1e), hex (0xf6f5f4), hex (0xcfcecb), hex (0x85848a), hex (0x3584e4),
                               hex (0x78aeed), hex (0x57e389), hex (0xffa348), hex (0xb9c6d6) };
  if (high_contrast)
    palette.mass = palette.dim = palette.line = palette.ink;
  return palette;
}

DecantColor
decant_palette_tint (const DecantPalette *palette, DecantColor color, double strength)
{
  DecantColor paper = palette->paper;

  return (DecantColor){ paper.red + (color.red - paper.red) * strength,
                        paper.green + (color.green - paper.green) * strength,
                        paper.blue + (color.blue - paper.blue) * strength };
}

DecantPalette
decant_palette_fade (const DecantPalette *palette, double fade)
{
  DecantPalette faded = *palette;
  DecantColor *colors[] = { &faded.ink,      &faded.dim,  &faded.line,      &faded.liquid,
                            &faded.solution, &faded.goal, &faded.selection, &faded.mass };

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    *colors[i] = decant_palette_tint (palette, *colors[i], 1 - fade);
  return faded;
}
