/* A picture of a page that shows something other than the session's tree, just as it is on screen. */
#pragma once

#include <gtk/gtk.h>

/* Returns NULL if @page has not been drawn yet. */
GskRenderNode *decant_page_picture_take (GtkWidget *page);
void decant_page_picture_copy (GskRenderNode *picture, GtkWidget *widget);
