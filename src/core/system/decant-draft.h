/* A file being written, which takes the place of the old one only once it is whole.
 *
 * g_file_replace() is not enough: it truncates in place behind a link or in a read-only folder, and
 * leaves half of a new file behind. */
#pragma once

#include <gio/gio.h>

typedef struct _DecantDraft DecantDraft;

DecantDraft *decant_draft_new (GFile *file, GError **error);
GOutputStream *decant_draft_stream (DecantDraft *draft);

/* Where it is being written; NULL for a device or a pipe. */
const char *decant_draft_path (const DecantDraft *draft);

gboolean decant_draft_commit (DecantDraft *draft, GError **error);

/* Removes what was written, unless it was committed. */
void decant_draft_free (DecantDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantDraft, decant_draft_free)

gboolean decant_save_text (GFile *file, const char *text, GError **error);
