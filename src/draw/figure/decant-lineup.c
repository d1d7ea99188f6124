#include "decant-lineup.h"

#include <math.h>

#include "decant-fit.h"
#include "decant-narration.h"

#define HEADING_HEIGHT 22.0
#define RING DECANT_LINEUP_RING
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

static void
add_card (DecantFigure *figure, DecantMoment moment, DecantPiece card)
{
  g_autofree char *cost = decant_narrate_cost (figure->tree, moment, card.node);

  card.key = decant_key (DECANT_ROLE_WAITING, card.node);
  card.look |= decant_tree_has_stack (figure->tree) ? 0 : DECANT_LOOK_QUEUED;
  card.click = DECANT_CLICK_SELECTS;
  card.state = decant_tree_state (figure->tree, card.node);
  g_strlcpy (card.cost, cost != NULL ? cost : "", sizeof card.cost);
  decant_figure_add (figure, card);
}

void
decant_lineup_add (DecantFigure *figure, const DecantLineup *lineup, DecantNode selected, DecantBox area)
{
  const DecantTree *tree = figure->tree;
  DecantMetrics wide = choose_metrics (tree, area.width + ROOM_FOR_MORE);
  gboolean has_rows = area.height >= HEADING_HEIGHT + 2 * (wide.height + RING) + 2;
  DecantMetrics metrics = has_rows ? wide : choose_metrics (tree, area.width);
  g_autofree char *words = decant_narrate_frontier (tree, lineup->moment, lineup->size);
  g_autoptr (PangoLayout) widest_more = decant_more_label (lineup->size, FALSE);
  PangoLayout *heading = decant_label_new (TRUE, "%s", words);
  DecantBox box = { area.x + RING, area.y + HEADING_HEIGHT, metrics.width, metrics.height };
  double right = area.x + area.width - RING;
  double bottom = area.y + area.height - RING;
  guint n_shown = 0;

  decant_text_confine (heading, (DecantPoint){ area.width - 2 * RING, DECANT_LABEL_HEIGHT });
  decant_figure_add_text (figure, heading, (DecantPoint){ box.x, area.y + DECANT_LABEL_HEIGHT / 2 }, 0, 1)
      ->look = DECANT_LOOK_SELECTED;
  for (; n_shown < MIN (lineup->size, DECANT_LINEUP_MOST); n_shown++)
    {
      DecantNode node = lineup->nodes[n_shown];
      gboolean is_last_row = box.y + 2 * box.height + RING + 2 > bottom;
      double after = is_last_row && n_shown + 1 < lineup->size
                         ? RING + 2
                               + fmin (decant_pill_size (widest_more).x,
                                       lineup->size == n_shown + 2 ? box.width : G_MAXINT)
                         : 0;

      if (box.x + box.width + after > right || box.y + box.height > bottom + 1)
        break;
      add_card (figure, lineup->moment,
                (DecantPiece){ DECANT_PIECE_CARD, .box = box,
                               .look = node == selected ? DECANT_LOOK_SELECTED : 0, .node = node,
                               .metrics = metrics });
      box.x += box.width + RING + 2;
      if (!is_last_row && box.x + box.width > right)
        box = (DecantBox){ area.x + RING, box.y + box.height + RING + 2, box.width, box.height };
    }
  if (n_shown < lineup->size)
    {
      PangoLayout *text = decant_more_label (lineup->size - n_shown, FALSE);
      DecantPoint size = decant_pill_size (text);

      decant_figure_add (figure,
                         (DecantPiece){ DECANT_PIECE_PILL,
                                        .box = { box.x, box.y + (n_shown > 0 ? (box.height - size.y) / 2 : 0),
                                                 size.x, size.y },
                                        .text = text });
    }
}
