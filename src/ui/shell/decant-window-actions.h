/* The window's actions, but for those on files. */
#pragma once

#include "decant-window-parts.h"

void decant_window_add_actions (DecantWindow *self);
void decant_window_update_actions (DecantWindow *self);
void decant_window_set_playing (DecantWindow *self, gboolean is_playing);
