/* A report on its way to a file, the clipboard or a printer. It is made in a worker. */
#pragma once

#include <gtk/gtk.h>

#include "decant-export.h"
#include "decant-work.h"

/* Holds a copy of a report, with references to all that it points to. */
typedef struct
{
  DecantReport report;
  const DecantFormat *format;
  GFile *file; /* NULL for the clipboard */
} DecantDelivery;

DecantDelivery *decant_delivery_new (const DecantReport *report, const DecantFormat *format, GFile *file);
void decant_delivery_free (gpointer delivery);

/* The work of a DecantWorkKind. It writes the file, or returns what to put on the clipboard as a
 * GdkContentProvider. */
gpointer decant_delivery_write (gpointer delivery, DecantJob *job, GError **error);

/* Shows @error, with advice if the tree was too large. */
void decant_complain_of_report (GtkWidget *widget, const char *heading, const GError *error);

/* Reports its own success and failure in @widget's window. */
void decant_copy_report (DecantWork **slot, GtkWidget *widget, const DecantReport *report,
                         const DecantFormat *format);

/* The same for what is already written in @format. @file is NULL for the clipboard. */
void decant_deliver_bytes (DecantWork **slot, GtkWidget *widget, GBytes *bytes, const DecantFormat *format,
                           GFile *file);
