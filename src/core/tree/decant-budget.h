/* The one memory limit that a search shares with all that is derived from it. Any thread may use a budget.
 * Wherever one is taken it may be NULL, which is no limit. */
#pragma once

#include <glib.h>

typedef struct _DecantBudget DecantBudget;

/* However small the limit on a search, its steps and pictures get this much to share with it. */
#define DECANT_SMALLEST_BUDGET ((guint64) 16 << 20)

/* A @limit of 0 is the default: the smaller of 4 GiB and half of what the process may use. */
DecantBudget *decant_budget_new (guint64 limit);

/* A part counts against its @whole too. */
DecantBudget *decant_budget_new_part (DecantBudget *whole, guint64 limit);

/* The part for a search, which leaves an eighth of the @whole for reading its tree. A @limit of 0 is none. */
DecantBudget *decant_budget_new_for_search (DecantBudget *whole, guint64 limit);

DecantBudget *decant_budget_ref (DecantBudget *budget);
void decant_budget_unref (DecantBudget *budget);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantBudget, decant_budget_unref)

guint64 decant_budget_used (const DecantBudget *budget);
guint64 decant_budget_left (const DecantBudget *budget);

/* For memory that only saves time, and must not be missed by the tree. */
static inline gboolean
decant_budget_can_spare (const DecantBudget *budget, guint64 size)
{
  return size <= decant_budget_left (budget) / 8;
}

/* Returns FALSE, and takes nothing, if less than @size is left. */
gboolean decant_budget_take (DecantBudget *budget, guint64 size);
void decant_budget_give_back (DecantBudget *budget, guint64 size);
