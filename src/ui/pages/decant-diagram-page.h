/* The drawn tree, and the state map. */
#pragma once

#include <adwaita.h>

#include "decant-report.h"
#include "decant-session.h"

#define DECANT_TYPE_DIAGRAM_PAGE (decant_diagram_page_get_type ())
G_DECLARE_FINAL_TYPE (DecantDiagramPage, decant_diagram_page, DECANT, DIAGRAM_PAGE, GtkBox)

GtkWidget *decant_diagram_page_new (DecantSession *session);

/* Sets in @report what the page shows: the map or the tree, its duplicates and its folds. The folds
 * are the page’s own, to be copied before the main loop runs. */
void decant_diagram_page_describe (DecantDiagramPage *self, DecantReport *report);
