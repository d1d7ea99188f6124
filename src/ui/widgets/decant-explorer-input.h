/* Clicks, keys and tooltips for the explorer. */
#pragma once

#include "decant-explorer.h"

void decant_explorer_add_controllers (DecantExplorer *self);
