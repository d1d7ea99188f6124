#include "decant-formats.h"
#include "decant-words.h"

/* Graphviz reads backslash escapes and HTML entities in a quoted label. */
static char *
escape (const char *text)
{
  GString *escaped = g_string_new (text);

  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  g_string_replace (escaped, "&", "&amp;", 0);
  g_string_replace (escaped, "\n", "\\n", 0);
  return g_string_free (escaped, FALSE);
}

static const char *
style_of (DecantLook look)
{
  if (look & DECANT_LOOK_GHOST)
    return ", style=\"rounded,dotted\", fontcolor=gray40";
  if (look & DECANT_LOOK_GOAL)
    return ", peripheries=2, penwidth=2, color=\"#1b8553\"";
  if (look & DECANT_LOOK_SOLUTION)
    return ", penwidth=2, color=\"#1c71d8\"";
  return look & DECANT_LOOK_QUEUED ? ", style=\"rounded,dashed\"" : "";
}

static void
write_node (DecantWriter *writer, const DecantScene *scene, DecantItem item, DecantLook look,
            const char *name)
{
  DecantState state = decant_layout_state (scene->layout, item);
  DecantNode original = decant_layout_original (scene->layout, item);
  char *at = stpcpy (DECANT_LITERAL (decant_writer_begin (writer), "  "), name);

  at = look & DECANT_LOOK_GHOST ? DECANT_LITERAL (at, " [label=\"= #") : DECANT_LITERAL (at, " [label=\"#");
  at = DECANT_LITERAL (decant_write_number (at, original + 1), "\\n");
  at = scene->is_blank && original != 0
           ? DECANT_LITERAL (at, "________")
           : decant_write_state (at, &state, decant_tree_puzzle (decant_layout_tree (scene->layout))->n_jugs,
                                 ' ');
  at = stpcpy (DECANT_LITERAL (at, "\""), style_of (look));
  decant_writer_end (writer, DECANT_LITERAL (at, "];\n"));
}

static void
write_item (DecantWriter *writer, const DecantScene *scene, GStrv labels, guint32 level, DecantItem item)
{
  const DecantLayout *layout = scene->layout;
  DecantLook look = decant_scene_look (scene, level, item);
  DecantNode original = decant_layout_original (layout, item);
  char name[12] = { look & DECANT_LOOK_GHOST ? 'd' : 'n' };
  char *at = NULL;

  decant_write_number (name + 1, look & DECANT_LOOK_GHOST ? item : original + 1);
  write_node (writer, scene, item, look, name);
  if (level == 0)
    return;

  at = decant_write_number (DECANT_LITERAL (decant_writer_begin (writer), "  n"),
                            decant_layout_node (layout, decant_layout_parent (layout, item)) + 1);
  at = DECANT_LITERAL (stpcpy (DECANT_LITERAL (at, " -> "), name), " [label=\" ");
  at = stpcpy (at, labels[decant_moves_place (&decant_tree_puzzle (decant_layout_tree (layout))->moves,
                                              decant_layout_move (layout, item))
                          - 1]);
  at = stpcpy (at, look & DECANT_LOOK_GHOST ? "\", style=dotted" : "\"");
  if (look & (DECANT_LOOK_SOLUTION | DECANT_LOOK_GOAL))
    at = DECANT_LITERAL (at, ", penwidth=2.5, color=\"#1c71d8\"");
  decant_writer_end (writer, DECANT_LITERAL (at, "];\n"));

  if (look & DECANT_LOOK_GHOST && decant_layout_item (layout, original) != DECANT_NO_ITEM)
    decant_writer_printf (writer, "  %s -> n%u [style=dotted, color=gray75, constraint=false];\n", name,
                          original + 1);
}

void
decant_write_dot (DecantWriter *writer, const DecantReport *report, const DecantScene *scene)
{
  const DecantMoves *moves = &decant_tree_puzzle (report->tree)->moves;
  g_autofree char *caption = decant_picture_caption (report, scene->layout);
  g_autofree char *heading = g_strjoin ("\n", report->title != NULL ? report->title : "", caption, NULL);
  g_autofree char *label = escape (g_strchug (heading));
  g_auto (GStrv) labels = g_new0 (char *, moves->count + 1);
  guint32 count = decant_layout_count (scene->layout);

  for (guint i = 0; i < moves->count; i++)
    labels[i] = decant_words_move_label (moves->move[i]);
  decant_writer_printf (writer,
                        "digraph decant {\n"
                        "  graph [label=\"%s\", labelloc=t, ordering=out, fontname=Sans, fontsize=11];\n"
                        "  node [shape=box, style=rounded, fontname=Sans];\n"
                        "  edge [fontname=Sans, fontsize=10];\n",
                        label);
  for (guint32 item = 0, level = 0; item < count && decant_writer_continues (writer, item, count); item++)
    {
      level += item == decant_layout_level_start (scene->layout, level + 1);
      write_item (writer, scene, labels, level, item);
    }
  decant_writer_put (writer, "}\n");
}
