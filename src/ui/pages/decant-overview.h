/* The whole tree from afar, to pan and zoom in. It is laid out when first shown.
 *
 * It emits "left" once a click has selected a node. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_OVERVIEW (decant_overview_get_type ())
G_DECLARE_FINAL_TYPE (DecantOverview, decant_overview, DECANT, OVERVIEW, AdwBin)

void decant_overview_follow (DecantOverview *self, DecantSession *session);
void decant_overview_set_duplicates (DecantOverview *self, gboolean has_duplicates);
