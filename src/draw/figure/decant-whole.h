/* The whole view: every node of a small tree, in the place that it has at the end of the search. */
#pragma once

#include "decant-figure.h"

/* Returns FALSE, and adds nothing, if the tree cannot be read whole in @area. */
gboolean decant_whole_add (DecantFigure *figure, const DecantSubject *subject, DecantBox area);
