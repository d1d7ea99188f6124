#include "decant-export.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-map.h"

struct _DecantExport
{
  const DecantFormat *format;
  gboolean is_partial;
  DecantWriter writer;
};

DecantExport *
decant_export_new (GOutputStream *stream, const DecantFormat *format, DecantJob *job)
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
  /* An unfinished document must not get its end. */
  if (export->writer.error == NULL)
    export->writer.error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CLOSED, "closed");
  decant_export_finish (export, NULL);
  g_clear_error (&export->writer.error);
  g_free (export);
}

static gboolean
mixes_tables (const DecantReport *report)
{
  DecantShow shown = (report->show | report->shown_by_any) & ~DECANT_SHOW_SUMMARY;
  DecantShow ledger = DECANT_SHOW_TRACE | DECANT_SHOW_TABLE;

  return (shown & ledger) && ((shown & ~ledger) || decant_report_lists_solutions (report));
}

gboolean
decant_export_check (const DecantFormat *format, const DecantReport *report, const DecantPuzzle *puzzle,
                     GError **error)
{
  if (report->slides != DECANT_SLIDES_NONE
      && (format->traits & DECANT_FORMAT_HAS_PAGES) != DECANT_FORMAT_HAS_PAGES)
    return decant_refuse (error, _ ("%s cannot hold --slides; write them as PDF"), _ (format->label));
  if (format->write_lists != NULL && !(format->traits & DECANT_FORMAT_HOLDS_TRACE) && mixes_tables (report))
    return decant_refuse (error, _ ("%s holds one table, so “trace” and “table” cannot go with other lists"),
                          _ (format->label));
  if (format->write_picture == NULL && format->write_replay == NULL)
    return TRUE;
  if (report->is_map && !(format->traits & DECANT_FORMAT_IS_PAINTED))
    return decant_refuse (error, _ ("%s cannot hold the state map; write it as SVG"), _ (format->label));
  if (report->is_graph && !(format->traits & DECANT_FORMAT_HOLDS_GRAPH))
    return decant_refuse (error, _ ("%s cannot hold the state graph; write it as SVG or DOT"),
                          _ (format->label));
  if (report->width > 0 && !report->is_graph && !(format->traits & DECANT_FORMAT_IS_PAINTED))
    return decant_refuse (error, _ ("%s holds the whole tree, so --size and --focus need SVG, PNG or PDF"),
                          _ (format->label));
  if (report->is_map && decant_map_obstacle (puzzle) != NULL)
    return decant_refuse (error, "%s", decant_map_obstacle (puzzle));
  return !(format->traits & DECANT_FORMAT_NEEDS_FONT) || decant_text_has_font ()
         || decant_refuse (
             error, _ ("A picture needs a font, and this system has none. Install one, or write DOT."));
}

static gboolean
add_picture (DecantExport *export, const DecantReport *report, GError **error)
{
  g_autoptr (DecantPicture) picture =
      decant_picture_new (report, export->format->limits, export->writer.job, error);

  if (picture == NULL)
    return FALSE;
  export->is_partial |= decant_picture_is_partial (picture);
  for (guint page = 0; page < decant_picture_n_pages (picture) && export->writer.error == NULL; page++)
    {
      if (!decant_picture_turn_to (picture, page, export->writer.job, error))
        return FALSE;
      export->format->write_picture (&export->writer, picture);
      decant_job_report (export->writer.job, page + 1, decant_picture_n_pages (picture));
      decant_writer_flush (&export->writer);
    }
  return TRUE;
}

static gboolean
add_lists (DecantExport *export, const DecantReport *report, GError **error)
{
  g_auto (DecantAnalyses) analyses = { 0 };
  DecantReport held = *report;

  if ((held.show & DECANT_SHOW_TRACE) && !(export->format->traits & DECANT_FORMAT_HOLDS_TRACE))
    held.show = (held.show & ~DECANT_SHOW_TRACE) | DECANT_SHOW_TABLE;
  if (!decant_analyses_init (&analyses, &held, export->writer.job, error))
    return FALSE;
  export->is_partial |= analyses.is_list_cut || analyses.uncounted != DECANT_CUT_NONE
                        || (analyses.amounts != NULL && analyses.amounts->cut != DECANT_CUT_NONE);
  export->format->write_lists (&export->writer, &held, &analyses);
  return TRUE;
}

static gboolean
add_report (DecantExport *export, const DecantReport *report, GError **error)
{
  if (export->format->write_replay != NULL)
    return export->format->write_replay (&export->writer, report, error);
  return (export->format->write_picture != NULL ? add_picture : add_lists) (export, report, error);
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
decant_export_is_partial (const DecantExport *export)
{
  return export->is_partial;
}

gboolean
decant_export_add (DecantExport *export, const DecantReport *report, GError **error)
{
  g_return_val_if_fail (export->writer.n_puzzles == 0 || export->format->traits & DECANT_FORMAT_HOLDS_MANY,
                        FALSE);

  if (!decant_export_check (export->format, report, decant_tree_puzzle (report->tree), error)
      || !add_report (export, report, error))
    return FALSE;
  export->writer.n_puzzles++;
  return flush (export, error);
}

void
decant_export_add_comparison (DecantExport *export, const char *title, const DecantComparison *comparison)
{
  g_return_if_fail (export->format->write_comparison != NULL);

  export->format->write_comparison (&export->writer, title, comparison);
  export->writer.n_puzzles++;
  decant_writer_flush (&export->writer);
}

void
decant_export_add_check (DecantExport *export, const DecantPuzzle *puzzle, const DecantCheck *check)
{
  g_return_if_fail (export->format->write_check != NULL);

  export->format->write_check (&export->writer, puzzle, check);
}

void
decant_export_add_marks (DecantExport *export, const GArray *marks)
{
  g_return_if_fail (export->format->write_marks != NULL);

  export->format->write_marks (&export->writer, marks);
}

gboolean
decant_export_finish (DecantExport *export, GError **error)
{
  if (export->format->finish != NULL)
    export->format->finish (&export->writer);
  return flush (export, error);
}

gboolean
decant_export (GOutputStream *stream, const DecantFormat *format, const DecantReport *report, DecantJob *job,
               GError **error)
{
  g_autoptr (DecantExport) export = decant_export_new (stream, format, job);

  return decant_export_add (export, report, error) && decant_export_finish (export, error);
}
