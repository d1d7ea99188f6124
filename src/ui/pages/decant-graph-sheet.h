/* A picture of the state graph that scrolls, and follows and changes the session's selection. */
#pragma once

#include <adwaita.h>

#include "decant-graph-picture.h"
#include "decant-session.h"

#define DECANT_TYPE_GRAPH_SHEET (decant_graph_sheet_get_type ())
G_DECLARE_FINAL_TYPE (DecantGraphSheet, decant_graph_sheet, DECANT, GRAPH_SHEET, AdwBin)

void decant_graph_sheet_follow (DecantGraphSheet *self, DecantSession *session);

/* Shows whichever picture of the session's graph suits the room. They are borrowed; both may be NULL. */
void decant_graph_sheet_show (DecantGraphSheet *self, const DecantGraphPicture *down,
                              const DecantGraphPicture *right);
