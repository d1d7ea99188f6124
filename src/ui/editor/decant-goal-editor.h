/* The kind of goal, and the fields that it needs. It emits "changed". */
#pragma once

#include <gtk/gtk.h>

#include "decant-puzzle.h"

#define DECANT_TYPE_GOAL_EDITOR (decant_goal_editor_get_type ())
G_DECLARE_FINAL_TYPE (DecantGoalEditor, decant_goal_editor, DECANT, GOAL_EDITOR, GtkBox)

void decant_goal_editor_show (DecantGoalEditor *self, const DecantPuzzle *puzzle);

/* Shows the fields for so many jugs, and adds those that hold amounts to @fields. */
void decant_goal_editor_arrange (DecantGoalEditor *self, guint n_jugs, GPtrArray *fields);

/* Reads the goal into @puzzle, and shows the fault if there is one. */
gboolean decant_goal_editor_read (DecantGoalEditor *self, DecantPuzzle *puzzle, GError **error);

/* The kind and the count, which decide what fields there are, as they are typed; and putting that back, which
 * fails on any other text. */
char *decant_goal_editor_typing (DecantGoalEditor *self);
gboolean decant_goal_editor_retype (DecantGoalEditor *self, const char *typing);
