/* The pane where a puzzle is entered. It emits "edited" once after each burst of changes. */
#pragma once

#include <gtk/gtk.h>

#include "decant-document.h"

#define DECANT_TYPE_EDITOR (decant_editor_get_type ())
G_DECLARE_FINAL_TYPE (DecantEditor, decant_editor, DECANT, EDITOR, GtkBox)

void decant_editor_follow (DecantEditor *self, DecantDocument *document);

/* Fills in the fields, without emitting "edited". */
void decant_editor_show (DecantEditor *self, const DecantPuzzle *puzzle, const DecantOptions *options);

/* Reads the fields, and marks each wrong one with its cause. The error is that of the first. */
gboolean decant_editor_read (DecantEditor *self, DecantPuzzle *puzzle, DecantOptions *options,
                             GError **error);

/* The fields of the puzzle as they are typed, right or wrong; and putting that back, as an edit. */
GStrv decant_editor_typing (DecantEditor *self);
void decant_editor_retype (DecantEditor *self, GStrv typing);

/* Emits now an "edited" that is pending. */
void decant_editor_flush (DecantEditor *self);

void decant_editor_set_searching (DecantEditor *self, gboolean is_searching);
