/* How long a search a web page holds. */
#pragma once

#include "decant-tree.h"

/* A step is a moment of the search: its beginning, a node taken or left, or a move tried. */
#define DECANT_PAGE_MAX_STEPS 2000U

/* Refuses a longer search, with a limit on depth that has been tried and found to fit. */
gboolean decant_page_check_length (const DecantTree *tree, DecantJob *job, GError **error);
