/* Copy Puzzle and Paste Puzzle. They report their own success and failure in @window. */
#pragma once

#include <gtk/gtk.h>

#include "decant-document.h"

void decant_copy_puzzle (GtkWindow *window, DecantDocument *document);
void decant_paste_puzzle (GtkWindow *window, DecantDocument *document);
