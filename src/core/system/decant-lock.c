#include "decant-lock.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "decant-file.h"

struct _DecantLock
{
  char *path;
  int descriptor;
};

DecantLock *
decant_lock_take (const char *path, GError **error)
{
  int descriptor = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (descriptor >= 0 && flock (descriptor, LOCK_EX | LOCK_NB) == 0)
    return g_memdup2 (&(DecantLock){ g_strdup (path), descriptor }, sizeof (DecantLock));
  decant_fail_with_errno (error);
  if (descriptor >= 0)
    g_close (descriptor, NULL);
  return NULL;
}

void
decant_lock_free (DecantLock *lock)
{
  g_unlink (lock->path);
  g_close (lock->descriptor, NULL);
  g_free (lock->path);
  g_free (lock);
}
