/* What a report asks for beyond its tree. */
#pragma once

#include "decant-all-solutions.h"
#include "decant-amounts.h"
#include "decant-nearest.h"
#include "decant-report.h"
#include "decant-solutions.h"
#include "decant-trace.h"

/* A part is NULL if not asked for, or not to be had. */
typedef struct
{
  DecantPath *path;
  DecantNearest nearest;
  DecantTrace *trace;
  DecantLedger *ledger;
  DecantTree *explored;
  DecantAmounts *amounts;
  DecantSolutions *solutions;
  DecantPath *first_solution;
  DecantAllSolutions *all;
  gboolean is_list_cut;   /* though all were asked for */
  const char *n_shortest; /* in decimal */
  DecantCut uncounted;    /* why there is no such count, though it was asked for */
} DecantAnalyses;

gboolean decant_analyses_init (DecantAnalyses *analyses, const DecantReport *report, DecantJob *job,
                               GError **error);
void decant_analyses_clear (DecantAnalyses *analyses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantAnalyses, decant_analyses_clear)

/* The fixed word for what cut the list of all solutions. */
const char *decant_analyses_list_limit (const DecantAnalyses *analyses);

/* Walks the solutions: returns the one after @path, which it takes, or NULL once @limit have
 * been given. Begin with a NULL @path and a @number of 0. */
DecantPath *decant_analyses_next_solution (const DecantAnalyses *analyses, DecantPath *path, guint32 number,
                                           guint32 limit);
