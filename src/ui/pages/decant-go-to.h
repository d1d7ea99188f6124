/* The field for going to a node by its number or state. It emits "found". */
#pragma once

#include <adwaita.h>

#include "decant-session.h"

#define DECANT_TYPE_GO_TO (decant_go_to_get_type ())
G_DECLARE_FINAL_TYPE (DecantGoTo, decant_go_to, DECANT, GO_TO, AdwBin)

void decant_go_to_follow (DecantGoTo *self, DecantSession *session);
