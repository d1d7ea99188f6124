/* The puzzle being edited, the file that it belongs to, and the history of edits.
 *
 * Signals: "replaced" when the puzzle changes by anything but an edit; "changed" after any change;
 * "collect" to ask the editor for what it has not yet passed on. */
#pragma once

#include "decant-save.h"

#define DECANT_TYPE_DOCUMENT (decant_document_get_type ())
G_DECLARE_FINAL_TYPE (DecantDocument, decant_document, DECANT, DOCUMENT, GObject)

/* It must be started or opened before anything else is asked of it. */
DecantDocument *decant_document_new (void);

const DecantSpec *decant_document_spec (DecantDocument *self);

/* Both NULL for a puzzle of no file. */
GFile *decant_document_file (DecantDocument *self);
const DecantWorksheet *decant_document_worksheet (DecantDocument *self);
guint decant_document_index (DecantDocument *self);

/* Whether Save needs a name: there is no file, or a pipe, or one in the classroom format, which has no
 * room for all that a puzzle can say. */
gboolean decant_document_needs_name (DecantDocument *self);

/* Whether a file has changes that are not saved. A field at fault is one. */
gboolean decant_document_is_modified (DecantDocument *self);

/* That, or whether a puzzle of no file has been edited. */
gboolean decant_document_has_new_work (DecantDocument *self);

/* These two leave a file behind, whatever its state. Undo brings back an edited puzzle of no file. */
void decant_document_start (DecantDocument *self, const DecantSpec *spec);

/* Takes @worksheet. */
void decant_document_open (DecantDocument *self, GFile *file, DecantWorksheet *worksheet);

/* Turns to another puzzle of the file. */
void decant_document_choose (DecantDocument *self, guint index);

/* Records what the editor now shows; replacing also makes it show that. */
void decant_document_edit (DecantDocument *self, const DecantSpec *spec);
void decant_document_replace (DecantDocument *self, const DecantSpec *spec);

/* Notes why what the editor shows is no puzzle. The next edit or replacement clears that. */
void decant_document_set_fault (DecantDocument *self, const char *fault, GStrv typing);

/* The text of the fields while they are at fault, which the document takes and only keeps; otherwise NULL. */
GStrv decant_document_typing (DecantDocument *self);
const char *decant_document_fault (DecantDocument *self);

/* Brings it up to date with the editor. */
void decant_document_collect (DecantDocument *self);

gboolean decant_document_can_step_history (DecantDocument *self, gboolean forward);
void decant_document_step_history (DecantDocument *self, gboolean forward);

/* Editing may go on between these two. Only a save that was written is to be finished. */
DecantSave *decant_document_begin_save (DecantDocument *self, GFile *file, GError **error);
void decant_document_finish_save (DecantDocument *self, DecantSave *save);

/* The current puzzle alone, as a .jugs file. */
char *decant_document_to_text (DecantDocument *self);

/* All that saving would write. */
char *decant_document_compose (DecantDocument *self);
