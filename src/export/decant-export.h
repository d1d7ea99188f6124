/* Writes reports in any format, for the window and the command line alike. */
#pragma once

#include "decant-check.h"
#include "decant-comparison.h"
#include "decant-report.h"

typedef enum
{
  DECANT_FORMAT_TEXT,
  DECANT_FORMAT_JSON,
  DECANT_FORMAT_CSV,
  DECANT_FORMAT_DOT,
  DECANT_FORMAT_TIKZ,
  DECANT_FORMAT_SVG,
  DECANT_FORMAT_PNG,
  DECANT_FORMAT_PDF,
} DecantFormat;

/* Both NULL-terminated. */
extern const char *const decant_format_ids[];
extern const char *const decant_format_extensions[];

/* Returns FALSE if the extension of @name is that of no format. */
gboolean decant_format_from_name (const char *name, DecantFormat *format);

static inline gboolean
decant_format_is_picture (DecantFormat format)
{
  return format >= DECANT_FORMAT_DOT;
}

static inline gboolean
decant_format_is_painted (DecantFormat format)
{
  return format >= DECANT_FORMAT_SVG;
}

typedef struct _DecantExport DecantExport;

/* SVG and PNG hold one report; the other formats hold any number. */
DecantExport *decant_export_new (GOutputStream *stream, DecantFormat format, DecantJob *job);
void decant_export_free (DecantExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantExport, decant_export_free)

/* Refuses what can be known, without a tree, not to work. */
gboolean decant_export_check (DecantFormat format, const DecantReport *report, const DecantPuzzle *puzzle,
                              GError **error);

/* Whether a limit cut short something that was asked for besides the search. */
gboolean decant_export_is_partial (const DecantExport *export);

gboolean decant_export_add (DecantExport *export, const DecantReport *report, GError **error);

/* These two are for text and JSON. */
void decant_export_add_comparison (DecantExport *export, const char *title,
                                   const DecantComparison *comparison);
void decant_export_add_check (DecantExport *export, const DecantCheck *check);

gboolean decant_export_finish (DecantExport *export, GError **error);

/* All of the above for a single report. */
gboolean decant_export (GOutputStream *stream, DecantFormat format, const DecantReport *report,
                        DecantJob *job, GError **error);
