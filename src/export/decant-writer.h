/* Buffered output that rows are composed in directly. After a failure it drops what it is given. */
#pragma once

#include <cairo.h>

#include "decant-job.h"
#include "decant-print.h"

/* The most that may be composed between decant_writer_begin() and decant_writer_end(). */
#define DECANT_ROW_SIZE 1024
#define DECANT_WRITER_SIZE (64 << 10)

typedef struct
{
  GOutputStream *stream;
  DecantJob *job;
  GError *error;
  guint n_puzzles;   /* written so far */
  gpointer document; /* for a format to keep between them */
  gsize length;
  char buffer[DECANT_WRITER_SIZE + DECANT_ROW_SIZE];
} DecantWriter;

void decant_writer_flush (DecantWriter *writer);
void decant_writer_write (DecantWriter *writer, const char *bytes, gsize length);
void decant_writer_printf (DecantWriter *writer, const char *format, ...) G_GNUC_PRINTF (2, 3);

static inline void
decant_writer_put (DecantWriter *writer, const char *text)
{
  decant_writer_write (writer, text, strlen (text));
}

/* Writes @text and a line end, and frees @text. */
void decant_writer_take_line (DecantWriter *writer, char *text);

static inline char *
decant_writer_begin (DecantWriter *writer)
{
  return writer->buffer + writer->length;
}

static inline void
decant_writer_end (DecantWriter *writer, const char *end)
{
  writer->length = end - writer->buffer;
  if (writer->length >= DECANT_WRITER_SIZE)
    decant_writer_flush (writer);
}

/* For each turn of a loop: reports progress, and returns FALSE after a failure or a cancellation. */
static inline gboolean
decant_writer_continues (DecantWriter *writer, guint64 done, guint64 total)
{
  return writer->error == NULL && decant_job_continues (writer->job, done, total);
}

/* Composes a literal, without a terminator. */
#define DECANT_LITERAL(at, text) ((char *) mempcpy ((at), "" text, sizeof (text) - 1))

/* For Cairo to write through. */
cairo_status_t decant_writer_take_bytes (void *writer, const unsigned char *bytes, unsigned int length);
