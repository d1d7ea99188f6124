#include "decant-moves.h"

#include <glib/gi18n.h>

#include "decant-digits.h"
#include "decant-list.h"
#include "decant-parse.h"

const char *const decant_move_kind_ids[] = { "pour", "fill", "empty", NULL };

char *
decant_move_write_name (DecantMove move, char *name)
{
  DecantMoveKind kind = decant_move_kind (move);

  if (kind == DECANT_MOVE_POUR)
    {
      name = decant_write_number (name, move.from + 1);
      *name++ = '-';
    }
  else
    name = g_stpcpy (name, decant_move_kind_ids[kind]);
  name = decant_write_number (name, (kind == DECANT_MOVE_EMPTY ? move.from : move.to) + 1);
  *name = '\0';
  return name;
}

void
decant_moves_add (DecantMoves *moves, DecantMove move)
{
  if (decant_moves_place (moves, move) != 0)
    return;
  moves->move[moves->count++] = move;
  moves->place[move.from][move.to] = moves->count;
}

void
decant_moves_add_kind (DecantMoves *moves, DecantMoveKind kind, guint n_jugs)
{
  for (guint jug = 0; jug < n_jugs; jug++)
    if (kind == DECANT_MOVE_FILL)
      decant_moves_add (moves, (DecantMove){ DECANT_OUTSIDE, jug });
    else if (kind == DECANT_MOVE_EMPTY)
      decant_moves_add (moves, (DecantMove){ jug, DECANT_OUTSIDE });
    else
      for (guint to = 0; to < n_jugs; to++)
        if (to != jug)
          decant_moves_add (moves, (DecantMove){ jug, to });
}

guint
decant_moves_count_kind (const DecantMoves *moves, DecantMoveKind kind)
{
  guint count = 0;

  for (guint i = 0; i < moves->count; i++)
    count += decant_move_kind (moves->move[i]) == kind;
  return count;
}

static gboolean
parse_jug (const char *text, const char *item, guint n_jugs, guint8 *jug, GError **error)
{
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 1, n_jugs, &number, NULL))
    return decant_refuse (error, _ ("“%s” names jug %s, but the jugs are numbered 1 to %u"), item, text,
                          n_jugs);
  *jug = number - 1;
  return TRUE;
}

static gboolean
parse_item (const char *item, guint n_jugs, DecantMoves *moves, GError **error)
{
  DecantMove move = { DECANT_OUTSIDE, DECANT_OUTSIDE };
  g_auto (GStrv) parts = NULL;
  guint kind = 0;

  if (decant_parse_word (item, decant_move_kind_ids, &kind, NULL))
    {
      decant_moves_add_kind (moves, kind, n_jugs);
      return TRUE;
    }

  parts = g_regex_split_simple ("^(fill|empty|[0-9]+-)([0-9]+)\\z", item, 0, 0);
  if (g_strv_length (parts) < 3)
    return decant_refuse (error, _ ("“%s” is not a move such as pour, fill, empty, 1-2, fill1 or empty1"),
                          item);
  if (!parse_jug (parts[2], item, n_jugs, parts[1][0] == 'e' ? &move.from : &move.to, error))
    return FALSE;
  if (g_ascii_isdigit (parts[1][0])
      && !parse_jug (g_strchomp (g_strdelimit (parts[1], "-", ' ')), item, n_jugs, &move.from, error))
    return FALSE;
  if (move.from == move.to)
    return decant_refuse (error, _ ("“%s” pours a jug into itself"), item);
  decant_moves_add (moves, move);
  return TRUE;
}

char *
decant_moves_close_up (const char *text)
{
  g_autoptr (GRegex) arrow = g_regex_new ("(?<=[0-9]) *(?:->|→|–|-|>) *(?=[0-9])", 0, 0, NULL);
  g_autoptr (GRegex) gap = g_regex_new ("(?<=fill|empty) +(?=[0-9]++(?!-))", 0, 0, NULL);
  g_autofree char *pours = g_regex_replace_literal (arrow, text, -1, 0, "-", 0, NULL);

  return g_regex_replace_literal (gap, pours, -1, 0, "", 0, NULL);
}

gboolean
decant_moves_parse (const char *text, guint n_jugs, DecantMoves *moves, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_autofree char *closed = decant_moves_close_up (plain[0] != '\0' ? plain : "pour");
  g_auto (GStrv) items = NULL;

  *moves = (DecantMoves){ 0 };
  if (g_str_equal (closed, "none"))
    return TRUE;

  items = decant_parse_list (closed, error);
  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    if (!parse_item (items[i], n_jugs, moves, error))
      return FALSE;
  return items != NULL;
}

char *
decant_moves_to_text (const DecantMoves *moves, const DecantMoves *possible, gboolean *only_kinds)
{
  GString *text = g_string_new (
      moves->count == 0 && decant_moves_count_kind (possible, DECANT_MOVE_POUR) > 0 ? "none" : NULL);
  gboolean single_named = FALSE;

  for (guint i = 0; i < moves->count;)
    {
      DecantMoveKind kind = decant_move_kind (moves->move[i]);
      DecantMoves whole = { 0 };
      char name[DECANT_MOVE_NAME_SIZE];
      gboolean is_whole = FALSE;

      for (guint other = 0; other < possible->count; other++)
        if (decant_move_kind (possible->move[other]) == kind)
          decant_moves_add (&whole, possible->move[other]);
      is_whole = i + whole.count <= moves->count
                 && memcmp (whole.move, moves->move + i, whole.count * sizeof (DecantMove)) == 0;
      decant_move_write_name (moves->move[i], name);
      g_string_append_printf (text, "%s%s", i > 0 ? "," : "", is_whole ? decant_move_kind_ids[kind] : name);
      single_named |= !is_whole;
      i += is_whole ? whole.count : 1;
    }
  if (only_kinds != NULL)
    *only_kinds = !single_named;
  return g_string_free (text, FALSE);
}
