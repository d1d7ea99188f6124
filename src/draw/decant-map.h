/* The states of a puzzle as points in a plane: a triangular grid for three jugs that only pour, and
 * a rectangle for two jugs with a tap or a drain. A map never changes. */
#pragma once

#include "decant-path.h"
#include "decant-pen.h"

typedef struct _DecantMap DecantMap;

/* Returns why @puzzle has no map, or NULL if it has one. */
const char *decant_map_obstacle (const DecantPuzzle *puzzle);

/* Explores all that the puzzle of @tree can reach, which must have a map. */
DecantMap *decant_map_new (DecantTree *tree, DecantJob *job);
void decant_map_free (DecantMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantMap, decant_map_free)

/* What kept it from having every state, if anything. */
DecantCut decant_map_cut (const DecantMap *map);

/* @path may be NULL; the state after @cursor of its moves is ringed. */
void decant_map_paint (cairo_t *cr, const DecantMap *map, const DecantPalette *palette,
                       const DecantPath *path, guint32 cursor, double width, double height);

/* Finds the reachable state drawn at a point. */
gboolean decant_map_pick (const DecantMap *map, double width, double height, DecantPoint point,
                          DecantState *state);
