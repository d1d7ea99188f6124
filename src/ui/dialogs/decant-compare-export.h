/* Asks for a format, and sends a comparison to a file or the clipboard. */
#pragma once

#include <gtk/gtk.h>

#include "decant-comparison.h"

#define DECANT_TYPE_COMPARE_EXPORT (decant_compare_export_get_type ())
G_DECLARE_FINAL_TYPE (DecantCompareExport, decant_compare_export, DECANT, COMPARE_EXPORT, GObject)

/* @comparison must be finished. Pictures are of @page, which must outlive @self. */
void decant_compare_export_ask (DecantCompareExport *self, GtkWidget *page, DecantComparison *comparison,
                                const char *title);
