/* A file with no local path, on a server that empties a file as soon as it is to be replaced. */
#pragma once

#include <gio/gio.h>

/* Its bytes are in @store, which it borrows. The first @n_failures writes find the disk full. */
GFile *remote_file_new (GFile *store, guint n_failures);
