/* Chooses what to export, and follows the export. */
#pragma once

#include <adwaita.h>

#include "decant-report.h"

#define DECANT_TYPE_EXPORT_DIALOG (decant_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DecantExportDialog, decant_export_dialog, DECANT, EXPORT_DIALOG, AdwWindow)

/* @report gives the subject and the first settings. */
GtkWindow *decant_export_dialog_new (GtkWindow *parent, const DecantReport *report);

/* Whether an export is under way. */
gboolean decant_export_dialog_is_busy (DecantExportDialog *self);
