/* Keeps up with the lineup of a moment, in a worker where finding it is slow. */
#pragma once

#include "decant-lineup.h"
#include "decant-work.h"

/* Its owner sets the first two. */
typedef struct
{
  gpointer owner;
  void (*on_found) (gpointer owner);
  DecantTree *tree;
  DecantMoment wanted;
  gboolean is_known;
  DecantLineup lineup; /* of that tree, if known, but perhaps of an earlier moment */
  DecantWork *work;
} DecantLineupWatch;

/* @tree may be NULL. */
void decant_lineup_watch_set (DecantLineupWatch *watch, DecantTree *tree, DecantMoment moment);
void decant_lineup_watch_clear (DecantLineupWatch *watch);

/* The heading and the first nodes, for a screen reader. */
char *decant_lineup_watch_describe (const DecantLineupWatch *watch);
