/* Every solution that repeats no state and ends on first meeting the goal: shorter ones first, and then in
 * the order of the moves. */
#pragma once

#include "decant-path.h"

/* So many are listed, unless another number is asked for. */
#define DECANT_USUAL_SOLUTIONS 10000

typedef struct
{
  GPtrArray *paths;  /* their nodes are those of a tree of their own */
  gboolean has_more; /* than were asked for */
  DecantCut cut;     /* if any, it is not known whether there are more */
} DecantAllSolutions;

/* Lists up to @limit for the puzzle of @tree, within its limits. */
DecantAllSolutions *decant_all_solutions_new (DecantTree *tree, guint32 limit, DecantJob *job);
void decant_all_solutions_free (DecantAllSolutions *all);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantAllSolutions, decant_all_solutions_free)

/* How many there are, or why the list ends. */
char *decant_narrate_all_solutions (const DecantAllSolutions *all);
