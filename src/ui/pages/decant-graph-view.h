/* The state graph on screen, with its legend and its depth. It is made when first shown. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_GRAPH_VIEW (decant_graph_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantGraphView, decant_graph_view, DECANT, GRAPH_VIEW, AdwBin)

void decant_graph_view_follow (DecantGraphView *self, DecantSession *session);

/* The depth shown, or DECANT_WHOLE_GRAPH if that is the whole graph, or none. */
guint32 decant_graph_view_depth (DecantGraphView *self);
