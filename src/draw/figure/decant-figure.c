#include "decant-figure.h"

#include <math.h>

/* A piece that comes or goes is out of sight for the rest of a glide, so that the two do not muddle. */
#define FADING_SHARE 0.7

static void
clear_piece (gpointer piece)
{
  g_clear_object (&((DecantPiece *) piece)->text);
}

DecantFigure *
decant_figure_new (DecantTree *tree)
{
  DecantFigure *figure = g_new0 (DecantFigure, 1);

  figure->tree = decant_tree_ref (tree);
  figure->pieces = g_array_new (FALSE, FALSE, sizeof (DecantPiece));
  g_array_set_clear_func (figure->pieces, clear_piece);
  return figure;
}

void
decant_figure_free (DecantFigure *figure)
{
  decant_tree_unref (figure->tree);
  g_array_unref (figure->pieces);
  g_free (figure);
}

DecantPiece *
decant_figure_add (DecantFigure *figure, DecantPiece piece)
{
  piece.zoom = piece.zoom > 0 ? piece.zoom : 1;
  g_array_append_val (figure->pieces, piece);
  return decant_figure_piece (figure, figure->pieces->len - 1);
}

DecantPiece *
decant_figure_add_text (DecantFigure *figure, PangoLayout *text, DecantPoint at, double align, double zoom)
{
  DecantPoint size = decant_text_size (text);
  DecantBox box = { at.x - size.x * zoom * align, at.y - size.y * zoom / 2, size.x * zoom, size.y * zoom };

  return decant_figure_add (figure,
                            (DecantPiece){ DECANT_PIECE_TEXT, .box = box, .zoom = zoom, .text = text });
}

PangoLayout *
decant_label_new (gboolean is_bold, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return decant_text_new (text, DECANT_LABEL_SIZE, is_bold);
}

DecantPoint
decant_pill_size (PangoLayout *text)
{
  return (DecantPoint){ ceil (decant_text_size (text).x) + 18,
                        DECANT_PILL_HEIGHT + (pango_layout_get_line_count (text) - 1) * DECANT_LABEL_HEIGHT };
}

const DecantPiece *
decant_figure_pick (const DecantFigure *figure, double x, double y)
{
  for (guint i = 0; i < figure->pieces->len; i++)
    {
      const DecantPiece *piece = decant_figure_piece (figure, i);

      if (piece->click != DECANT_CLICK_NOTHING && decant_box_contains (decant_box_grow (piece->box, 3), x, y))
        return piece;
    }
  return NULL;
}

const DecantPiece *
decant_figure_card (const DecantFigure *figure, DecantNode node)
{
  for (guint i = 0; i < figure->pieces->len; i++)
    {
      const DecantPiece *piece = decant_figure_piece (figure, i);

      if (piece->kind == DECANT_PIECE_CARD && piece->node == node && !(piece->look & DECANT_LOOK_GHOST))
        return piece;
    }
  return NULL;
}

static GHashTable *
index_by_key (const DecantFigure *figure)
{
  GHashTable *index = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < figure->pieces->len; i++)
    if (decant_figure_piece (figure, i)->key != 0)
      g_hash_table_insert (index, &decant_figure_piece (figure, i)->key, decant_figure_piece (figure, i));
  return index;
}

static gboolean
is_waiting (const DecantPiece *piece)
{
  return piece->key == decant_key (DECANT_ROLE_WAITING, piece->node);
}

/* How far the cards that stay move, on average, in the lineup or in the tree. Those that come and go move
 * with them. */
static DecantPoint
measure_drift (GHashTable *before, const DecantFigure *to, gboolean of_lineup)
{
  DecantPoint sum = { 0, 0 };
  guint count = 0;

  for (guint i = 0; i < to->pieces->len; i++)
    {
      const DecantPiece *piece = decant_figure_piece (to, i);
      const DecantPiece *old = g_hash_table_lookup (before, &piece->key);

      if (old == NULL || piece->kind != DECANT_PIECE_CARD || is_waiting (piece) != of_lineup)
        continue;
      sum = (DecantPoint){ sum.x + piece->box.x - old->box.x, sum.y + piece->box.y - old->box.y };
      count++;
    }
  return (DecantPoint){ sum.x / MAX (count, 1), sum.y / MAX (count, 1) };
}

static double
mix (double from, double to, double share)
{
  return from + (to - from) * share;
}

static DecantPiece *
add_copy (DecantFigure *figure, const DecantPiece *piece, const DecantPoint drifts[2], double share)
{
  DecantPoint drift = drifts[is_waiting (piece)];
  DecantPiece *copy = decant_figure_add (figure, *piece);

  if (copy->text != NULL)
    g_object_ref (copy->text);
  copy->box.x += drift.x * share;
  copy->box.y += drift.y * share;
  return copy;
}

DecantFigure *
decant_figure_blend (const DecantFigure *from, const DecantFigure *to, double share)
{
  DecantFigure *blend = decant_figure_new (to->tree);
  g_autoptr (GHashTable) before = index_by_key (from);
  g_autoptr (GHashTable) after = index_by_key (to);
  const DecantPoint drifts[] = { measure_drift (before, to, FALSE), measure_drift (before, to, TRUE) };

  blend->is_whole = to->is_whole;
  blend->runs_down = to->runs_down;
  blend->profile = to->profile;
  for (guint i = 0; i < from->pieces->len && share < FADING_SHARE; i++)
    {
      const DecantPiece *old = decant_figure_piece (from, i);

      if (old->key != 0 && !g_hash_table_contains (after, &old->key))
        add_copy (blend, old, drifts, share)->fade = mix (old->fade, 1, share / FADING_SHARE);
    }
  for (guint i = 0; i < to->pieces->len; i++)
    {
      const DecantPiece *piece = decant_figure_piece (to, i);
      const DecantPiece *old = g_hash_table_lookup (before, &piece->key);
      DecantPiece *copy = add_copy (blend, piece, drifts, piece->key != 0 ? share - 1 : 0);

      if (old == NULL)
        {
          copy->fade = piece->key != 0 ? MIN ((1 - share) / FADING_SHARE, 1) : 0;
          continue;
        }
      copy->box = (DecantBox){ mix (old->box.x, piece->box.x, share), mix (old->box.y, piece->box.y, share),
                               mix (old->box.width, piece->box.width, share),
                               mix (old->box.height, piece->box.height, share) };
      copy->zoom = mix (old->zoom, piece->zoom, share);
      copy->fade = mix (old->fade, 0, share);
    }
  return blend;
}
