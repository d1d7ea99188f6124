#include "decant-delivery.h"

#include <glib/gi18n.h>

#include "decant-draft.h"
#include "decant-error.h"
#include "decant-parse.h"
#include "decant-widgets.h"

#define CLIPBOARD_BYTES (64 << 20)

DecantDelivery *
decant_delivery_new (const DecantReport *report, const DecantFormat *format, GFile *file)
{
  DecantDelivery delivery = { *report, format, file != NULL ? g_object_ref (file) : NULL };

  decant_tree_ref (report->tree);
  if (report->path != NULL)
    decant_path_ref (report->path);
  if (report->way != NULL)
    decant_path_ref (report->way);
  delivery.report.title = g_strdup (report->title);

  return g_memdup2 (&delivery, sizeof delivery);
}

void
decant_delivery_free (gpointer data)
{
  DecantDelivery *delivery = data;

  decant_tree_unref (delivery->report.tree);
  g_clear_pointer (&delivery->report.path, decant_path_unref);
  g_clear_pointer (&delivery->report.way, decant_path_unref);
  g_free ((gpointer) delivery->report.title);

  g_clear_object (&delivery->file);
  g_free (delivery);
}

static gpointer
grow_within_limit (gpointer memory, gsize size)
{
  return size <= CLIPBOARD_BYTES ? g_try_realloc (memory, size) : NULL;
}

static GdkContentProvider *
offer (GBytes *bytes, const DecantFormat *format)
{
  g_autofree char *text =
      format->mime_type != NULL ? NULL : g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return text != NULL ? gdk_content_provider_new_typed (G_TYPE_STRING, text)
                      : gdk_content_provider_new_for_bytes (format->mime_type, bytes);
}

static GdkContentProvider *
write_for_clipboard (const DecantDelivery *delivery, DecantJob *job, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (NULL, 0, grow_within_limit, g_free);
  g_autoptr (GBytes) bytes = NULL;

  if (!decant_export (stream, delivery->format, &delivery->report, job, error)
      || !g_output_stream_close (stream, NULL, error))
    {
      if (!g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
        return NULL;
      g_clear_error (error);
      decant_refuse (error, _ ("This is too much for the clipboard. Export it to a file."));
      return NULL;
    }
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return offer (bytes, delivery->format);
}

gpointer
decant_delivery_write (gpointer data, DecantJob *job, GError **error)
{
  const DecantDelivery *delivery = data;
  g_autoptr (DecantDraft) draft = NULL;

  if (delivery->file == NULL)
    return write_for_clipboard (delivery, job, error);
  draft = decant_draft_new_cancellable (delivery->file, job->cancellable, error);
  if (draft != NULL
      && decant_export (decant_draft_stream (draft), delivery->format, &delivery->report, job, error))
    decant_draft_commit (draft, error);
  return NULL;
}

void
decant_complain_of_report (GtkWidget *widget, const char *heading, const GError *error)
{
  g_autofree char *advice =
      g_strjoin ("\n\n", error->message, _ ("In Export, choose a depth, or the size “As on screen”."), NULL);

  decant_alert (widget, heading,
                g_error_matches (error, DECANT_ERROR, DECANT_ERROR_TOO_LARGE) ? advice : error->message);
}

static void
on_copied (gpointer widget, gpointer result, const GError *error)
{
  g_autoptr (GdkContentProvider) content = result;

  if (error != NULL)
    decant_complain_of_report (widget, _ ("Could Not Copy"), error);
  else if (gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content))
    decant_toast (widget, _ ("Copied to the clipboard"));
}

void
decant_copy_report (DecantWork **slot, GtkWidget *widget, const DecantReport *report,
                    const DecantFormat *format)
{
  static const DecantWorkKind kind = { decant_delivery_write, on_copied, decant_delivery_free,
                                       g_object_unref };

  decant_work_start (slot, &kind, decant_delivery_new (report, format, NULL), widget);
}

typedef struct
{
  GBytes *bytes;
  GFile *file;
} Parcel;

static void
free_parcel (gpointer data)
{
  Parcel *parcel = data;

  g_bytes_unref (parcel->bytes);
  g_object_unref (parcel->file);
  g_free (parcel);
}

static gpointer
write_parcel (gpointer data, DecantJob *job, GError **error)
{
  const Parcel *parcel = data;
  g_autoptr (DecantDraft) draft = decant_draft_new_cancellable (parcel->file, job->cancellable, error);

  if (draft != NULL
      && g_output_stream_write_all (decant_draft_stream (draft), g_bytes_get_data (parcel->bytes, NULL),
                                    g_bytes_get_size (parcel->bytes), NULL, job->cancellable, error))
    decant_draft_commit (draft, error);
  return NULL;
}

static void
on_parcel_written (gpointer widget, gpointer result, const GError *error)
{
  if (error != NULL)
    decant_alert (widget, _ ("Could Not Export"), error->message);
  else
    decant_toast (widget, _ ("Exported"));
}

void
decant_deliver_bytes (DecantWork **slot, GtkWidget *widget, GBytes *bytes, const DecantFormat *format,
                      GFile *file)
{
  static const DecantWorkKind kind = { write_parcel, on_parcel_written, free_parcel };

  if (file == NULL)
    on_copied (widget, offer (bytes, format), NULL);
  else
    decant_work_start (slot, &kind,
                       g_memdup2 (&(Parcel){ g_bytes_ref (bytes), g_object_ref (file) }, sizeof (Parcel)),
                       widget);
}
