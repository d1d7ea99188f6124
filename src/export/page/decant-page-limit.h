/* How long a search a web page holds. */
#pragma once

#include "decant-tree.h"

/* A step is a moment of the search: its beginning, a node taken or left, or a move tried. */
#define DECANT_PAGE_MAX_STEPS 3000U

/* Returns the search to replay: @tree or, if that goes round for ever, one that stops as soon as the loop
 * shows. Any other that is too long is refused, with a limit on depth that has been tried and found to fit.
 */
DecantTree *decant_page_choose_search (DecantTree *tree, DecantJob *job, GError **error);
