/* The tree as an expandable list. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_TREE_PAGE (decant_tree_page_get_type ())
G_DECLARE_FINAL_TYPE (DecantTreePage, decant_tree_page, DECANT, TREE_PAGE, GtkBox)

GtkWidget *decant_tree_page_new (DecantSession *session);
