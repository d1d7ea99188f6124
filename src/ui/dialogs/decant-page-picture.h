/* A picture of a page that shows something other than the session's tree, just as it is on screen. */
#pragma once

#include <gtk/gtk.h>

/* Returns NULL if @page has not been drawn yet. */
GskRenderNode *decant_page_picture_take (GtkWidget *page);
void decant_page_picture_copy (GskRenderNode *picture, GtkWidget *widget);

/* Takes the id of a format. A NULL @picture is refused. */
gboolean decant_page_picture_can_write (const char *format);
GBytes *decant_page_picture_write (GskRenderNode *picture, const char *format, GError **error);
