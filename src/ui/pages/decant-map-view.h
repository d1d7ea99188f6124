/* The state map on screen. It is made when first shown. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_MAP_VIEW (decant_map_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantMapView, decant_map_view, DECANT, MAP_VIEW, GtkWidget)

void decant_map_view_follow (DecantMapView *self, DecantSession *session);
