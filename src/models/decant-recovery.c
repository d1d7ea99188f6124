#include "decant-recovery.h"

#include <glib/gstdio.h>

#include "decant-draft.h"
#include "decant-file.h"
#include "decant-lock.h"

#define DELAY_MILLISECONDS 500
#define SUFFIX ".unsaved"

/* The file's URI and its text as it was read, both empty if there is none; the text as edited; the
 * current puzzle; whether that has a title; the fields as typed, if they are at fault. */
#define RECORD "(sssub^as)"
#define RECORD_TYPE "(sssubas)"

struct _DecantRecovery
{
  GObject parent_instance;
  char *path;
  DecantLock *lock; /* held while there is a copy */
  DecantDocument *document;
  guint source;

  /* What a claimed one holds. */
  GFile *file;
  DecantWorksheet *original;
  DecantWorksheet *edited;
  guint index;
  gboolean has_title;
  GStrv typing;
};

G_DEFINE_FINAL_TYPE (DecantRecovery, decant_recovery, G_TYPE_OBJECT)

static char *
find_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "decant", NULL);
}

static DecantRecovery *
new_named (const char *name)
{
  DecantRecovery *self = g_object_new (DECANT_TYPE_RECOVERY, NULL);
  g_autofree char *folder = find_folder ();

  self->path = g_build_filename (folder, name, NULL);
  return self;
}

DecantRecovery *
decant_recovery_new (void)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (unique, SUFFIX, NULL);

  return new_named (name);
}

static gboolean
lock (DecantRecovery *self, GError **error)
{
  g_autofree char *folder = find_folder ();
  g_autofree char *path = g_strconcat (self->path, ".lock", NULL);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return decant_fail_with_errno (error);
  if (self->lock == NULL)
    self->lock = decant_lock_take (path, error);
  return self->lock != NULL;
}

static char *
write_record (DecantDocument *document)
{
  GFile *file = decant_document_file (document);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");
  g_autofree char *edited = decant_document_compose (document);
  g_autoptr (GVariant) record = g_variant_new (
      RECORD, uri, file != NULL ? decant_worksheet_source (decant_document_worksheet (document)) : "", edited,
      decant_document_index (document), decant_document_spec (document)->value[DECANT_KEY_TITLE] != NULL,
      decant_document_typing (document) != NULL ? decant_document_typing (document) : (char *[]){ NULL });

  return g_variant_print (record, FALSE);
}

static gboolean
read_record (DecantRecovery *self)
{
  g_autoptr (GVariant) record = NULL;
  g_autofree char *text = NULL;
  g_autofree char *uri = NULL;
  g_autofree char *original = NULL;
  g_autofree char *edited = NULL;

  if (g_file_get_contents (self->path, &text, NULL, NULL))
    record = g_variant_parse (G_VARIANT_TYPE (RECORD_TYPE), text, NULL, NULL, NULL);
  if (record == NULL)
    return FALSE;
  g_variant_get (record, RECORD, &uri, &original, &edited, &self->index, &self->has_title, &self->typing);
  self->edited = decant_worksheet_parse (edited, NULL);
  if (self->edited == NULL || *uri == '\0')
    return self->edited != NULL;
  self->file = g_file_new_for_uri (uri);
  self->original = decant_worksheet_parse (original, NULL);
  return self->original != NULL
         && decant_worksheet_count (self->original) == decant_worksheet_count (self->edited);
}

GPtrArray *
decant_recovery_claim_all (void)
{
  GPtrArray *claimed = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *path = find_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autoptr (DecantRecovery) self = new_named (name);

      if (g_str_has_suffix (name, SUFFIX) && lock (self, NULL) && read_record (self))
        g_ptr_array_add (claimed, g_steal_pointer (&self));
    }
  return claimed;
}

/* The file is as it was read back then, so Save still notices what others have done to it since. */
static void
restore_file (DecantRecovery *self, DecantDocument *document)
{
  const DecantWorksheet *original = self->original;

  decant_document_open (document, self->file, g_steal_pointer (&self->original));
  for (guint i = 0; i < decant_worksheet_count (original); i++)
    if (!decant_spec_same_meaning (decant_worksheet_get (original, i),
                                   decant_worksheet_get (self->edited, i)))
      {
        decant_document_choose (document, i);
        decant_document_replace (document, decant_worksheet_get (self->edited, i));
      }
  decant_document_choose (document, self->index);
}

static void
restore_untitled (DecantRecovery *self, DecantDocument *document)
{
  g_autoptr (DecantSpec) spec = decant_spec_copy (decant_worksheet_get (self->edited, 0));

  if (!self->has_title)
    decant_spec_set (spec, DECANT_KEY_TITLE, NULL);
  decant_document_start (document, spec);
}

GStrv
decant_recovery_typing (DecantRecovery *self)
{
  return self->typing;
}

static void
remove_copy (DecantRecovery *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  if (self->lock != NULL)
    g_unlink (self->path);
  g_clear_pointer (&self->lock, decant_lock_free);
}

gboolean
decant_recovery_keep (DecantRecovery *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autofree char *text = NULL;

  if (self->document == NULL)
    return TRUE;
  decant_document_collect (self->document);
  g_clear_handle_id (&self->source, g_source_remove);
  if (!decant_document_has_new_work (self->document))
    return TRUE;
  text = write_record (self->document);
  return lock (self, error) && decant_save_text (file, text, error);
}

static gboolean
on_due (gpointer data)
{
  DecantRecovery *self = data;

  self->source = 0;
  decant_recovery_keep (self, NULL);
  return G_SOURCE_REMOVE;
}

static void
on_changed (DecantRecovery *self)
{
  if (!decant_document_has_new_work (self->document))
    remove_copy (self);
  else if (self->source == 0)
    self->source = g_timeout_add (DELAY_MILLISECONDS, on_due, self);
}

void
decant_recovery_follow (DecantRecovery *self, DecantDocument *document)
{
  g_return_if_fail (self->document == NULL);

  if (self->edited != NULL)
    (self->file != NULL ? restore_file : restore_untitled) (self, document);
  g_clear_pointer (&self->edited, decant_worksheet_free);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

void
decant_recovery_end (DecantRecovery *self)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);
  remove_copy (self);
}

static void
decant_recovery_finalize (GObject *object)
{
  DecantRecovery *self = DECANT_RECOVERY (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->lock, decant_lock_free);
  g_clear_pointer (&self->original, decant_worksheet_free);
  g_clear_pointer (&self->edited, decant_worksheet_free);
  g_clear_object (&self->document);
  g_clear_object (&self->file);
  g_free (self->path);
  g_strfreev (self->typing);
  G_OBJECT_CLASS (decant_recovery_parent_class)->finalize (object);
}

static void
decant_recovery_class_init (DecantRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_recovery_finalize;
}

static void
decant_recovery_init (DecantRecovery *self)
{
}
