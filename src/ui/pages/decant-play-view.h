/* Pouring by hand. */
#pragma once

#include <adwaita.h>

#include "decant-game.h"

#define DECANT_TYPE_PLAY_VIEW (decant_play_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantPlayView, decant_play_view, DECANT, PLAY_VIEW, AdwBin)

GtkWidget *decant_play_view_new (DecantGame *game);
