#include "decant-footer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "decant-figure-paint.h"
#include "decant-fit.h"
#include "decant-legend.h"
#include "decant-print.h"

#define MARGIN 12.0
#define SPACING 6.0

/* Pieces are set from left to right. */
typedef struct
{
  DecantFigure *figure;
  const DecantSubject *subject;
  DecantPoint at;
  double end;

  DecantNode focus;
  DecantMove skips[DECANT_MAX_MOVES];
  guint n_skips;
} Line;

/* What has been set from @start on, after the first @n_pieces, stays only if it fits. */
static gboolean
keep_if_fitting (Line *line, double start, guint n_pieces)
{
  if (line->at.x - SPACING <= line->end)
    return TRUE;
  g_array_set_size (line->figure->pieces, n_pieces);
  line->at.x = start;
  return FALSE;
}

static void
set_text (Line *line, PangoLayout *text)
{
  line->at.x += decant_figure_add_text (line->figure, text, line->at, 0, 1)->box.width + SPACING;
}

static DecantPiece *
set_piece (Line *line, DecantPiece piece, DecantPoint size)
{
  piece.box = (DecantBox){ round (line->at.x), round (line->at.y - size.y / 2), size.x, size.y };
  line->at.x += size.x + SPACING;
  return decant_figure_add (line->figure, piece);
}

static DecantPiece
begin_skip (const Line *line, DecantPieceKind kind, DecantMove move)
{
  DecantNode original =
      decant_branch_original (line->figure->tree, line->focus, move, line->subject->originals);

  return (DecantPiece){ kind, .look = DECANT_LOOK_GHOST,
                        .click = original != DECANT_NO_NODE ? DECANT_CLICK_SELECTS : DECANT_CLICK_NOTHING,
                        .node = original };
}

static void
set_heading (Line *line)
{
  set_text (line, decant_label_new (TRUE, _ ("Skipped from node %u:"), line->focus + 1));
  line->at.x += SPACING;
}

static gboolean
set_skips_as_cards (Line *line)
{
  const DecantTree *tree = line->figure->tree;
  DecantMetrics metrics = decant_metrics_new (tree, (DecantCardStyle){ TRUE, TRUE, .n_lines = 1 });
  guint n_pieces = line->figure->pieces->len;
  double start = line->at.x;

  metrics.height -= metrics.cost_height;
  set_heading (line);
  for (guint i = 0; i < line->n_skips && line->at.x < line->end + 100; i++)
    {
      DecantPiece card = begin_skip (line, DECANT_PIECE_CARD, line->skips[i]);

      card.state = decant_branch_state (tree, line->focus, line->skips[i]);
      card.metrics = metrics;
      card.is_blank = line->subject->is_blank;
      line->at.x += i > 0 ? SPACING : 0;
      set_text (line, decant_label_new (FALSE, "%s",
                                        DECANT_BRIEF_MOVE (decant_tree_puzzle (tree), line->skips[i])));
      set_piece (line, card, (DecantPoint){ metrics.width, metrics.height });
    }
  return keep_if_fitting (line, start, n_pieces);
}

static gboolean
set_chip (Line *line, DecantMove move)
{
  DecantPiece chip = begin_skip (line, DECANT_PIECE_PILL, move);
  DecantText name = decant_print_move (decant_tree_puzzle (line->figure->tree), move, TRUE);
  double start = line->at.x;

  chip.text = chip.node != DECANT_NO_NODE ? decant_label_new (FALSE, "%s = #%u", name.text, chip.node + 1)
                                          : decant_label_new (FALSE, "%s = …", name.text);
  set_piece (line, chip, decant_pill_size (chip.text));
  return keep_if_fitting (line, start, line->figure->pieces->len - 1);
}

/* Returns the skip after the last that fits. */
static guint
set_chips (Line *line, guint first)
{
  while (first < line->n_skips && set_chip (line, line->skips[first]))
    first++;
  return first;
}

static void
set_skips_as_chips (Line *line)
{
  const DecantTurns *turns = &line->subject->turns;
  g_autoptr (PangoLayout) widest_more = decant_more_label (line->n_skips, FALSE);
  double end = line->end;
  guint n_pieces = 0;
  double start = 0;
  guint first = 0;
  guint next = 0;

  if (end - line->at.x > 480)
    set_heading (line);
  n_pieces = line->figure->pieces->len;
  start = line->at.x;
  if (set_chips (line, 0) == line->n_skips)
    return;

  line->end -= decant_pill_size (widest_more).x + SPACING;
  for (guint turn = 0; turn <= (turns->parent == line->focus ? turns->n_skip_turns : 0); turn++)
    {
      g_array_set_size (line->figure->pieces, n_pieces);
      line->at.x = start;
      first = next < line->n_skips ? next : 0;
      next = set_chips (line, first);
    }
  line->at.x = line->end + SPACING;
  set_piece (line,
             (DecantPiece){ DECANT_PIECE_PILL,
                            .text = decant_more_label (line->n_skips - (next - first), FALSE),
                            .click = DECANT_CLICK_TURNS_SKIPS, .node = line->focus },
             decant_pill_size (widest_more));
}

static void
list_skips (Line *line)
{
  DecantBranch branches[DECANT_MAX_MOVES];
  guint count = decant_branches_list (line->subject->census, line->focus, TRUE, branches);

  for (guint i = 0; i < count; i++)
    if (branches[i].is_skipped)
      line->skips[line->n_skips++] = branches[i].move;
}

/* Returns a piece of the tree that has @look, or NULL. The start needs no key. */
static const DecantPiece *
find_example (const DecantFigure *figure, DecantPieceKind kind, DecantLook look)
{
  const DecantLook telling = DECANT_LOOK_GOAL | DECANT_LOOK_SOLUTION | DECANT_LOOK_QUEUED | DECANT_LOOK_GHOST;

  for (guint i = 0; i < figure->pieces->len && !(look & DECANT_LOOK_START); i++)
    {
      const DecantPiece *piece = decant_figure_piece (figure, i);
      DecantLook seen = piece->look & DECANT_LOOK_GOAL ? DECANT_LOOK_GOAL : piece->look;

      if (piece->kind == kind && piece->key != 0 && (look != 0 ? (seen & look) != 0 : (seen & telling) == 0))
        return piece;
    }
  return NULL;
}

static void
set_key (Line *line, DecantPiece sample, DecantPoint size, const char *name)
{
  guint n_pieces = line->figure->pieces->len;
  double start = line->at.x;

  line->at.x += 10;
  set_piece (line, sample, size);
  if (name != NULL)
    set_text (line, decant_label_new (FALSE, "%s", name));
  keep_if_fitting (line, start, n_pieces);
}

/* It is set after the rest, with the least obvious looks first, and then moved to the line's end. */
static void
set_legend (Line *line)
{
  DecantFigure *figure = line->figure;
  DecantLegend legend = decant_legend_new (figure->tree, TRUE, TRUE);
  guint first = figure->pieces->len;

  if (find_example (figure, DECANT_PIECE_WEDGE, 0) != NULL)
    {
      PangoLayout *text = decant_label_new (FALSE, "%s", _ ("Nodes not shown"));

      set_key (line, (DecantPiece){ DECANT_PIECE_WEDGE, .text = text },
               (DecantPoint){ DECANT_WEDGE_ROOM + decant_text_size (text).x, DECANT_LABEL_HEIGHT }, NULL);
    }
  for (guint i = legend.count; i-- > 0;)
    {
      const DecantPiece *example = find_example (figure, DECANT_PIECE_CARD, legend.looks[i]);

      if (example != NULL)
        set_key (line,
                 (DecantPiece){ DECANT_PIECE_SAMPLE, .look = legend.looks[i], .metrics = example->metrics },
                 (DecantPoint){ DECANT_SAMPLE_WIDTH, DECANT_SAMPLE_HEIGHT }, legend.names[i]);
    }
  for (guint i = first; i < figure->pieces->len; i++)
    decant_figure_piece (figure, i)->box.x += floor (line->end + SPACING - line->at.x);
}

void
decant_footer_add (DecantFigure *figure, const DecantSubject *subject, DecantBox area, gboolean lists_skips,
                   const char *hint)
{
  Line line = { figure,
                subject,
                { area.x + MARGIN, area.y + area.height / 2 },
                area.x + area.width - MARGIN,
                decant_subject_focus (subject) };

  decant_figure_add (figure, (DecantPiece){ DECANT_PIECE_RULE, .box = area });
  if (lists_skips && !subject->hides_moves)
    list_skips (&line);
  if (line.n_skips > 0)
    {
      if (!set_skips_as_cards (&line))
        set_skips_as_chips (&line);
      return;
    }
  if (hint != NULL)
    {
      set_text (&line, decant_label_new (FALSE, "%s", hint));
      keep_if_fitting (&line, area.x + MARGIN, figure->pieces->len - 1);
    }
  set_legend (&line);
}
