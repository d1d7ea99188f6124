/* The number of shortest solutions, with buttons to turn from one to the next. */
#pragma once

#include <gtk/gtk.h>

#include "decant-session.h"

#define DECANT_TYPE_SOLUTIONS_BAR (decant_solutions_bar_get_type ())
G_DECLARE_FINAL_TYPE (DecantSolutionsBar, decant_solutions_bar, DECANT, SOLUTIONS_BAR, GtkBox)

void decant_solutions_bar_follow (DecantSolutionsBar *self, DecantSession *session);
