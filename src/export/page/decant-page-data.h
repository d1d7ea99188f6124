/* All that a web page shows at each step, worked out and drawn, as JSON for page.js. */
#pragma once

#include "decant-report.h"
#include "decant-writer.h"

/* The tree is composed for several sizes of screen. These are their classes, by which page.css shows one. */
#define DECANT_PAGE_N_PANES 3
extern const char *const decant_page_pane_names[DECANT_PAGE_N_PANES];

/* @solution may be NULL. The writer is given any failure. */
void decant_page_write_data (DecantWriter *writer, const DecantReport *report, const DecantPath *solution);
