#include "decant-futility.h"

#define SOURCE ((DecantOpenEnds) 1)
#define DESTINATION ((DecantOpenEnds) 1 << 32)

typedef struct
{
  gboolean has[DECANT_MAX_JUGS + 1][DECANT_MAX_JUGS + 1];
} Allowed;

static guint
jugs_of (DecantMove move)
{
  return ((1U << move.from) | (1U << move.to)) & ~(1U << DECANT_OUTSIDE);
}

/* An end of @next is left closed if the move to its detour has that end too. */
static DecantOpenEnds
own_ends (const Allowed *allowed, DecantMove last, guint ending, DecantMove next)
{
  gboolean emptied = (ending & DECANT_MAKING_EMPTIED) != 0;
  gboolean filled = (ending & DECANT_MAKING_FILLED) != 0;

  if (ending == DECANT_MAKING_UNKNOWN)
    return SOURCE | DESTINATION;
  if ((jugs_of (last) & jugs_of (next)) == 0 || (next.from == last.to && next.to == last.from))
    return 0;

  /* These move nothing. */
  if ((emptied && next.from == last.from) || (filled && next.to == last.to))
    return 0;

  /* Passing on what emptied a jug: the detour pours that jug there directly. */
  if (emptied && next.from == last.to && allowed->has[last.from][next.to])
    return SOURCE;

  /* Topping up what filled a jug: the detour pours into that jug directly. */
  if (filled && next.to == last.from && allowed->has[next.from][last.to])
    return DESTINATION;
  return SOURCE | DESTINATION;
}

static DecantOpenEnds
common_ends (DecantMove a, DecantMove b)
{
  return (a.from == b.from ? SOURCE : 0) | (a.to == b.to ? DESTINATION : 0);
}

void
decant_futility_init (DecantFutility *table, const DecantMove *moves, guint n_moves, guint first)
{
  Allowed allowed = { 0 };

  for (guint i = 0; i < n_moves; i++)
    allowed.has[moves[i].from][moves[i].to] = TRUE;

  for (guint making = 0; making < n_moves << DECANT_MAKING_SHIFT; making++)
    {
      DecantMove last = moves[making >> DECANT_MAKING_SHIFT];
      guint ending = making & (DECANT_MAKING_EMPTIED | DECANT_MAKING_FILLED);

      for (guint i = first; i < MIN (first + 32, n_moves); i++)
        {
          table[making].own |= own_ends (&allowed, last, ending, moves[i]) << (i - first);
          table[making].siblings |= common_ends (last, moves[i]) << (i - first);
        }
    }
}
