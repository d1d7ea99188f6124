#include "decant-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "decant-error.h"
#include "decant-formats.h"
#include "decant-map.h"
#include "decant-parse.h"

#define POINTS_A_PIXEL 0.75
#define LARGEST_PDF_PAGE 14400.0 /* in points; viewers refuse more */
#define SHARP_PNG_PIXELS 16e6    /* up to here a PNG is drawn at twice the size */

const char *const decant_format_ids[] = { "text", "json", "csv", "dot", "tikz", "svg", "png", "pdf", NULL };
const char *const decant_format_extensions[] = {
  "txt", "json", "csv", "dot", "tex", "svg", "png", "pdf", NULL
};

/* TeX cannot measure past 16,383 points, nor Cairo make an image past 32,767 pixels. Vector pictures
 * can be zoomed, so they get more room. */
static const DecantRoom rooms[] = {
  [DECANT_FORMAT_DOT] = { INFINITY, INFINITY, 0 }, [DECANT_FORMAT_TIKZ] = { 20000, 20000, 1500 },
  [DECANT_FORMAT_SVG] = { 250000, 250000, 5000 },  [DECANT_FORMAT_PNG] = { 16000, 16000, 2000 },
  [DECANT_FORMAT_PDF] = { 250000, 250000, 5000 },
};

struct _DecantExport
{
  DecantFormat format;
  guint count;
  gboolean is_partial;
  cairo_surface_t *pdf;
  DecantWriter writer;
};

gboolean
decant_format_from_name (const char *name, DecantFormat *format)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *extension = decant_parse_normalize (dot != NULL ? dot + 1 : "");
  guint index = 0;

  if (g_str_equal (extension, "gv"))
    index = DECANT_FORMAT_DOT;
  else if (g_str_equal (extension, "jsonl"))
    index = DECANT_FORMAT_JSON;
  else if (!decant_parse_word (extension, decant_format_extensions, &index, NULL)
           && !decant_parse_word (extension, decant_format_ids, &index, NULL))
    return FALSE;
  *format = index;
  return TRUE;
}

DecantExport *
decant_export_new (GOutputStream *stream, DecantFormat format, DecantJob *job)
{
  DecantExport *export = g_new0 (DecantExport, 1);

  export->format = format;
  export->writer.stream = stream;
  export->writer.job = job;
  return export;
}

void
decant_export_free (DecantExport *export)
{
  /* An unfinished PDF would write its end as it is destroyed. */
  if (export->writer.error == NULL)
    export->writer.error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CLOSED, "closed");
  g_clear_pointer (&export->pdf, cairo_surface_destroy);
  g_clear_error (&export->writer.error);
  g_free (export);
}

static cairo_status_t
write_bytes (void *writer, const unsigned char *bytes, unsigned int length)
{
  decant_writer_write (writer, (const char *) bytes, length);
  return ((DecantWriter *) writer)->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static void
note_status (DecantExport *export, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS && export->writer.error == NULL)
    g_set_error (&export->writer.error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The picture could not be drawn: %s"), cairo_status_to_string (status));
}

static void
paint_onto (DecantExport *export, const DecantPicture *picture, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  decant_picture_paint (picture, cr);
  note_status (export, cairo_status (cr));
  cairo_destroy (cr);
}

static void
write_svg (DecantExport *export, const DecantPicture *picture, DecantPoint size)
{
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (write_bytes, &export->writer, size.x, size.y);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  paint_onto (export, picture, surface, 1);
  cairo_surface_finish (surface);
  note_status (export, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

static void
write_png (DecantExport *export, const DecantPicture *picture, DecantPoint size, DecantBudget *budget)
{
  double scale =
      4 * size.x * size.y <= MIN (SHARP_PNG_PIXELS, (double) decant_budget_left (budget) / 5) ? 2 : 1;
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_RGB24, (int) (size.x * scale));
  g_auto (DecantBuffer) pixels = { 0 };
  cairo_surface_t *surface = NULL;

  if (!decant_buffer_reserve (&pixels, (gsize) stride * (gsize) (size.y * scale), budget))
    {
      decant_refuse_for_memory (export->writer.error == NULL ? &export->writer.error : NULL,
                                _ ("Drawing the picture"));
      return;
    }
  surface = cairo_image_surface_create_for_data (pixels.data, CAIRO_FORMAT_RGB24, (int) (size.x * scale),
                                                 (int) (size.y * scale), stride);

  paint_onto (export, picture, surface, scale);
  note_status (export, cairo_surface_write_to_png_stream (surface, write_bytes, &export->writer));
  cairo_surface_destroy (surface);
}

static void
write_pdf_page (DecantExport *export, const DecantPicture *picture, DecantPoint size)
{
  double scale = MIN (POINTS_A_PIXEL, LARGEST_PDF_PAGE / MAX (size.x, size.y));

  if (export->pdf == NULL)
    export->pdf = cairo_pdf_surface_create_for_stream (write_bytes, &export->writer, 1, 1);
  cairo_pdf_surface_set_size (export->pdf, size.x * scale, size.y * scale);
  paint_onto (export, picture, export->pdf, scale);
  cairo_surface_show_page (export->pdf);
}

static gboolean
add_picture (DecantExport *export, const DecantReport *report, GError **error)
{
  g_autoptr (DecantPicture) picture = NULL;

  picture = decant_picture_new (report, rooms[export->format], export->writer.job, error);
  if (picture == NULL)
    return FALSE;

  export->is_partial |= decant_picture_is_partial (picture);
  if (export->format == DECANT_FORMAT_DOT)
    decant_write_dot (&export->writer, picture);
  else if (export->format == DECANT_FORMAT_TIKZ)
    decant_write_tikz (&export->writer, picture, export->count);
  else if (export->format == DECANT_FORMAT_SVG)
    write_svg (export, picture, decant_picture_size (picture));
  else if (export->format == DECANT_FORMAT_PNG)
    write_png (export, picture, decant_picture_size (picture), decant_tree_budget (report->tree));
  else
    write_pdf_page (export, picture, decant_picture_size (picture));
  return TRUE;
}

static gboolean
add_lists (DecantExport *export, const DecantReport *report, GError **error)
{
  static DecantListWriter *const writers[] = { decant_write_text, decant_write_json, decant_write_csv };
  g_auto (DecantFindings) findings = { 0 };

  if (!decant_findings_init (&findings, report, export->writer.job, error))
    return FALSE;
  export->is_partial |= findings.uncounted != DECANT_CUT_NONE
                        || (findings.amounts != NULL && findings.amounts->cut != DECANT_CUT_NONE);
  writers[export->format](&export->writer, report, &findings, export->count);
  return TRUE;
}

static gboolean
flush (DecantExport *export, GError **error)
{
  decant_writer_flush (&export->writer);
  if (export->writer.error != NULL)
    g_propagate_error (error, g_error_copy (export->writer.error));
  return export->writer.error == NULL;
}

gboolean
decant_export_check (DecantFormat format, const DecantReport *report, const DecantPuzzle *puzzle,
                     GError **error)
{
  if (format == DECANT_FORMAT_CSV && (report->show & DECANT_SHOW_TRACE))
    return decant_refuse (error, _ ("A trace can be written as text or JSON"));
  if (!decant_format_is_picture (format))
    return TRUE;
  if (report->is_map && !decant_format_is_painted (format))
    return decant_refuse (error, _ ("The state map can be written as SVG, PDF or PNG"));
  if (report->is_map && decant_map_obstacle (puzzle) != NULL)
    return decant_refuse (error, "%s", decant_map_obstacle (puzzle));
  return format == DECANT_FORMAT_DOT || decant_text_has_font ()
         || decant_refuse (
             error, _ ("A picture needs a font, and this system has none. Install one, or write DOT."));
}

gboolean
decant_export_is_partial (const DecantExport *export)
{
  return export->is_partial;
}

gboolean
decant_export_add (DecantExport *export, const DecantReport *report, GError **error)
{
  if (!decant_export_check (export->format, report, decant_tree_puzzle (report->tree), error)
      || !(decant_format_is_picture (export->format) ? add_picture : add_lists) (export, report, error))
    return FALSE;
  export->count++;
  return flush (export, error);
}

void
decant_export_add_comparison (DecantExport *export, const char *title, const DecantComparison *comparison)
{
  (export->format == DECANT_FORMAT_JSON ? decant_write_comparison_json : decant_write_comparison_text) (
      &export->writer, title, comparison, export->count++);
  decant_writer_flush (&export->writer);
}

void
decant_export_add_check (DecantExport *export, const DecantCheck *check)
{
  if (export->format == DECANT_FORMAT_JSON)
    decant_write_check_json (&export->writer, check);
  else
    decant_writer_printf (&export->writer, "%s\n", check->message);
}

gboolean
decant_export_finish (DecantExport *export, GError **error)
{
  if (export->format == DECANT_FORMAT_TIKZ)
    decant_end_tikz (&export->writer);
  if (export->pdf != NULL)
    {
      cairo_surface_finish (export->pdf);
      note_status (export, cairo_surface_status (export->pdf));
    }
  return flush (export, error);
}

gboolean
decant_export (GOutputStream *stream, DecantFormat format, const DecantReport *report, DecantJob *job,
               GError **error)
{
  g_autoptr (DecantExport) export = decant_export_new (stream, format, job);

  return decant_export_add (export, report, error) && decant_export_finish (export, error);
}
