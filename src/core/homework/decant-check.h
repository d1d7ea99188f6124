/* Marks students' solutions or visiting orders. */
#pragma once

#include "decant-mark.h"
#include "decant-tree.h"

/* It searches when some work first needs that, only as far as it needs, and keeps the tree for the next. */
typedef struct _DecantChecker DecantChecker;

DecantChecker *decant_checker_new (const DecantPuzzle *puzzle, const DecantOptions *options,
                                   DecantCheckKind kind);
void decant_checker_free (DecantChecker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantChecker, decant_checker_free)

DecantCheck *decant_checker_mark (DecantChecker *checker, const char *text, DecantJob *job);

/* For a single piece of work. */
DecantCheck *decant_check (const DecantPuzzle *puzzle, const DecantOptions *options, DecantCheckKind kind,
                           const char *text, DecantJob *job);
