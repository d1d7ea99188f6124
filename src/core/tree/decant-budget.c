#include "decant-budget.h"

#include "decant-memory.h"

#define LARGEST_DEFAULT ((guint64) 4 << 30)

struct _DecantBudget
{
  DecantBudget *whole;
  _Atomic guint64 limit;
  _Atomic guint64 used;
  guint64 set_aside; /* of the whole */
};

/* All default budgets are parts of this one, so that several windows cannot fill the machine either. */
static DecantBudget process;

G_LOCK_DEFINE_STATIC (taking);

static DecantBudget *
new_default (void)
{
  static _Atomic gint64 measured_at;
  gint64 now = g_get_monotonic_time ();

  if (measured_at == 0 || now - measured_at > G_TIME_SPAN_SECOND)
    {
      process.limit = (decant_memory_available ("/") / 8 + process.used / 8) * 7;
      measured_at = now;
    }
  return decant_budget_new_part (&process, MIN (process.limit / 7 * 4, LARGEST_DEFAULT));
}

DecantBudget *
decant_budget_new (guint64 limit)
{
  return limit == 0 ? new_default () : decant_budget_new_part (NULL, MAX (limit, DECANT_SMALLEST_BUDGET));
}

DecantBudget *
decant_budget_new_part (DecantBudget *whole, guint64 limit)
{
  DecantBudget *part = g_atomic_rc_box_new0 (DecantBudget);

  part->whole = decant_budget_ref (whole);
  part->limit = limit;
  return part;
}

DecantBudget *
decant_budget_new_for_search (DecantBudget *whole, guint64 limit)
{
  DecantBudget *part = decant_budget_new_part (whole, limit != 0 ? limit : G_MAXUINT64);

  part->set_aside = whole != NULL ? whole->limit / 8 : 0;
  return part;
}

DecantBudget *
decant_budget_ref (DecantBudget *budget)
{
  return budget == NULL || budget == &process ? budget : g_atomic_rc_box_acquire (budget);
}

static void
clear_budget (gpointer budget)
{
  decant_budget_unref (((DecantBudget *) budget)->whole);
}

void
decant_budget_unref (DecantBudget *budget)
{
  if (budget != NULL && budget != &process)
    g_atomic_rc_box_release_full (budget, clear_budget);
}

guint64
decant_budget_used (const DecantBudget *budget)
{
  return budget != NULL ? budget->used : 0;
}

static guint64
less (guint64 amount, guint64 part)
{
  return amount - MIN (amount, part);
}

guint64
decant_budget_left (const DecantBudget *budget)
{
  guint64 own = budget != NULL ? less (budget->limit, budget->used) : G_MAXUINT64;
  guint64 shared = budget != NULL ? less (decant_budget_left (budget->whole), budget->set_aside) : own;

  return MIN (own, shared);
}

gboolean
decant_budget_take (DecantBudget *budget, guint64 size)
{
  gboolean fits = FALSE;

  G_LOCK (taking);
  fits = size <= decant_budget_left (budget);
  for (; fits && budget != NULL; budget = budget->whole)
    budget->used += size;
  G_UNLOCK (taking);
  return fits;
}

void
decant_budget_give_back (DecantBudget *budget, guint64 size)
{
  for (; budget != NULL; budget = budget->whole)
    budget->used -= size;
}
