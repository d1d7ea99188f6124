/* Steps through the search, with its queue, a sentence on each event, and a quiz. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"
#include "decant-transport.h"

#define DECANT_TYPE_TIMELINE (decant_timeline_get_type ())
G_DECLARE_FINAL_TYPE (DecantTimeline, decant_timeline, DECANT, TIMELINE, GtkBox)

void decant_timeline_follow (DecantTimeline *self, DecantSession *session);

/* Returns whether it moved. With the quiz on, it stops to ask before a new state. */
gboolean decant_timeline_step (DecantTimeline *self, DecantStride stride);
