#include "decant-spool.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "decant-file.h"

static int
descriptor_of (GOutputStream *stream)
{
  return g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (stream));
}

static GOutputStream *
stream_for (int descriptor, GError **error)
{
  if (descriptor >= 0)
    return g_unix_output_stream_new (descriptor, TRUE);
  decant_fail_with_errno (error);
  return NULL;
}

static char *
new_hidden_path (const char *folder)
{
  g_autofree char *unique = g_uuid_string_random ();

  return g_strconcat (folder, "/.decant-", unique, NULL);
}

static int
create (const char *path, int mode)
{
  return g_open (path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

GOutputStream *
decant_spool_new (const char *folder, GError **error)
{
  g_autofree char *hidden = new_hidden_path (folder);
  int descriptor = g_open (folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);

  /* FAT, NFS and most FUSE file systems have no O_TMPFILE. */
  if (descriptor < 0 && (descriptor = create (hidden, 0600)) >= 0)
    g_unlink (hidden);
  return stream_for (descriptor, error);
}

GInputStream *
decant_spool_read (GOutputStream *spool)
{
  lseek (descriptor_of (spool), 0, SEEK_SET);
  return g_unix_input_stream_new (descriptor_of (spool), FALSE);
}

gboolean
decant_copy_stream (GInputStream *source, GOutputStream *target, GCancellable *cancellable, GError **error)
{
  return g_output_stream_splice (target, source, G_OUTPUT_STREAM_SPLICE_NONE, cancellable, error) >= 0;
}

static gboolean
copy_attributes (const char *path, int descriptor)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (path, names, XATTR_LIST_MAX);

  /* The folder may have handed down an access list that the old file does not have. */
  fremovexattr (descriptor, "system.posix_acl_access");
  for (gssize at = 0; at < length; at += (gssize) strlen (names + at) + 1)
    {
      gssize size = getxattr (path, names + at, value, XATTR_SIZE_MAX);

      if (size < 0 || fsetxattr (descriptor, names + at, value, size, 0) != 0)
        return FALSE;
    }
  return TRUE;
}

gboolean
decant_spool_imitate (GOutputStream *spool, const char *path)
{
  int descriptor = descriptor_of (spool);
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return errno == ENOENT;
  return old.st_nlink == 1 && fchown (descriptor, old.st_uid, old.st_gid) == 0
         && copy_attributes (path, descriptor) && fchmod (descriptor, old.st_mode & ALLPERMS) == 0;
}

/* Leaves @target holding just what @spool does, on the disk. */
static gboolean
copy_over (GOutputStream *spool, GOutputStream *target, GError **error)
{
  g_autoptr (GInputStream) source = decant_spool_read (spool);
  int descriptor = descriptor_of (target);

  return decant_copy_stream (source, target, NULL, error)
         && ((ftruncate (descriptor, lseek (descriptor, 0, SEEK_CUR)) == 0 && g_fsync (descriptor) == 0)
             || decant_fail_with_errno (error));
}

static gboolean
give_name (GOutputStream *spool, const char *name, const char *model, GError **error)
{
  g_autofree char *own_name = g_strdup_printf ("/proc/self/fd/%d", descriptor_of (spool));
  g_autoptr (GOutputStream) copy = NULL;

  if (g_fsync (descriptor_of (spool)) != 0)
    return decant_fail_with_errno (error);
  if (linkat (AT_FDCWD, own_name, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
    return TRUE;

  /* Only a file made with O_TMPFILE can get a name back. */
  copy = stream_for (create (name, g_file_test (model, G_FILE_TEST_EXISTS) ? 0600 : 0666), error);
  return copy != NULL && (decant_spool_imitate (copy, model) || decant_fail_with_errno (error))
         && copy_over (spool, copy, error);
}

gboolean
decant_spool_install (GOutputStream *spool, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *hidden = new_hidden_path (folder);

  if (give_name (spool, hidden, path, error)
      && (g_rename (hidden, path) == 0 || decant_fail_with_errno (error)))
    return TRUE;
  g_unlink (hidden);
  return FALSE;
}

gboolean
decant_spool_overwrite (GOutputStream *spool, const char *path, GError **error)
{
  /* It is not emptied first, so that the old bytes still have their room if they must go back. */
  g_autoptr (GOutputStream) target = stream_for (g_open (path, O_WRONLY | O_CLOEXEC, 0), error);

  return target != NULL && copy_over (spool, target, error);
}
