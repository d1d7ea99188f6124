/* How the Diagram shows its tree.
 *
 * Properties: "duplicates" and "shows-map". It emits "folds-changed". */
#pragma once

#include "decant-path.h"

#define DECANT_TYPE_VIEW_OPTIONS (decant_view_options_get_type ())
G_DECLARE_FINAL_TYPE (DecantViewOptions, decant_view_options, DECANT, VIEW_OPTIONS, GObject)

/* The folded nodes, ascending. */
const GArray *decant_view_options_folds (DecantViewOptions *self);
void decant_view_options_toggle_fold (DecantViewOptions *self, const DecantTree *tree, DecantNode node);

/* Unfolds what hides the first @n_moves of @path. */
void decant_view_options_reveal (DecantViewOptions *self, const DecantPath *path, guint32 n_moves);

/* For a new tree, so it emits nothing. */
void decant_view_options_forget_folds (DecantViewOptions *self);
