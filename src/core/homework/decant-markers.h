/* The ways of marking. */
#pragma once

#include "decant-mark.h"
#include "decant-solutions.h"

/* Returns NULL if the moves are legal and reach the goal, so that only their number is left to judge. */
DecantCheck *decant_check_moves (const DecantAttempt *attempt);

/* @tree is that of the best solution. @solutions may be NULL. */
DecantCheck *decant_check_length (const DecantAttempt *attempt, const DecantTree *tree,
                                  const DecantSolutions *solutions);

DecantCheck *decant_check_order (const DecantAttempt *attempt, const DecantTree *tree);

/* Marks the attempt as a breadth-first order in which each node may try its moves in any order. Returns NULL
 * unless that takes it past its first @n_right states. */
DecantCheck *decant_check_reordered (const DecantAttempt *attempt, const DecantOptions *options,
                                     guint n_right);
