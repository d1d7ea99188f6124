/* The fields for forbidden states and costs. Signals: "changed", and "find-cheapest". */
#pragma once

#include <gtk/gtk.h>

#include "decant-spec.h"

#define DECANT_TYPE_MORE_RULES (decant_more_rules_get_type ())
G_DECLARE_FINAL_TYPE (DecantMoreRules, decant_more_rules, DECANT, MORE_RULES, GtkBox)

/* @key is that of forbidden states or of costs. */
GtkEditable *decant_more_rules_field (DecantMoreRules *self, DecantKey key);

/* Reads them into @puzzle, which has all else, and shows the fault if there is one. */
gboolean decant_more_rules_read (DecantMoreRules *self, DecantPuzzle *puzzle, const DecantOptions *options,
                                 GError **error);
