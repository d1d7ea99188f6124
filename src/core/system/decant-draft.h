/* A file being written, which takes the place of the old one only once it is whole. Until then it has
 * no name, so nothing is left however the program ends. Links, owner, group and mode are kept.
 * A descriptor, a pipe or a device is written directly.
 *
 * g_file_replace() is not enough: it truncates in place behind a link or in a read-only folder, and
 * leaves half of a new file behind. */
#pragma once

#include <gio/gio.h>

typedef struct _DecantDraft DecantDraft;

DecantDraft *decant_draft_new (GFile *file, GError **error);

/* @cancellable ends the wait for a pipe's reader or a server, and prevents the commit. */
DecantDraft *decant_draft_new_cancellable (GFile *file, GCancellable *cancellable, GError **error);

GOutputStream *decant_draft_stream (DecantDraft *draft);
gboolean decant_draft_commit (DecantDraft *draft, GError **error);

/* Drops what was written, unless it was committed. */
void decant_draft_free (DecantDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantDraft, decant_draft_free)

/* Writes @text and commits. */
gboolean decant_draft_commit_text (DecantDraft *draft, const char *text, GError **error);
gboolean decant_save_text (GFile *file, const char *text, GError **error);
