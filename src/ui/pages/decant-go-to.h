/* The field for finding nodes by number, state or pattern. All the fields of a session show one search.
 * The one on screen emits "found" for a node or a whole state, but not for a step through matches. */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_GO_TO (decant_go_to_get_type ())
G_DECLARE_FINAL_TYPE (DecantGoTo, decant_go_to, DECANT, GO_TO, GtkWidget)

void decant_go_to_follow (DecantGoTo *self, DecantSession *session);
