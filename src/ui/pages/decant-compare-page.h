/* Why not depth-first: all the algorithms on the current puzzle. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_COMPARE_PAGE (decant_compare_page_get_type ())
G_DECLARE_FINAL_TYPE (DecantComparePage, decant_compare_page, DECANT, COMPARE_PAGE, AdwBin)

GtkWidget *decant_compare_page_new (DecantSession *session);

/* Asks how to export the comparison. @title may be NULL. */
void decant_compare_page_export (DecantComparePage *self, const char *title);
