#include "decant-lineup.h"

#include "decant-fit.h"
#include "decant-narration.h"

#define HEADING_HEIGHT 22.0
#define RING 6.0 /* the room around a card for being selected */
#define ROOM_FOR_MORE 130.0

DecantLineup
decant_lineup_at (const DecantTree *tree, DecantMoment moment)
{
  DecantLineup lineup = { moment };

  lineup.size = decant_replay_frontier (tree, moment, lineup.nodes, DECANT_LINEUP_MOST);
  return lineup;
}

/* On as few lines as leave room for one card. */
static DecantMetrics
choose_metrics (const DecantTree *tree, double width)
{
  DecantCardStyle style = { TRUE, TRUE, .n_lines = 1 };
  DecantMetrics metrics = decant_metrics_new (tree, style);

  while (metrics.width + 2 * RING + ROOM_FOR_MORE > width
         && ++style.n_lines <= decant_tree_puzzle (tree)->n_jugs)
    metrics = decant_metrics_new (tree, style);
  return metrics;
}

double
decant_lineup_height (const DecantTree *tree, double width)
{
  return HEADING_HEIGHT + choose_metrics (tree, width).height + RING;
}

void
decant_lineup_add (DecantFigure *figure, const DecantLineup *lineup, DecantNode selected, DecantBox area)
{
  const DecantTree *tree = figure->tree;
  DecantMetrics metrics = choose_metrics (tree, area.width);
  g_autofree char *heading = decant_narrate_frontier (tree, lineup->moment, lineup->size);
  double pitch = metrics.width + RING + 2;
  double room =
      area.width - RING
      - (lineup->size * pitch > area.width - RING || lineup->size > DECANT_LINEUP_MOST ? ROOM_FOR_MORE : 0);
  guint n_shown = MIN (MIN (lineup->size, DECANT_LINEUP_MOST), (guint) MAX (room / pitch, 0));
  DecantBox box = { area.x + RING, area.y + HEADING_HEIGHT, metrics.width, metrics.height };

  decant_figure_add_text (figure, decant_label_new (TRUE, "%s", heading),
                          (DecantPoint){ box.x, area.y + DECANT_LABEL_HEIGHT / 2 }, 0, 1);
  for (guint i = 0; i < n_shown; i++, box.x += pitch)
    {
      DecantNode node = lineup->nodes[i];
      g_autofree char *cost = decant_narrate_cost (tree, lineup->moment, node);
      DecantPiece *card = decant_figure_add (
          figure, (DecantPiece){ DECANT_PIECE_CARD, decant_key (DECANT_ROLE_WAITING, node), box,
                                 .look = (decant_tree_has_stack (tree) ? 0 : DECANT_LOOK_QUEUED)
                                         | (node == selected ? DECANT_LOOK_SELECTED : 0),
                                 .click = DECANT_CLICK_SELECTS, .node = node,
                                 .state = decant_tree_state (tree, node), .metrics = metrics });

      g_strlcpy (card->cost, cost != NULL ? cost : "", sizeof card->cost);
    }
  if (n_shown < lineup->size)
    {
      PangoLayout *text = decant_more_label (lineup->size - n_shown, FALSE);
      DecantPoint size = decant_pill_size (text);

      decant_figure_add (figure,
                         (DecantPiece){ DECANT_PIECE_PILL,
                                        .box = { box.x, box.y + (box.height - size.y) / 2, size.x, size.y },
                                        .text = text });
    }
}
