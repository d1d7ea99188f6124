/* The whole view: every node of a small tree, in the place that it has at the end of the search. */
#pragma once

#include "decant-figure.h"
#include "decant-scene.h"

/* Returns FALSE, and adds nothing, if the tree cannot be read whole in @area. */
gboolean decant_whole_add (DecantFigure *figure, const DecantSubject *subject, DecantBox area);

/* Adds a scene of any size from 0, 0, and returns that size. With a NULL @figure it only measures. @subject
 * gives the direction, and the counts if the scene's last row @has_wedges. */
DecantPoint decant_whole_add_scene (DecantFigure *figure, const DecantSubject *subject,
                                    const DecantScene *scene, gboolean has_wedges);
