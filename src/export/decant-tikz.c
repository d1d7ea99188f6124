/* A LaTeX document with one tikzpicture for each puzzle, placed as on the screen. */
#include "decant-formats.h"
#include "decant-words.h"

static const char preamble[] = "\\documentclass[tikz,border=6pt]{standalone}\n"
                               "\\usepackage{iftex}\n"
                               "% Chinese text needs XeLaTeX.\n"
                               "\\ifXeTeX\\usepackage{fontspec}\\IfFontExistsTF{Noto Sans CJK "
                               "SC}{\\setsansfont{Noto Sans CJK SC}}{}\n"
                               "  \\XeTeXlinebreaklocale \"zh\"\\XeTeXlinebreakskip=0pt plus 1pt\\fi\n"
                               "\\begin{document}\n";

/* A unit is a screen pixel. */
static const char styles[] =
    "\\begin{tikzpicture}[x=0.75pt, y=-0.75pt, font=\\sffamily\\small,\n"
    "  state/.style={draw=black!55, fill=white, rounded corners=4pt, align=center, inner sep=3pt},\n"
    "  queued/.style={state, dashed},\n"
    "  duplicate/.style={state, dotted, text=black!60},\n"
    "  solution/.style={state, draw=blue!75!black, fill=blue!6, very thick},\n"
    "  goal/.style={state, draw=green!45!black, fill=green!8, thick, double},\n"
    "  link/.style={draw=black!55},\n"
    "  way/.style={draw=blue!75!black, very thick},\n"
    "  move/.style={fill=white, inner sep=1pt, above=4pt, font=\\sffamily\\scriptsize}]\n";

static char *
escape (const char *text)
{
  static const char *const replacements[][2] = {
    { "\\", "\\textbackslash{}" },
    { "{", "\\{" },
    { "}", "\\}" },
    { "#", "\\#" },
    { "$", "\\$" },
    { "%", "\\%" },
    { "&", "\\&" },
    { "_", "\\_" },
    { "^", "\\textasciicircum{}" },
    { "~", "\\textasciitilde{}" },
    { "<", "\\textless{}" },
    { ">", "\\textgreater{}" },
    { "|", "\\textbar{}" },
    { "\"", "\\texttt{\\char34}" },
    { "→", "$\\to$" },
    { "\n", "\\\\{}" },
  };
  GString *escaped = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      guint i = 0;

      while (i < G_N_ELEMENTS (replacements) && !g_str_has_prefix (text, replacements[i][0]))
        i++;
      if (i < G_N_ELEMENTS (replacements))
        g_string_append (escaped, replacements[i][1]);
      else
        g_string_append_unichar (escaped, g_ascii_iscntrl (*text) ? ' ' : g_utf8_get_char (text));
    }
  return g_string_free (escaped, FALSE);
}

static const char *
style_of (DecantLook look)
{
  if (look & DECANT_LOOK_GHOST)
    return "duplicate";
  if (look & DECANT_LOOK_GOAL)
    return "goal";
  if (look & DECANT_LOOK_SOLUTION)
    return "solution";
  return look & DECANT_LOOK_QUEUED ? "queued" : "state";
}

static void
write_node (DecantWriter *writer, const DecantScene *scene, guint32 level, DecantItem item)
{
  DecantLook look = decant_scene_look (scene, level, item);
  DecantPoint middle = decant_scene_middle (scene, level, item);
  DecantState state = decant_layout_state (scene->layout, item);
  DecantNode original = decant_layout_original (scene->layout, item);

  decant_writer_printf (writer, "  \\node[%s] (i%u) at (%.0f,%.0f) {{\\scriptsize %s\\#%u}", style_of (look),
                        item, middle.x, middle.y, look & DECANT_LOOK_GHOST ? "= " : "", original + 1);
  for (guint jug = 0; jug < decant_tree_puzzle (decant_layout_tree (scene->layout))->n_jugs; jug++)
    decant_writer_printf (writer, scene->is_blank && original != 0 ? "%s\\rule{1em}{0.3pt}" : "%s%u",
                          jug % scene->metrics.jugs_a_line == 0 ? "\\\\" : " ", state.level[jug]);
  decant_writer_put (writer, "};\n");
}

static void
write_edge (DecantWriter *writer, const DecantScene *scene, guint32 level, DecantItem item)
{
  DecantLook look = decant_scene_look (scene, level, item);
  g_autofree char *move = decant_words_move_label (decant_layout_move (scene->layout, item));
  g_autofree char *label = escape (move);
  const char *style = look & DECANT_LOOK_GHOST ? "link, dotted" : "link";

  decant_writer_printf (writer, "  \\draw[%s] (i%u.south) -- ++(0,12) -| (i%u.north) node[move] {%s};\n",
                        look & (DECANT_LOOK_SOLUTION | DECANT_LOOK_GOAL) ? "way" : style,
                        decant_layout_parent (scene->layout, item), item, label);
}

void
decant_write_tikz (DecantWriter *writer, const DecantPicture *picture, guint index)
{
  const DecantScene *scene = decant_picture_scene (picture);
  g_autofree char *heading = decant_picture_heading (picture);
  g_autofree char *label = escape (g_strchug (heading));
  DecantBox bounds = decant_scene_bounds (scene);

  decant_writer_put (writer, index == 0 ? preamble : "");
  decant_writer_put (writer, styles);
  decant_writer_printf (writer, "  \\node[above right, align=left, text width=%.0fpt] at (%.0f,%.0f) {%s};\n",
                        CLAMP (bounds.width * 0.75, 300, 600), bounds.x, bounds.y, label);
  for (guint32 level = 0; level < decant_layout_n_levels (scene->layout); level++)
    for (DecantItem item = decant_layout_level_start (scene->layout, level);
         item < decant_layout_level_start (scene->layout, level + 1); item++)
      {
        write_node (writer, scene, level, item);
        if (level > 0)
          write_edge (writer, scene, level, item);
      }
  decant_writer_put (writer, "\\end{tikzpicture}\n");
}

void
decant_end_tikz (DecantWriter *writer)
{
  decant_writer_put (writer, "\\end{document}\n");
}
