/* A LaTeX document with one tikzpicture for each puzzle, placed as on the screen. */
#include "decant-escape.h"
#include "decant-format.h"
#include "decant-walk.h"
#include "decant-words.h"

/* Places are written in points, as TikZ cannot read a number past 16,383 in any unit. */
#define PLACE "(%.0fpt,%.0fpt)"
#define POINTS(x, y) 0.75 * (x), 0 - 0.75 * (y)

/* XeLaTeX takes any character, given a font. Latin Modern has no Greek, Cyrillic or Chinese.
 * With "preview", a page is not held in memory twice. */
static const char preamble[] =
    "% !TeX program = xelatex\n"
    "% pdfLaTeX will do where all the text is in Latin letters.\n"
    "\\documentclass[tikz,preview,border=6pt]{standalone}\n"
    "\\usepackage{iftex}\n"
    "\\def\\blank{\\vrule width0pt height2ex\\vrule width1em height0.3pt depth0pt\\relax}\n"
    "\\def\\headingfont{}\\def\\cjkfont{}\n"
    "\\ifXeTeX\n"
    "  \\usepackage{fontspec}\n"
    "  "
    "\\def\\tryfont#1#2{\\ifx#1\\empty\\IfFontExistsTF{#2}{\\let#1\\undefined\\newfontfamily#1{#2}}{}\\fi}\n"
    "  \\tryfont\\headingfont{DejaVu "
    "Sans}\\tryfont\\headingfont{DejaVuSans.ttf}\\tryfont\\headingfont{Arial}\n"
    "  \\tryfont\\cjkfont{Noto Sans CJK SC}\\tryfont\\cjkfont{FandolHei-Regular.otf}\n"
    "  \\XeTeXlinebreaklocale \"zh\"\\XeTeXlinebreakskip=0pt plus 1pt\n"
    "\\fi\n"
    "\\begin{document}\n";

/* A unit is a screen pixel. TeX holds a whole page in its fixed memory, where each colour or fill named by
 * a node takes room; so the common styles have none, and inherit the picture's. For the same
 * reason states are set with \shortstack, not with "align". */
static const char styles[] =
    "\\begin{tikzpicture}[x=0.75pt, y=-0.75pt, draw=black!55, font=\\sffamily\\small,\n"
    "  state/.style={draw, inner sep=3pt},\n"
    "  queued/.style={state, dashed},\n"
    "  duplicate/.style={state, dotted, text=black!60},\n"
    "  solution/.style={state, draw=solution, fill=solution!8, very thick},\n"
    "  goal/.style={state, draw=goal, fill=goal!8, thick, double},\n"
    "  link/.style={},\n"
    "  way/.style={draw=solution, very thick},\n"
    "  selected/.style={draw=selection, very thick},\n"
    "  move/.style={inner sep=1.5pt, above right, font=\\sffamily\\scriptsize}]\n";

typedef struct
{
  DecantWriter *writer;
  const DecantPuzzle *puzzle;
  guint jugs_a_line;
  gboolean runs_right;
  gboolean hides_moves;
} Page;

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
  g_autofree char *safe = decant_escape_controls (text);
  GString *escaped = g_string_new (NULL);
  gboolean is_cjk = FALSE;

  for (text = safe; *text != '\0'; text = g_utf8_next_char (text))
    {
      guint i = 0;

      if (is_cjk != g_unichar_iswide (g_utf8_get_char (text)))
        {
          is_cjk = !is_cjk;
          g_string_append (escaped, is_cjk ? "{\\cjkfont " : "}");
        }
      while (i < G_N_ELEMENTS (replacements) && !g_str_has_prefix (text, replacements[i][0]))
        i++;
      if (i < G_N_ELEMENTS (replacements))
        g_string_append (escaped, replacements[i][1]);
      else
        g_string_append_unichar (escaped, g_utf8_get_char (text));
    }
  return g_string_free (g_string_append (escaped, is_cjk ? "}" : ""), FALSE);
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

static gboolean
write_node (gpointer data, const DecantStyledNode *node)
{
  const Page *page = data;
  const DecantCard *card = &node->card;
  DecantPoint at = page->runs_right ? (DecantPoint){ node->middle.y, node->middle.x } : node->middle;

  decant_writer_printf (page->writer, "  \\node[%s] (i%u) at " PLACE " {\\shortstack{", style_of (card->look),
                        node->item, POINTS (at.x, at.y));
  if (card->node != DECANT_NO_NODE)
    decant_writer_printf (page->writer, "{\\scriptsize %s\\#%u%s%s}",
                          card->look & DECANT_LOOK_GHOST ? "= " : "", card->node + 1,
                          card->cost != NULL ? " " : "", card->cost != NULL ? card->cost : "");
  for (guint jug = 0; jug < page->puzzle->n_jugs; jug++)
    decant_writer_printf (page->writer, card->is_blank ? "%s\\blank{}" : "%s%s",
                          jug % page->jugs_a_line == 0 ? "\\\\" : " ",
                          DECANT_AMOUNT (page->puzzle, card->state.level[jug]));
  decant_writer_put (page->writer, "}};\n");
  return TRUE;
}

static const char *
edge_style_of (DecantLook look)
{
  if (look & (DECANT_LOOK_SOLUTION | DECANT_LOOK_SELECTED))
    return look & DECANT_LOOK_SOLUTION ? "way" : "selected";
  return look & DECANT_LOOK_GHOST ? "link, dotted" : "link";
}

static gboolean
write_edges (gpointer data, const DecantStyledNode *node)
{
  const Page *page = data;

  for (const DecantEdge *edge = node->edges; edge < node->edges + node->n_edges; edge++)
    {
      g_autofree char *label = page->hides_moves ? g_strdup ("\\blank\\blank")
                                                 : escape (DECANT_BRIEF_MOVE (page->puzzle, edge->move));
      const char *bend = page->runs_right ? "-- ++(10,0) |-" : "-- ++(0,12) -|";
      const char *anchor = page->runs_right ? ", above left" : "";

      decant_writer_printf (page->writer, "  \\draw[%s%s] (i%u.%s) %s (i%u.%s) node[move%s] {%s};\n",
                            edge_style_of (edge->look), edge->is_crossing ? ", dashed" : "", edge->from,
                            page->runs_right ? "east" : "south", edge->is_crossing ? "--" : bend, node->item,
                            page->runs_right ? "west" : "north", edge->is_crossing ? ", midway" : anchor,
                            label);
    }
  return TRUE;
}

static void
write_tikz (DecantWriter *writer, const DecantPicture *picture)
{
  const DecantScene *scene = decant_picture_scene (picture);
  g_autofree char *heading = decant_picture_heading (picture);
  g_autofree char *label = escape (heading);
  const DecantReport *report = decant_picture_report (picture);
  Page page = { writer, decant_tree_puzzle (report->tree), scene->metrics.jugs_a_line,
                report->direction == DECANT_DIRECTION_RIGHT, report->hides_moves };
  DecantBox bounds = decant_scene_bounds (scene);

  if (page.runs_right)
    bounds =
        (DecantBox){ -scene->metrics.width / 2,
                     decant_scene_span (scene).left * scene->metrics.column_pitch - scene->metrics.height,
                     bounds.height };
  decant_writer_put (writer, writer->n_puzzles == 0 ? preamble : "");
  decant_writer_printf (writer,
                        "\\definecolor{solution}{HTML}{%06X}\\definecolor{goal}{HTML}{%06X}\\definecolor{"
                        "selection}{HTML}{%06X}\n",
                        decant_color_to_hex (scene->palette.solution),
                        decant_color_to_hex (scene->palette.goal),
                        decant_color_to_hex (scene->palette.selection));
  decant_writer_put (writer, styles);
  decant_writer_printf (
      writer,
      "  \\node[above right, align=left, font=\\sffamily\\small\\headingfont, text width=%.0fpt] at " PLACE
      " {%s};\n",
      CLAMP (bounds.width * 0.75, 300, 600), POINTS (bounds.x, bounds.y), label);
  decant_walk (scene, NULL, write_node, &page);
  decant_walk (scene, NULL, write_edges, &page);
  decant_writer_put (writer, "\\end{tikzpicture}\n");
}

static void
end_tikz (DecantWriter *writer)
{
  decant_writer_put (writer, "\\end{document}\n");
}

/* TeX cannot measure past 16,383 points. */
const DecantFormat decant_format_tikz = { "tikz",
                                          { "tex", "tikz" },
                                          "TikZ (LaTeX)",
                                          NULL,
                                          DECANT_FORMAT_HOLDS_MANY | DECANT_FORMAT_NEEDS_FONT,
                                          { 20000, 20000, 1500 },
                                          .write_picture = write_tikz,
                                          .finish = end_tikz };
