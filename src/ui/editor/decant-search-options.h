/* The algorithm, the goal test and the limits. It emits "changed", and "edit-moves" for its button. */
#pragma once

#include <gtk/gtk.h>

#include "decant-spec.h"

#define DECANT_TYPE_SEARCH_OPTIONS (decant_search_options_get_type ())
G_DECLARE_FINAL_TYPE (DecantSearchOptions, decant_search_options, DECANT, SEARCH_OPTIONS, GtkBox)

/* @spec is the text of @options. */
void decant_search_options_show (DecantSearchOptions *self, const DecantOptions *options,
                                 const DecantSpec *spec);

/* Marks what is wrong, and reports the first fault. */
gboolean decant_search_options_read (DecantSearchOptions *self, DecantOptions *options, GError **error);

void decant_search_options_choose (DecantSearchOptions *self, const DecantAlgorithm *algorithm);
