#include "decant-futility.h"

#define SOURCE ((DecantOpenEnds) 1)
#define DESTINATION ((DecantOpenEnds) 1 << 32)

static guint
jugs_of (DecantMove move)
{
  return ((1U << move.from) | (1U << move.to)) & ~(1U << DECANT_OUTSIDE);
}

/* An end of @next is left closed if the move to its detour has that end too. */
static DecantOpenEnds
own_ends (const DecantMoves *moves, DecantMove last, guint ending, DecantMove next)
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
  if (emptied && next.from == last.to && decant_moves_place (moves, (DecantMove){ last.from, next.to }) != 0)
    return SOURCE;

  /* Topping up what filled a jug: the detour pours into that jug directly. */
  if (filled && next.to == last.from && decant_moves_place (moves, (DecantMove){ next.from, last.to }) != 0)
    return DESTINATION;
  return SOURCE | DESTINATION;
}

static DecantOpenEnds
common_ends (DecantMove a, DecantMove b)
{
  return (a.from == b.from ? SOURCE : 0) | (a.to == b.to ? DESTINATION : 0);
}

void
decant_futility_init (DecantFutility *table, const DecantMoves *moves, guint first, gboolean has_detours)
{
  for (guint making = 0; making < moves->count << DECANT_MAKING_SHIFT; making++)
    {
      DecantMove last = moves->move[making >> DECANT_MAKING_SHIFT];
      guint ending =
          has_detours ? making & (DECANT_MAKING_EMPTIED | DECANT_MAKING_FILLED) : DECANT_MAKING_UNKNOWN;

      for (guint i = first; i < MIN (first + 32, moves->count); i++)
        {
          table[making].own |= own_ends (moves, last, ending, moves->move[i]) << (i - first);
          table[making].siblings |= common_ends (last, moves->move[i]) << (i - first);
        }
    }
}
