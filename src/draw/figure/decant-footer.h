/* The line under a tree: the focus's skipped moves, or a hint; and as much of the legend as then fits. */
#pragma once

#include "decant-figure.h"

#define DECANT_FOOTER_HEIGHT 36.0

/* @hint may be NULL. */
void decant_footer_add (DecantFigure *figure, const DecantSubject *subject, DecantBox area,
                        gboolean lists_skips, const char *hint);
