/* A file with no name, which vanishes with the process unless it is put in another's place. */
#pragma once

#include <gio/gio.h>

/* Returns a stream to fill, on the file system of @folder. */
GOutputStream *decant_spool_new (const char *folder, GError **error);

/* Returns a stream that reads it from the start. @spool must outlive that. */
GInputStream *decant_spool_read (GOutputStream *spool);

/* Appends all of @source to @target, and closes neither. */
gboolean decant_copy_stream (GInputStream *source, GOutputStream *target, GCancellable *cancellable,
                             GError **error);

/* Gives it the owner, group, mode and attributes of the file at @path, if there is one. Returns FALSE
 * if it could not stand in for that file: those cannot be given, or the file has other names. */
gboolean decant_spool_imitate (GOutputStream *spool, const char *path);

/* Makes it the file at @path, in one step. */
gboolean decant_spool_install (GOutputStream *spool, const char *path, GError **error);

/* Copies it into the file at @path, which stays the same file. */
gboolean decant_spool_overwrite (GOutputStream *spool, const char *path, GError **error);
