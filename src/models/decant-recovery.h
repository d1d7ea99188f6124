/* A copy of a document's unsaved work, kept in the user's state folder. It follows every edit, since
 * logging out may take the display away, and the program with it, without any warning. */
#pragma once

#include "decant-document.h"

#define DECANT_TYPE_RECOVERY (decant_recovery_get_type ())
G_DECLARE_FINAL_TYPE (DecantRecovery, decant_recovery, DECANT, RECOVERY, GObject)

/* Returns an empty one. */
DecantRecovery *decant_recovery_new (void);

/* Returns those that hold work and that no running Decant owns. They are the caller's from now on. */
GPtrArray *decant_recovery_claim_all (void);

/* Puts any work that it holds into @document, which has been started, and then follows that. */
void decant_recovery_follow (DecantRecovery *self, DecantDocument *document);

/* What a claimed one holds of decant_document_typing(), for the editor to put back. It may be empty. */
GStrv decant_recovery_typing (DecantRecovery *self);

/* Brings the copy up to date at once. */
gboolean decant_recovery_keep (DecantRecovery *self, GError **error);

/* Removes the copy for good, as the document is closed on purpose. */
void decant_recovery_end (DecantRecovery *self);
