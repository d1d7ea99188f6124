/* The puzzle being edited, the file that it belongs to, and the history of edits.
 *
 * Signals: "replaced" when the puzzle changes by anything but an edit; "changed" after any change. */
#pragma once

#include "decant-worksheet.h"

#define DECANT_TYPE_DOCUMENT (decant_document_get_type ())
G_DECLARE_FINAL_TYPE (DecantDocument, decant_document, DECANT, DOCUMENT, GObject)

DecantDocument *decant_document_new (void);

const DecantSpec *decant_document_spec (DecantDocument *self);

/* Both NULL for a puzzle of no file. */
GFile *decant_document_file (DecantDocument *self);
const DecantWorksheet *decant_document_worksheet (DecantDocument *self);
guint decant_document_index (DecantDocument *self);

/* Whether a file has changes that are not saved. */
gboolean decant_document_is_modified (DecantDocument *self);

/* These two leave the file behind, whatever its state. The first can be undone if there was none. */
void decant_document_start (DecantDocument *self, const DecantSpec *spec);

/* Takes @worksheet. */
void decant_document_open (DecantDocument *self, GFile *file, DecantWorksheet *worksheet);

/* Turns to another puzzle of the file. */
void decant_document_choose (DecantDocument *self, guint index);

/* Records what the editor now shows; replacing also makes it show that. */
void decant_document_edit (DecantDocument *self, const DecantSpec *spec);
void decant_document_replace (DecantDocument *self, const DecantSpec *spec);

gboolean decant_document_can_travel (DecantDocument *self, gboolean forward);
void decant_document_travel (DecantDocument *self, gboolean forward);

/* Refuses to write over changes that another program has made to the document's own file. */
gboolean decant_document_save (DecantDocument *self, GFile *file, GError **error);

/* The current puzzle alone, as a .jugs file. */
char *decant_document_to_text (DecantDocument *self);
