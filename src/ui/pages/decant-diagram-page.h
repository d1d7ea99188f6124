/* The drawn tree, near or from afar; the state graph; and the state map. */
#pragma once

#include <adwaita.h>

#include "decant-report.h"
#include "decant-session.h"

#define DECANT_TYPE_DIAGRAM_PAGE (decant_diagram_page_get_type ())
G_DECLARE_FINAL_TYPE (DecantDiagramPage, decant_diagram_page, DECANT, DIAGRAM_PAGE, GtkBox)

GtkWidget *decant_diagram_page_new (DecantSession *session);

/* Sets in @report what the page shows, and at what size. */
void decant_diagram_page_describe (DecantDiagramPage *self, DecantReport *report);
