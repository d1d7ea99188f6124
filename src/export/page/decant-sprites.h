/* Drawings as SVG, for a web page that shows many pictures made of much the same things. Nothing is kept
 * twice: a picture is a list of placements, each of which puts a sprite somewhere, and a sprite is a list of
 * lines of SVG. */
#pragma once

#include "decant-figure.h"
#include "decant-jugs.h"
#include "decant-writer.h"

typedef struct _DecantSprites DecantSprites;

DecantSprites *decant_sprites_new (void);
void decant_sprites_free (DecantSprites *sprites);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantSprites, decant_sprites_free)

/* These write a picture, as a JSON array of the numbers of its placements in the order of painting. */
void decant_sprites_write_figure (DecantSprites *sprites, DecantWriter *writer, const DecantFigure *figure);
void decant_sprites_write_jugs (DecantSprites *sprites, DecantWriter *writer, const DecantJugs *jugs,
                                DecantPoint size);

/* Writes the JSON members "lines", "sprites" and "placements", for all the pictures so far. A placement is a
 * sprite, x, y and, if it may glide from one picture to the next, a key. */
void decant_sprites_write_tables (const DecantSprites *sprites, DecantWriter *writer);
