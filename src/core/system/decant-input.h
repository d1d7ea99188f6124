/* Reading text, within a limit. */
#pragma once

#include <gio/gio.h>

#define DECANT_MAX_FILE_SIZE (4 << 20)

/* These read up to DECANT_MAX_FILE_SIZE of UTF-8, unchanged. */
char *decant_read_text (GInputStream *stream, GCancellable *cancellable, GError **error);
char *decant_read_file (GFile *file, GCancellable *cancellable, GError **error);
