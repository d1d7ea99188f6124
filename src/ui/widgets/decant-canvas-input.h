/* The pointer, touch and keys on a canvas. */
#pragma once

#include "decant-canvas.h"

void decant_canvas_add_controllers (DecantCanvas *self);
