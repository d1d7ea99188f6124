/* Two trees side by side, which one transport moves by the same number of nodes taken. */
#pragma once

#include <gtk/gtk.h>

#include "decant-tree.h"

#define DECANT_TYPE_TREE_PAIR (decant_tree_pair_get_type ())
G_DECLARE_FINAL_TYPE (DecantTreePair, decant_tree_pair, DECANT, TREE_PAIR, GtkBox)

/* A tree is NULL until it is there. If either is new, both are shown at their ends. */
void decant_tree_pair_show (DecantTreePair *self, DecantTree *breadth, DecantTree *depth);
