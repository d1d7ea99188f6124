#include "decant-page-picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "decant-error.h"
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

gboolean
decant_page_picture_can_write (const char *format)
{
  return g_strv_contains ((const char *[]){ "png", "svg", "pdf", NULL }, format);
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
decant_page_picture_write (GskRenderNode *picture, const char *format, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gboolean is_png = g_str_equal (format, "png");
  double scale = is_png ? 1 : 1.0 / SHARPNESS;
  cairo_surface_t *surface = NULL;
  cairo_t *cr = NULL;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  graphene_rect_t bounds;

  if (picture == NULL)
    {
      decant_refuse (error, _ ("The page has not been drawn yet."));
      return NULL;
    }
  gsk_render_node_get_bounds (picture, &bounds);
  if (is_png)
    surface =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) bounds.size.width, (int) bounds.size.height);
  else
    surface = (g_str_equal (format, "pdf") ? cairo_pdf_surface_create_for_stream
                                           : cairo_svg_surface_create_for_stream) (
        append, bytes, scale * bounds.size.width, scale * bounds.size.height);
  cr = cairo_create (surface);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (picture, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (is_png && status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append, bytes);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  decant_refuse (error, "%s", cairo_status_to_string (status));
  return NULL;
}
