#include "decant-fit.h"

#include <glib/gi18n.h>
#include <math.h>

/* From here on a number takes too much of its card, and stands beside the edge. */
#define FIRST_LONG_NUMBER 10000

/* So few levels read as one state only if they stand on one line. */
#define FEW_JUGS 6

PangoLayout *
decant_more_label (guint count, gboolean is_bold)
{
  return decant_label_new (is_bold, ngettext ("+%u more", "+%u more", count), count);
}

PangoLayout *
decant_gap_label (guint32 n_moves, guint32 n_nodes, gboolean is_on_one_line)
{
  g_autofree char *moves = g_strdup_printf (ngettext ("%'u more move", "%'u more moves", n_moves), n_moves);
  g_autofree char *nodes = g_strdup_printf (ngettext ("%'u node", "%'u nodes", n_nodes), n_nodes);
  PangoLayout *text =
      n_moves == 0
          ? decant_label_new (FALSE, ngettext ("%'u other node", "%'u other nodes", n_nodes), n_nodes)
          : decant_label_new (FALSE, "%s%s%s", moves, is_on_one_line ? " · " : "\n", nodes);

  pango_layout_set_alignment (text, PANGO_ALIGN_CENTER);
  return text;
}

static DecantPoint
take_pill_size (PangoLayout *text)
{
  DecantPoint size = decant_pill_size (text);

  g_object_unref (text);
  return size;
}

static guint
count_rows (const DecantGrid *grid, double taken)
{
  double spare = decant_grid_room (grid).along - taken - DECANT_GRID_MARGIN - grid->length - grid->after;

  return spare < 0 ? 0 : (guint) (spare / decant_grid_row_pitch (grid)) + 1;
}

DecantRoom
decant_fit_room (const DecantFit *fit)
{
  const DecantGrid *grid = &fit->grid;
  double gap = fit->gap_length + DECANT_AFTER_GAP;
  guint with_gap = count_rows (grid, gap);

  /* A single row has the gap before it, and no card before that. */
  return (DecantRoom){ decant_grid_room (grid).across - 2 * grid->overhang, grid->pitch,
                       grid->runs_down ? fit->more_width + 10 : DECANT_PILL_HEIGHT + 12, count_rows (grid, 0),
                       with_gap >= 3 ? with_gap : count_rows (grid, gap + grid->before) };
}

/* Beyond a few, more columns or rows add less than whole numbers do. */
static double
rate (DecantFit *fit)
{
  DecantRoom room = decant_fit_room (fit);
  double n_columns = floor ((room.breadth - room.more_pitch) / room.pitch);
  guint n_jugs = decant_tree_puzzle (decant_subject_tree (fit->grid.subject))->n_jugs;
  gboolean is_wrapped = fit->grid.metrics.jugs_a_line < n_jugs;
  double worth = pow (fmin (n_columns, 4), 0.7) * pow (fmin (room.n_rows_with_gap, 5), 2);

  if (n_columns < 1)
    return 0;
  return worth * (fit->grid.metrics.max_digits == 0 ? 1 : 0.1 * fit->grid.metrics.max_digits + 0.1)
         * (fit->grid.runs_down ? 1 : 0.6) * (is_wrapped && n_jugs <= FEW_JUGS ? 0.3 : 1);
}

gboolean
decant_fit_choose (DecantFit *fit, const DecantSubject *subject, DecantBox area, double note_height)
{
  static const guint digits[] = { 0, 4, 3, 2 };
  const DecantTree *tree = decant_subject_tree (subject);
  guint32 count = decant_tree_count (tree);
  DecantWidths widths = decant_widths_measure (tree, 0);
  double more = take_pill_size (decant_more_label (decant_tree_puzzle (tree)->moves.count, TRUE)).x;
  double gap = fmax (take_pill_size (decant_gap_label (count, count, FALSE)).x,
                     take_pill_size (decant_gap_label (0, count, FALSE)).x);
  double best = 0;

  for (guint choice = 0; choice < G_N_ELEMENTS (digits) * decant_tree_puzzle (tree)->n_jugs; choice++)
    {
      DecantCardStyle style = { TRUE, count < FIRST_LONG_NUMBER, choice / G_N_ELEMENTS (digits) + 1,
                                digits[choice % G_N_ELEMENTS (digits)] };
      DecantMetrics metrics = decant_metrics_new (tree, style);
      double note = style.max_digits > 0 ? note_height : 0;
      DecantBox rest = { area.x, area.y + note, area.width, area.height - note };

      for (gboolean runs_down = FALSE; runs_down <= TRUE; runs_down++)
        {
          DecantFit other = { decant_grid_new (subject, rest, &metrics, widths, runs_down, TRUE),
                              runs_down ? DECANT_PILL_HEIGHT : gap * 1.05,
                              runs_down ? fmax (more, widths.wedge) : more };

          other.grid.after += runs_down ? 0 : fmax (more - metrics.width, 0);
          if (subject->direction == (runs_down ? DECANT_DIRECTION_RIGHT : DECANT_DIRECTION_DOWN)
              || rate (&other) <= best)
            continue;
          best = rate (&other);
          *fit = other;
        }
    }
  return best > 0;
}
