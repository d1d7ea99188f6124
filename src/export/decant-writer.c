#include "decant-writer.h"

void
decant_writer_flush (DecantWriter *writer)
{
  GCancellable *cancellable = decant_job_cancellable (writer->job);

  if (writer->error == NULL && !g_cancellable_set_error_if_cancelled (cancellable, &writer->error))
    g_output_stream_write_all (writer->stream, writer->buffer, writer->length, NULL, cancellable,
                               &writer->error);
  writer->length = 0;
}

void
decant_writer_write (DecantWriter *writer, const char *bytes, gsize length)
{
  for (gsize done = 0; done < length; done += DECANT_ROW_SIZE)
    decant_writer_end (
        writer, mempcpy (decant_writer_begin (writer), bytes + done, MIN (length - done, DECANT_ROW_SIZE)));
}

void
decant_writer_printf (DecantWriter *writer, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  decant_writer_put (writer, text);
}

void
decant_writer_take_line (DecantWriter *writer, char *text)
{
  decant_writer_put (writer, text);
  decant_writer_put (writer, "\n");
  g_free (text);
}

cairo_status_t
decant_writer_take_bytes (void *writer, const unsigned char *bytes, unsigned int length)
{
  decant_writer_write (writer, (const char *) bytes, length);
  return ((DecantWriter *) writer)->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}
