#include "remote-file.h"

#include "files.h"

G_DECLARE_FINAL_TYPE (RemoteFile, remote_file, REMOTE, FILE, GObject)

struct _RemoteFile
{
  GObject parent_instance;
  GFile *store;
  guint n_failures;
};

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static char *
get_path (GFile *file)
{
  return NULL;
}

static GFileInputStream *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return g_file_read (REMOTE_FILE (file)->store, cancellable, error);
}

static GFileOutputStream *
replace (GFile *file, const char *etag, gboolean backs_up, GFileCreateFlags flags, GCancellable *cancellable,
         GError **error)
{
  RemoteFile *self = REMOTE_FILE (file);
  g_autoptr (GFile) full = g_file_new_for_path ("/dev/full");
  gboolean fails = self->n_failures > 0;

  self->n_failures -= fails;
  put_text (self->store, "");
  return g_file_append_to (fails ? full : self->store, flags, cancellable, error);
}

static void
implement_file (GFileIface *interface)
{
  interface->is_native = is_native;
  interface->get_path = get_path;
  interface->read_fn = read_file;
  interface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RemoteFile, remote_file, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, implement_file))

static void
remote_file_class_init (RemoteFileClass *klass)
{
}

static void
remote_file_init (RemoteFile *self)
{
}

GFile *
remote_file_new (GFile *store, guint n_failures)
{
  RemoteFile *self = g_object_new (remote_file_get_type (), NULL);

  self->store = store;
  self->n_failures = n_failures;
  return G_FILE (self);
}
