/* Above the editor: the file, the puzzle's title and description, and the file's other puzzles. */
#pragma once

#include <gtk/gtk.h>

#include "decant-document.h"

#define DECANT_TYPE_HEADING (decant_heading_get_type ())
G_DECLARE_FINAL_TYPE (DecantHeading, decant_heading, DECANT, HEADING, GtkBox)

void decant_heading_follow (DecantHeading *self, DecantDocument *document);
