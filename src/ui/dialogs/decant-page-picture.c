#include "decant-page-picture.h"

#include <glib/gi18n.h>

#include "decant-widgets.h"

#define SHARPNESS 2

GskRenderNode *
decant_page_picture_take (GtkWidget *page)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (page);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, SHARPNESS * gtk_widget_get_width (page),
                                               SHARPNESS * gtk_widget_get_height (page));
  DecantColor paper = decant_system_palette ().paper;
  GtkSnapshot *snapshot = NULL;

  if (bounds.size.width == 0 || bounds.size.height == 0)
    return NULL;
  snapshot = gtk_snapshot_new ();
  gtk_snapshot_push_clip (snapshot, &bounds);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ paper.red, paper.green, paper.blue, 1 }, &bounds);
  gdk_paintable_snapshot (paintable, snapshot, bounds.size.width, bounds.size.height);
  gtk_snapshot_pop (snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

void
decant_page_picture_copy (GskRenderNode *picture, GtkWidget *widget)
{
  g_autoptr (GdkTexture) texture =
      gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)), picture, NULL);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), texture);
  decant_toast (widget, _ ("Copied to the clipboard"));
}
