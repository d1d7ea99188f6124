/* Every amount that can be measured, and how hard it is. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_AMOUNTS_PAGE (decant_amounts_page_get_type ())
G_DECLARE_FINAL_TYPE (DecantAmountsPage, decant_amounts_page, DECANT, AMOUNTS_PAGE, GtkBox)

GtkWidget *decant_amounts_page_new (DecantSession *session);
