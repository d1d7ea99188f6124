/* Prints a window's reports, one at a time. */
#pragma once

#include <gtk/gtk.h>

#include "decant-report.h"

#define DECANT_TYPE_PRINTER (decant_printer_get_type ())
G_DECLARE_FINAL_TYPE (DecantPrinter, decant_printer, DECANT, PRINTER, GObject)

/* It must not outlive @window, where it reports failures. */
DecantPrinter *decant_printer_new (GtkWindow *window);

/* These do nothing while it is busy. */
void decant_printer_print_node (DecantPrinter *self, GskRenderNode *node);
void decant_printer_print (DecantPrinter *self, const DecantReport *report);

/* From then until the job is sent or cancelled. */
gboolean decant_printer_is_busy (DecantPrinter *self);
