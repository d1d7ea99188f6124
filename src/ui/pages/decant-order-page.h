/* The visiting order as a table, or the OPEN and CLOSED table. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_ORDER_PAGE (decant_order_page_get_type ())
G_DECLARE_FINAL_TYPE (DecantOrderPage, decant_order_page, DECANT, ORDER_PAGE, GtkBox)

GtkWidget *decant_order_page_new (DecantSession *session);
