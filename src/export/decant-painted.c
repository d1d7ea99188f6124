/* The formats that Cairo paints. */
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-format.h"

#define POINTS_A_PIXEL 0.75
#define LARGEST_PDF_PAGE 14400.0 /* in points; viewers refuse more */
#define SHARP_PNG_PIXELS 16e6    /* up to here a PNG is drawn at twice the size */

static void
note_status (DecantWriter *writer, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS && writer->error == NULL)
    g_set_error (&writer->error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
}

static void
paint_onto (DecantWriter *writer, const DecantPicture *picture, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  decant_picture_paint (picture, cr);
  note_status (writer, cairo_status (cr));
  cairo_destroy (cr);
}

static void
write_svg (DecantWriter *writer, const DecantPicture *picture)
{
  DecantPoint size = decant_picture_size (picture);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (decant_writer_take_bytes, writer, size.x, size.y);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  paint_onto (writer, picture, surface, 1);
  cairo_surface_finish (surface);
  note_status (writer, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

static void
write_png (DecantWriter *writer, const DecantPicture *picture)
{
  DecantPoint size = decant_picture_size (picture);
  const DecantReport *report = decant_picture_report (picture);
  DecantBudget *budget = decant_tree_budget (report->tree);
  double scale =
      !report->has_exact_pixels
              && 4 * size.x * size.y <= MIN (SHARP_PNG_PIXELS, (double) decant_budget_left (budget) / 5)
          ? 2
          : 1;
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_RGB24, (int) (size.x * scale));
  g_auto (DecantBuffer) pixels = { 0 };
  cairo_surface_t *surface = NULL;

  if (!decant_buffer_reserve (&pixels, (gsize) stride * (gsize) (size.y * scale), budget))
    {
      decant_refuse_for_memory (writer->error == NULL ? &writer->error : NULL, _ ("Drawing the picture"));
      return;
    }
  surface = cairo_image_surface_create_for_data (pixels.data, CAIRO_FORMAT_RGB24, (int) (size.x * scale),
                                                 (int) (size.y * scale), stride);

  paint_onto (writer, picture, surface, scale);
  note_status (writer, cairo_surface_write_to_png_stream (surface, decant_writer_take_bytes, writer));
  cairo_surface_destroy (surface);
}

static void
write_pdf_page (DecantWriter *writer, const DecantPicture *picture)
{
  DecantPoint size = decant_picture_size (picture);
  double scale = MIN (POINTS_A_PIXEL, LARGEST_PDF_PAGE / MAX (size.x, size.y));

  if (writer->document == NULL)
    writer->document = cairo_pdf_surface_create_for_stream (decant_writer_take_bytes, writer, 1, 1);
  cairo_pdf_surface_set_size (writer->document, size.x * scale, size.y * scale);
  paint_onto (writer, picture, writer->document, scale);
  cairo_surface_show_page (writer->document);
}

static void
finish_pdf (DecantWriter *writer)
{
  if (writer->document == NULL)
    return;
  cairo_surface_finish (writer->document);
  note_status (writer, cairo_surface_status (writer->document));
  g_clear_pointer (&writer->document, cairo_surface_destroy);
}

#define PAINTED (DECANT_FORMAT_IS_PAINTED | DECANT_FORMAT_HOLDS_GRAPH | DECANT_FORMAT_NEEDS_FONT)

/* Cairo cannot make an image past 32,767 pixels. Vector pictures can be zoomed, so they get more room. */
const DecantFormat decant_format_png = { "png",
                                         { "png" },
                                         "PNG",
                                         "image/png",
                                         PAINTED | DECANT_FORMAT_IS_BINARY,
                                         { 16000, 16000, 2000 },
                                         .write_picture = write_png };
const DecantFormat decant_format_svg = {
  "svg", { "svg" }, "SVG", "image/svg+xml", PAINTED, { 250000, 250000, 5000 }, .write_picture = write_svg
};
const DecantFormat decant_format_pdf = { "pdf",
                                         { "pdf" },
                                         "PDF",
                                         "application/pdf",
                                         PAINTED | DECANT_FORMAT_IS_BINARY | DECANT_FORMAT_HOLDS_MANY,
                                         { 250000, 250000, 5000 },
                                         .write_picture = write_pdf_page,
                                         .finish = finish_pdf };
