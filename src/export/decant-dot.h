/* What the tree and the state graph share in DOT. */
#pragma once

#include "decant-writer.h"

/* Opens a digraph. @attributes are the graph's own, each followed by a comma and a space. */
void decant_dot_begin (DecantWriter *writer, const char *heading, const char *attributes);

/* The labels of the moves, by place from 0, safe to write between quotes. */
GStrv decant_dot_move_labels (const DecantPuzzle *puzzle, gboolean are_blank);

/* Composes a state, or a line to write it on. */
char *decant_dot_put_state (const DecantPuzzle *puzzle, char *at, const DecantState *state,
                            gboolean is_blank);
