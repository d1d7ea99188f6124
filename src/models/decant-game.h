/* Playing a puzzle by hand. It emits "changed". */
#pragma once

#include <gio/gio.h>

#include "decant-options.h"
#include "decant-puzzle.h"

#define DECANT_TYPE_GAME (decant_game_get_type ())
G_DECLARE_FINAL_TYPE (DecantGame, decant_game, DECANT, GAME, GObject)

DecantGame *decant_game_new (const DecantPuzzle *puzzle, const DecantOptions *options);

const DecantPuzzle *decant_game_puzzle (DecantGame *self);
const DecantState *decant_game_state (DecantGame *self);
guint decant_game_count_moves (DecantGame *self);
guint64 decant_game_cost (DecantGame *self);
gboolean decant_game_is_won (DecantGame *self);

/* What to tell the player: the last move, why one was refused, a hint, or how the game ended. */
const char *decant_game_message (DecantGame *self);

void decant_game_move (DecantGame *self, DecantMove move);
gboolean decant_game_can_step_history (DecantGame *self, gboolean forward);
void decant_game_step_history (DecantGame *self, gboolean forward);
void decant_game_restart (DecantGame *self);
void decant_game_ask_hint (DecantGame *self);
