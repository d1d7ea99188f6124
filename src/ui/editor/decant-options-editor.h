/* The moves that a puzzle allows, and how to search it. It emits "changed", and "tap-switched" for a click.
 */
#pragma once

#include <gtk/gtk.h>

#include "decant-key-table.h"
#include "decant-options.h"
#include "decant-puzzle.h"

#define DECANT_TYPE_OPTIONS_EDITOR (decant_options_editor_get_type ())
G_DECLARE_FINAL_TYPE (DecantOptionsEditor, decant_options_editor, DECANT, OPTIONS_EDITOR, GtkBox)

void decant_options_editor_show (DecantOptionsEditor *self, const DecantPuzzle *puzzle,
                                 const DecantOptions *options);

/* Sets the moves of @puzzle, for its number of jugs, and @options. */
gboolean decant_options_editor_read (DecantOptionsEditor *self, DecantPuzzle *puzzle, DecantOptions *options,
                                     GError **error);

/* The text of the forbidden states or the costs, as it is typed. */
const char *decant_options_editor_rule (DecantOptionsEditor *self, DecantKey key);
void decant_options_editor_set_rule (DecantOptionsEditor *self, DecantKey key, const char *text);
