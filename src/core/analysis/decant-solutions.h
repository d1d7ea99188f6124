/* All the shortest solutions of a puzzle: counted, and walked in order without listing them. */
#pragma once

#include "decant-path.h"

typedef struct _DecantSolutions DecantSolutions;

/* @tree is a solved breadth-first tree. Returns NULL if cancelled or out of memory. */
DecantSolutions *decant_solutions_new (DecantTree *tree, DecantJob *job);
DecantSolutions *decant_solutions_ref (DecantSolutions *solutions);
void decant_solutions_unref (DecantSolutions *solutions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantSolutions, decant_solutions_unref)

/* In decimal, as it outgrows 64 bits. */
const char *decant_solutions_count (const DecantSolutions *solutions);

/* Whether some shortest solution is in @state after @moves moves. */
gboolean decant_solutions_pass (const DecantSolutions *solutions, const DecantState *state, guint32 moves);

/* Solutions are ordered by their moves; the tree's own is the first. Returns the one after or before
 * @path, or NULL if there is none. */
DecantPath *decant_solutions_neighbour (const DecantSolutions *solutions, const DecantPath *path,
                                        gboolean forward);

/* Returns @tree if it is breadth-first, else that search of the same puzzle with the same limits. */
DecantTree *decant_ensure_breadth_first (DecantTree *tree, DecantJob *job);
