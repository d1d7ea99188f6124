/* What a file's name stands for, and opening it without ever being stuck. */
#pragma once

#include <gio/gio.h>

#define DECANT_STANDARD_INPUT "/dev/stdin"

typedef enum
{
  DECANT_STREAM_INPUT,
  DECANT_STREAM_OUTPUT,
  DECANT_STREAM_ERRORS,
} DecantStandardStream;

gboolean decant_is_terminal (DecantStandardStream stream);
GOutputStream *decant_standard_output (void);

/* Sets @error from errno. Returns FALSE. */
gboolean decant_fail_with_errno (GError **error);

/* Returns the path at the end of any symbolic links, though nothing may be there yet. */
char *decant_follow_links (const char *path);

/* Whether it is one of this process's descriptors, like /dev/stdin or /dev/fd/63. */
gboolean decant_file_is_descriptor (GFile *file);

/* Whether it is a descriptor, a pipe or a device: nothing that can be read again, or replaced. */
gboolean decant_file_is_stream (GFile *file);

/* Whether writing @a would change what is read from @b, under whatever names. */
gboolean decant_file_is_same (GFile *a, GFile *b);

/* Waiting for the other end of a pipe, here or in the stream, ends with a cancellation. */
GInputStream *decant_file_read (GFile *file, GCancellable *cancellable, GError **error);

/* The same, to write a @file that is a stream. A descriptor goes on from where it is. */
GOutputStream *decant_file_write_stream (GFile *file, GCancellable *cancellable, GError **error);

/* The last part of its name, for people. */
char *decant_file_name (GFile *file);
