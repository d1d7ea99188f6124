/* Writes reports in any format, for the window and the command line alike. */
#pragma once

#include "decant-formats.h"

/* What a format needs in order to hold slides. */
#define DECANT_FORMAT_HAS_PAGES (DECANT_FORMAT_IS_PAINTED | DECANT_FORMAT_HOLDS_MANY)

typedef struct _DecantExport DecantExport;

DecantExport *decant_export_new (GOutputStream *stream, const DecantFormat *format, DecantJob *job);
void decant_export_free (DecantExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantExport, decant_export_free)

/* Refuses what can be known, without a tree, not to work. */
gboolean decant_export_check (const DecantFormat *format, const DecantReport *report,
                              const DecantPuzzle *puzzle, GError **error);

/* Whether a limit cut short something that was asked for besides the search. */
gboolean decant_export_is_partial (const DecantExport *export);

gboolean decant_export_add (DecantExport *export, const DecantReport *report, GError **error);

void decant_export_add_comparison (DecantExport *export, const char *title,
                                   const DecantComparison *comparison);
void decant_export_add_check (DecantExport *export, const DecantPuzzle *puzzle, const DecantCheck *check);
void decant_export_add_marks (DecantExport *export, const GArray *marks);

gboolean decant_export_finish (DecantExport *export, GError **error);

/* All of the above for a single report. */
gboolean decant_export (GOutputStream *stream, const DecantFormat *format, const DecantReport *report,
                        DecantJob *job, GError **error);
